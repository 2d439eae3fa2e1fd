#include "importers/trace_formats.h"

#include "importers/macrobenchmark.h"

const struct file_importer *const trace_file_importers[] = { &macrobenchmark_importer, NULL };
const struct line_parser *const trace_line_parsers[] = { NULL };
