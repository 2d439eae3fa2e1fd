#pragma once

#include "importers/importer.h"

extern const struct line_parser ftrace_text_parser;
