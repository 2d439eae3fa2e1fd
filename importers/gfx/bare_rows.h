/* Rows of gfxinfo's tables that a filter has parted from their header. */
#pragma once

#include "analyzer/base/span.h"

/* Whether the trimmed line is almost certainly such a row. */
bool is_bare_row(struct span text);

/*
 * Returns the header that Android prints above a framestats row of this width, or NULL if the row fits none.
 * A stage table's row gets NULL, since nothing shows that its numbers are frames. The caller frees the header.
 */
char *header_for_bare_row(struct span text);
