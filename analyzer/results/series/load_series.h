/* The CPU's load beside one session, interval by interval, for a page that zooms. */
#pragma once

#include "analyzer/results/series/loads.h"

struct load_series {
	const struct cpu_recording *recording; /* NULL if none is beside the session */
	bool is_merged; /* there were too many intervals, so each span has the highest loads of several */
	GArray *spans;  /* of struct load_span, in the session's positions */
	struct load_line {
		const struct cpu_process *process; /* NULL for the machine, which comes first */
		GArray *values;                    /* of float: percent of the machine in each span, or NAN */
	} lines[1 + MAX_PEAK_PROCESSES];
	size_t line_count;
};

/* The session gets its share of the spans that fit one page. */
struct load_series load_series_of(const struct report *report, const struct session *session, double share_of_page);
void load_series_clear(struct load_series *series);
