#pragma once

#include "importers/importer.h"

extern const struct line_parser cpu_recording_parser;
