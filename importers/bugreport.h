#pragma once

#include "importers/importer.h"

extern const struct line_parser bugreport_parser;
