/*
 * How frames are kept. A track is one window's frames of one kind on one device of one run, in replay order. Each
 * dump of the window is a table, which prints a stretch of the track. A chunk is a run of frames that belong to one
 * table. It says which rows hold them, and caches their replay, so that reports need not read frames.
 */
#pragma once

#include "analyzer/base/pack.h"
#include "analyzer/records.h"

struct key_range {
	struct frame_key first;
	struct frame_key last;
};

#define ALL_FRAME_KEYS ((struct key_range){ FIRST_FRAME_KEY, LAST_FRAME_KEY })

struct track {
	int64_t id; /* first, here and in a table, so that either can be its own key in a hash table */
	const struct frame_kind *kind;
	struct subject subject;
	bool is_positional; /* it belongs to one file; see struct frame_table */
	bool has_plan;
	struct replay_plan plan;
	struct frame_key head_end; /* frames and tables past this key cannot change the plan */
};

struct table_info {
	int64_t id;
	int64_t track_id;
	int64_t origin_id;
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
};

/* Consecutive rows of a kind's SQL table. */
struct row_range {
	int64_t first_id;
	int64_t count;
};

struct chunk {
	int64_t table_id;
	struct key_range keys;
	struct row_range rows;
	struct tracker_state state; /* before the first frame */
	int64_t unfinished_rows;
	struct span profile; /* see profile_add_packed() */
	struct span timings; /* see timings_next() */
};

/* What a chunk keeps of each counted frame. */
struct timing {
	int64_t start_ns; /* 0 if its kind has no times */
	int64_t duration_ns;
	bool is_janky;
};

/* `previous_start_ns` is 0 for a chunk's first frame, and is moved on. */
void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing);

/* `timing` is zeroed before a chunk's first frame, and then left as the last call set it. */
static inline bool timings_next(struct span *packed, struct timing *timing)
{
	if (!packed->size)
		return false;
	timing->start_ns = wrapping_add(timing->start_ns, unpack_signed(packed));
	uint64_t duration_and_jank = unpack_unsigned(packed);
	timing->duration_ns = (int64_t)(duration_and_jank >> 1);
	timing->is_janky = duration_and_jank & 1;
	return true;
}
