/* What terminals and web pages add to text: control sequences, and no-break spaces for blanks. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

/* Returns how many bytes at the start surely hold no control sequence and no no-break space. */
size_t escapes_plain_size(struct span text);

/* Takes text up to where a terminal would start a new screen, or all of it, and puts it in `plain` without escapes. */
void escapes_take_line(struct span *text, GString *plain);
