/* The selected runs in memory, down to their chunks. Frames and printed counters are fetched when they are needed. */
#pragma once

#include "analyzer/base/array.h"
#include "analyzer/model/track.h"
#include "analyzer/results/catalog/boots.h"
#include "analyzer/results/catalog/facts.h"
#include "analyzer/rules/reconcile/period.h"
#include "analyzer/store/files.h"
#include "analyzer/store/runs.h"

struct catalog_track {
	struct track track;
	const struct capture *capture; /* of its first dump; all share its run and device */
	const struct dump_info *dumps; /* by time; at least one */
	size_t dump_count;
	const struct chunk *chunks; /* in replay order; read their timings with catalog_timings() */
	size_t chunk_count;
};

struct catalog {
	struct store *store;
	const struct selection *selection;
	GStringChunk *strings;  /* equal names have one address */
	GArray *runs;           /* of struct run, oldest first */
	bool is_default_run;    /* no run was named, and the database has others than the one imported last */
	GArray *captures;       /* of struct capture, by id: all in these runs, selected or not */
	GArray *capture_ranges; /* of struct id_range: their ids */
	GArray *facts;          /* of struct fact */
	struct fact_index *fact_index;
	/* The selected packages' struct catalog_track, by run, device, package, process and window. */
	GArray *tracks;
	GArray *dumps; /* of struct dump_info, by track and time */
	GHashTable *dumps_by_id;
	GArray *chunks;
	GStringChunk *blobs; /* what the chunks have packed */
	GString *fetched_timings;
	struct catalog_boots *boots;
};

/* Results fetch rows while they are presented. This fails if any reading of the database has failed so far. */
bool catalog_check(const struct catalog *catalog, GError **error);

/* Orders struct capture as `captures` holds them. */
int capture_id_compare(const void *a, const void *b);

const struct capture *catalog_capture(const struct catalog *catalog, int64_t id);
const struct dump_info *catalog_dump(const struct catalog *catalog, int64_t id);

/* Returns a copy that lasts as long as the catalog. */
struct span catalog_keep_bytes(struct catalog *catalog, struct span bytes);

/*
 * Returns the timings of the track's chunk that starts at `first`. They are `kept`, unless that has no data. They are
 * then fetched, and last until the next call.
 */
struct span catalog_timings(const struct catalog *catalog, const struct track *track, struct frame_key first,
			    struct span kept);

bool catalog_selects(const struct catalog *catalog, const struct capture *capture, const char *package,
		     const char *window_name);

bool catalog_selects_summary(const struct catalog *catalog, const struct summary_head *head);
