/*
 * The parsers of events and of the device's state. They only look at lines and never take one, so a log line in the
 * middle of a dump does not end what another parser is reading.
 */
#pragma once

#include "importers/importer.h"

extern const struct line_parser logcat_parser;
extern const struct line_parser anr_trace_parser;
extern const struct line_parser dropbox_list_parser;
extern const struct line_parser am_start_parser;
extern const struct line_parser device_state_parser;

/* Returns the tag if the line is the heading of a dropbox entry, or an empty span. */
struct span dropbox_heading_tag(const struct line *line);
