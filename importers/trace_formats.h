/* The formats that count frames outside gfxinfo. Both lists end in NULL. */
#pragma once

#include "importers/importer.h"

extern const struct file_importer *const trace_file_importers[];
extern const struct line_parser *const trace_line_parsers[];
