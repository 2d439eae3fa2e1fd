#include "importers/cpu/formats.h"

#include "importers/cpu/cpuinfo.h"
#include "importers/cpu/recording.h"

const struct line_parser *const cpu_line_parsers[] = { &cpuinfo_parser, &cpu_recording_parser, NULL };
