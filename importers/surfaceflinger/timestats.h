#pragma once

#include "importers/importer.h"

extern const struct line_parser sf_timestats_parser;
