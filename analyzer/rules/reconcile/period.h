/* Which dumps show the same counters at different moments, and in which order. docs/counting.md has the rules. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/model/records.h"

struct period_place {
	int64_t period; /* a hash, never 0; it leaves out the run and the device, so that runs can be pooled */
	int64_t rank_major;
	int64_t rank_minor;   /* the dump with the highest rank supersedes the others */
	int64_t figure_count; /* lower in a block that was cut short */
};

struct period_place period_place_of(const struct summary *summary);

/* Returns the start of the UTC day, in Unix ms. */
int64_t day_of(int64_t unix_ms);

/* What reconciling needs to know of a summary before it asks for the counters. */
struct summary_head {
	int64_t id;
	const struct capture *capture;
	int64_t capture_id;
	int64_t period;
	int64_t process_summary_id;
	int64_t figure_count;
	enum source source;
	const char *package;
	const char *process;
	const char *window_name;
	const char *window_id; /* only of a timestats block, whose rates are in it */
	int64_t line;
	int64_t uptime_ms;
	int64_t stats_since_ns;
	bool counts_from_startup; /* set by reconcile_summaries() */
	bool follows_first_dump;  /* likewise: a timestats dump of the same `statsStart` came before it */
	int64_t version_code;
	int64_t start_unix_ms;
	int64_t end_unix_ms;
	int64_t pipeline;
	bool is_saved_file;
	int64_t total_frames;
};
