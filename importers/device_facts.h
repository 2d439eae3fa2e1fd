#pragma once

#include "importers/importer.h"

extern const struct line_parser device_facts_parser;
