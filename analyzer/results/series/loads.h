/* A CPU recording along an axis, and its series reduced to one summary per pixel column. */
#pragma once

#include "analyzer/results/report/report.h"
#include "analyzer/results/series/sessions.h"

/* Where each interval of a recording lies. Both ends are NAN for one that has no place. */
struct load_placement {
	const struct cpu_recording *recording;
	struct load_span {
		double from;
		double to;
	} * spans;
	size_t count;
	bool has_times; /* positions are seconds; otherwise they count samples */
	double length;
};

/* Places the intervals from the recording's own start. */
struct load_placement load_placement_of(const struct cpu_recording *recording);

/* Places the intervals in the session's positions, over the session's length. */
struct load_placement load_placement_beside(const struct cpu_recording *recording, const struct session *session);
void load_placement_clear(struct load_placement *placement);

/* The values of one pixel column. All are NAN where no interval has a value. */
struct load_column {
	double mean;
	double lowest;
	double highest;
};

/* `values` has one for each interval. The caller frees the columns. */
struct load_column *load_columns(const struct load_placement *placement, const float *values, size_t column_count);

/* Returns the machine's load in each interval, or its speed. The caller frees it. */
float *machine_series(const struct cpu_recording *recording, bool of_speed);

/* Sums up all the values within the length as one column, which is NAN if there are none. */
struct load_column load_summary(const struct load_placement *placement, const float *values);

/* The recording with the session's labels that has the machine's load for most of its time; NULL if none has any. */
const struct cpu_recording *recording_beside(const struct report *report, const struct session *session);

enum {
	MAX_PEAK_PROCESSES = 4
};

struct peak_processes {
	struct process_line {
		const struct cpu_process *process;
		float *values; /* its share of the machine in each interval */
		struct load_column load;
	} lines[MAX_PEAK_PROCESSES + 1]; /* the last is room for sorting */
	size_t count;
};

/* Chooses processes by their peak within the placement's length, since a short burst is what makes jank. */
struct peak_processes peak_processes_of(const struct load_placement *placement);
void peak_processes_clear(struct peak_processes *processes);
