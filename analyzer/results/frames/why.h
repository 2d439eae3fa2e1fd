/* Why an entry's frames were slow: the ranked causes of all its traces together, and what those could not tell. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/results/frames/row_filter.h"
#include "analyzer/rules/causes/cause_ranking.h"
#include "analyzer/rules/causes/self_times.h"

#define START_SLACK_NS NS_PER_MS /* between a frame's start on the timeline and that of its doFrame */

/* One process of one trace. */
struct traced_process {
	const struct capture *capture;
	int64_t id; /* in the store */
	struct trace_process record;
	int64_t first_ns; /* the starts of the entry's first and last frame in it */
	int64_t last_ns;
	guint overlap;            /* shared by the traces that hold this process at one time; 0 if no other does */
	GArray *activity_numbers; /* of its stored activities, among those of the `why` */
};

struct why {
	GArray *processes; /* of struct traced_process, by labels and path; at least one */
	GArray *causes;    /* of struct ranked_cause, whose `worst_tag` is an index of `processes` */
	int64_t frames[FRAME_PACE_COUNT];
	int64_t late_starts; /* slow frames that were not janky */
	unsigned rules;      /* a bit for each enum frame_rule */
	int64_t blind_spots;
	bool is_drawn; /* some of its frames are known to have drawn something */
	struct activities *activities;
	struct self_time_sums self_times; /* see mean_self_times() */
};

/* NULL unless the entry's rows are from traces that explain them. Smooth frames outside the filter still serve. */
struct why *why_of(const struct app *app, const struct catalog *catalog, const struct row_filter *filter);
void why_free(struct why *why);
DEFINE_AUTO_FREE(why, why_free)

/* Reads all frames again, into a new array of struct cause_share whose `tag` is an index of `processes`. */
GArray *why_shares(const struct why *why, const struct catalog *catalog);

static inline const struct ranked_cause *why_cause(const struct why *why, guint index)
{
	return &g_array_index(why->causes, struct ranked_cause, index);
}

static inline const struct traced_process *why_worst_process(const struct why *why, const struct ranked_cause *cause)
{
	return &g_array_index(why->processes, struct traced_process, cause->worst_tag);
}

/* The largest cause that is not the consequence of another. NULL if there is none, or no `why`. */
const struct ranked_cause *why_leading_cause(const struct why *why);

/* When a row of an entry with a `why` starts, on the trace's own clock. */
int64_t trace_time_ns(const struct frame_kind *kind, const struct frame *frame);
