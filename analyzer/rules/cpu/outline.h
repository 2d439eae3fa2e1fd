/* Only what is needed to put files and snapshots in order, so that a day-long recording fits in memory. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

enum {
	NO_SNAPSHOT = -1,
};

struct snapshot_outline {
	int64_t id;
	int64_t boot_ns; /* in a sample's first snapshot, the times and parts become those of the whole sample */
	int64_t wall_ns;
	uint64_t identity; /* a hash of its content; 0 if it has no time or machine counters */
	uint64_t moment;   /* equal for a snapshot and a copy that was cut short; 0 if nothing would show that */
	unsigned readings; /* how many it holds, of all kinds */
	unsigned parts;
	int file;
	int next;         /* the next snapshot of the same sample */
	int last;         /* of the first snapshot of a sample: where that chain ends */
	int64_t awake_ns; /* by the ticks of its first core; UNKNOWN without /proc/stat */
};

struct file_outline {
	int64_t capture_id;
	const char *location;
	size_t tree_length; /* see struct cpu_place */
	int first;          /* its snapshots follow each other in the outline */
	int count;
	unsigned parts;
	uint64_t subject; /* equal for files that follow the same tasks or cores */
	int64_t boot_unix_s;
	int64_t counter;  /* of its first snapshot; rises with time */
	uint64_t screens; /* a hash of its screens of top so far, if they have no times; else 0 */
};

struct outline {
	GArray *files;     /* of struct file_outline, by name */
	GArray *snapshots; /* of struct snapshot_outline */
	GArray *samples;   /* of int: the first snapshot of each, in order; filled by arrange_samples() */
	int64_t unplaced_snapshots;
};

struct outline outline_new(void);
void outline_clear(struct outline *outline);

/* Starts a file, whose snapshots must be added next. The location is borrowed. */
void outline_add_file(struct outline *outline, int64_t capture_id, const char *location);
void outline_add_snapshot(struct outline *outline, int64_t id, const struct cpu_snapshot *snapshot);

static inline struct snapshot_outline *outline_snapshot(const struct outline *outline, int index)
{
	return &g_array_index(outline->snapshots, struct snapshot_outline, index);
}

static inline struct file_outline *outline_file(const struct outline *outline, int index)
{
	return &g_array_index(outline->files, struct file_outline, index);
}

/* Makes the snapshots of `other` part of `sample`. */
void outline_merge(struct outline *outline, int sample, int other);
