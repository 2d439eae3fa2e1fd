/* Tells recorded time from the gaps between captures. A gap is not an interval, for CPU samples or for frames. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/rules/clock/boots.h"

/* A span over which some counters ran. */
struct counted_span {
	uint64_t labels; /* a hash; spans with different labels are added, whatever their times */
	struct clock_span clock_span;
};

/* Returns the time that the spans cover, boot by boot, or UNKNOWN if there are none. Reorders the spans. */
int64_t time_covered_ns(GArray *spans);

/* From one reading of a polled source to the next. */
struct sampling_step {
	int64_t length_ns; /* UNKNOWN if the readings have no common measure of time */
	bool changes_file;
};

/* Whether the step is so much longer than those around it that the recording had stopped. */
bool step_is_unrecorded(const struct sampling_step *steps, size_t count, size_t index);

/* Whether the track's frames go on from one dump into the next, with none that may have gone unseen between them. */
bool frames_continue(const struct track *track, const struct dump_info *before, const struct dump_info *next);
