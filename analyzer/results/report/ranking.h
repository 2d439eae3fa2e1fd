/* Which entries of a large report deserve a reader's time. Text, pages and charts all feature the same ones. */
#pragma once

#include "analyzer/results/report/report.h"

enum {
	TINY_ENTRY_FRAMES = 100
};

struct ranking {
	GPtrArray *ranked;   /* of struct app, most janky frames first; empty if all entries are featured */
	GPtrArray *featured; /* those to show in detail */
	guint failed;        /* how many of those failed a gate; they come first */
	const struct recent_days *recent; /* set if the ranked entries hold only a bugreport's last days */
	int64_t less_janky;               /* the rest were folded away, for these reasons */
	int64_t tiny;
	int64_t idle;
	int64_t other_sources;
};

struct ranking ranking_of(const struct report *report);
void ranking_clear(struct ranking *ranking);

/* Of struct cpu_recording, in the report's order: all of them, or the few with the highest load. */
GPtrArray *featured_recordings(const struct report *report);
