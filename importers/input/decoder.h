/* The one place where bytes become text. They are UTF-8, or the UTF-16 that Windows PowerShell's > writes. */
#pragma once

#include "importers/input/reader.h"

#define UTF8_MARK "\xef\xbb\xbf" /* the byte-order mark, which Windows puts before UTF-8 too */

struct decoder;

/* Borrows the source. */
struct decoder *decoder_new(struct reader *source);
void decoder_free(struct decoder *decoder);
DEFINE_AUTO_FREE(decoder, decoder_free)

/* Gives UTF-8 without a byte-order mark. Invalid bytes of a UTF-8 source pass through. */
struct reader *decoder_text(struct decoder *decoder);

/* Decodes bytes in memory in the same way. */
GString *decode_text(struct span bytes);
