#include "importers/cpu/formats.h"

#include "importers/cpu/recording.h"

const struct line_parser *const cpu_line_parsers[] = { &cpu_recording_parser, NULL };
