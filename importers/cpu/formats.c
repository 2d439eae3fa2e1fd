#include "importers/cpu/formats.h"

const struct line_parser *const cpu_line_parsers[] = { NULL };
