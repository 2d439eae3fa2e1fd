/*
 * How frames are kept. A track is one window's frames of one kind, in one boot of one device of one run, in replay
 * order. A dump prints a range of the track's frames. A chunk is a range of frames that belong to one dump. It says
 * which rows hold them, and caches their replay, so that reports need not read frames.
 */
#pragma once

#include "analyzer/base/id_range.h"
#include "analyzer/base/pack.h"
#include "analyzer/model/records.h"
#include "analyzer/model/timings.h"

struct key_range {
	struct frame_key first;
	struct frame_key last;
};

#define ALL_FRAME_KEYS ((struct key_range){ FIRST_FRAME_KEY, LAST_FRAME_KEY })

struct track {
	int64_t id; /* first, here and in a dump, so that either can be its own key in a hash table */
	const struct frame_kind *kind;
	struct subject subject;
	bool is_positional; /* it belongs to one file; see struct frame_dump */
	bool has_plan;
	struct replay_plan plan;
	struct frame_key head_end; /* frames and dumps past this key cannot change the plan */
};

/* Whether its keys are times, by which it can be set against other captures. */
static inline bool track_has_times(const struct track *track)
{
	return track->kind->start_cell != NO_CELL && !track->is_positional;
}

/* The hash by which a run finds a window's track. It is stored, so it must never change. */
uint64_t window_identity(const char *device, const struct frame_kind *kind, const struct subject *subject);

/* These pack and unpack the plan and `head_end`, which are cached. Empty bytes give a track without a plan. */
void track_pack_plan(const struct track *track, GString *packed);
void track_unpack_plan(struct track *track, struct span packed);

struct dump_info {
	int64_t id;
	int64_t track_id;
	int64_t capture_id;
	int64_t line;
	int64_t time_ns; /* orders the dumps of a track: the dump's Uptime, or else its last frame's time */
	int64_t period;  /* of the window's summary, or else of the process's; 0 without either */
	int64_t summary_id;
	int64_t process_summary_id;
	int64_t printed_frames; /* the total of the summary that gives the period */
	int64_t row_count;
	int64_t finished_rows;
	int64_t lost_frames; /* counted since the dump before, and overwritten before this one */
	struct key_range keys;
	guint boot; /* only in a catalog: see analyzer/results/catalog/boots.h */
};

/* Returns the id of the summary that gives the dump's counting period, or UNKNOWN if there is none. */
static inline int64_t dump_summary_id(const struct dump_info *dump)
{
	return known_or(dump->summary_id, dump->process_summary_id);
}

struct chunk {
	int64_t dump_id;
	struct key_range keys;
	struct id_range rows;       /* in its kind's SQL table */
	struct tracker_state state; /* before the first frame */
	int64_t unfinished_rows;
	struct span profile; /* see profile_add_packed() */
	struct span timings; /* see timings_next() */
};
