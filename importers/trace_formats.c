#include "importers/trace_formats.h"

const struct file_importer *const trace_file_importers[] = { NULL };
const struct line_parser *const trace_line_parsers[] = { NULL };
