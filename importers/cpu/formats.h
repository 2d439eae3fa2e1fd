#pragma once

#include "importers/importer.h"

extern const struct line_parser *const cpu_line_parsers[]; /* ends in NULL */
