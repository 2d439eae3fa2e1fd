/* The times that recording scripts print before a snapshot, or at the start of each line. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

struct marker {
	int64_t boot_ns; /* all may be UNKNOWN: `@sample` only separates */
	int64_t wall_ns;
	bool is_local;
	bool is_time_of_day;
};

#define NO_MARKER ((struct marker){ UNKNOWN, UNKNOWN })

/* True if the whole text, already trimmed, is a marker. */
bool marker_of_line(struct span text, struct marker *marker);

/* Takes a date and time, or a Unix time, and the comma or blanks after it. */
bool marker_take_prefix(struct span *text, struct marker *marker);
