/* UTF-16, as Windows PowerShell writes any redirection, read as UTF-8. */
#pragma once

#include "importers/input/decoder.h"

struct utf16;

/* NULL unless the source starts with a byte-order mark, or with ASCII in 16-bit units. Borrows the source. */
struct utf16 *utf16_detect(struct reader *source);
struct reader *utf16_reader(struct utf16 *utf16);
void utf16_free(struct utf16 *utf16);
DEFINE_AUTO_FREE(utf16, utf16_free)
