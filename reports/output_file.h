/* Files that gfxreport writes. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

/* Makes the folders above the file. A regular file is either written whole or left as it was. */
bool write_output_file(const char *path, struct span content, GError **error);
