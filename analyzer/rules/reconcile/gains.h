/* Turns cumulative summaries into gains, which can be added up without counting any frame twice. */
#pragma once

#include "analyzer/rules/reconcile/period.h"

enum doubt {
	DOUBT_TOTAL_FELL = 1,  /* a later dump of the period has fewer frames */
	DOUBT_SHARED_FILE = 2, /* several live processes may each include the day's saved file */
};

/* What one or more dumps of one capture add to their counting period. */
struct gain {
	const struct summary_head *head; /* the last of those dumps */
	struct printed_profile added;    /* the percentiles are known only if this is all that one dump printed */
	int64_t period_percentiles_ms[PERCENTILE_COUNT]; /* as `head` printed them, for its period up to then */
	int64_t span_ns;                                 /* the time that it covers */
	int64_t dumps;
	bool starts_period;
	bool includes_startup;
	bool is_baseline; /* the first dump under --since-first-dump, which adds nothing */
	unsigned doubts;
};

struct reconciler {
	bool pools_runs;    /* counting periods continue from one run into another */
	bool wants_windows; /* else a window counts only where its process printed nothing */
	void (*fetch)(void *context, int64_t summary_id, struct printed_profile *printed);
	void (*take)(void *context, const struct gain *gain);
	void *context;
};

/* Reorders the heads, whose captures must be set. The gains of a period arrive in order of time. */
void reconcile_summaries(struct summary_head *heads, size_t count, const struct reconciler *reconciler);

/* Returns the highest `figure_count` among the heads. */
int64_t most_figures_among(const struct summary_head *heads, size_t count);

/*
 * Releases, and forms of a dump, print different figures. So a block of gfxinfo or graphicsstats is known to be cut
 * only if it has fewer than its fullest copy and no histogram, which comes last.
 */
bool summary_is_cut(const struct summary_head *head, int64_t most_figures, const struct reconciler *reconciler);

/* Reconciles the entries of one graphicsstats key, in order of time. The latest includes all the others. */
void reconcile_graphicsstats(struct summary_head *heads, size_t count, const struct reconciler *reconciler);
