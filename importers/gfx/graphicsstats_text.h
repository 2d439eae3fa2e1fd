#pragma once

#include "importers/importer.h"

extern const struct line_parser graphicsstats_text_parser;
