/* The replay beside the device's own counters, for each window and counting period. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/store/summary_cache.h"

struct replay_result {
	const struct track *track;     /* for a process, that of its first window */
	const struct capture *capture; /* of the period's last selected dump */
	bool is_process;
	struct profile replay;
	bool has_printed;
	struct printed_summary summary;
	bool ring_was_full;
	int64_t lost_frames;
	enum replay_verdict verdict;
};

/* The result is borrowed for the call. Windows come in the catalog's order, each app's processes after its windows. */
typedef void replay_visitor(const struct replay_result *result, void *context);
void replays_each(const struct catalog *catalog, replay_visitor *visit, void *context);

char *replay_result_reason(const struct replay_result *result);

/* Returns the percentile as the device would print it, but UNKNOWN if there are no frames. */
int64_t replay_result_percentile_ms(const struct replay_result *result, enum percentile percentile);
