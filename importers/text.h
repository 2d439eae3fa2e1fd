/* Hands the lines of one text to the parsers of all line formats. */
#pragma once

#include "importers/importer.h"

/* Does nothing if the input is not text. */
void import_text(struct reader *reader, struct text *text, const struct line_parser *const *parsers, size_t count);
