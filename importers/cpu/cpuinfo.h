#pragma once

#include "importers/importer.h"

extern const struct line_parser cpuinfo_parser;
