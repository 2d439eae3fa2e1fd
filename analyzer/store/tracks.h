/* Tracks and their dumps. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

bool store_find_track(struct store *store, int64_t run_id, uint64_t identity, GStringChunk *strings,
		      struct track *track);
bool store_fetch_track(struct store *store, int64_t id, GStringChunk *strings, struct track *track);

/* Appends struct track, by id. */
void store_load_tracks(struct store *store, struct id_range ids, GStringChunk *strings, GArray *tracks);

/* These return arrays of int64_t. */
GArray *store_track_ids_of_kind(struct store *store, const struct frame_kind *kind);
GArray *store_track_ids_of_run(struct store *store, int64_t run_id);
GArray *store_track_ids_of_file(struct store *store, int64_t file_id);

/* Sets the track's id. */
void store_add_track(struct store *store, int64_t run_id, uint64_t identity, struct track *track);

/* Adds an empty track of the same window, for another boot, and changes `track` into the new one. */
void store_add_track_beside(struct store *store, struct track *track);

/* Appends a struct track for each track of this track's window, by id. */
void store_load_tracks_of_window(struct store *store, int64_t track_id, GStringChunk *strings, GArray *tracks);
bool store_window_has_several_tracks(struct store *store, int64_t run_id, uint64_t identity);

void store_save_plan(struct store *store, const struct track *track);

/* Deletes the track with its frames and chunks. */
void store_delete_track(struct store *store, const struct track *track);

/* Sets the dump's id. */
void store_add_dump(struct store *store, struct dump_info *dump, struct span unfinished_keys);
void store_move_dump(struct store *store, int64_t dump_id, int64_t track_id); /* its frames are not moved */
void store_set_lost_frames(struct store *store, int64_t dump_id, int64_t lost_frames);

/* Each appends struct dump_info, by track and time. The second also takes the nearest dump on either side. */
void store_load_dumps_of_tracks(struct store *store, struct id_range track_ids, GArray *dumps);
void store_load_dumps_around(struct store *store, int64_t track_id, int64_t from_ns, int64_t to_ns, GArray *dumps);
void store_load_dumps_up_to(struct store *store, int64_t track_id, struct frame_key key, GArray *dumps);

/* Appends the capture's dumps in the order of their file. */
void store_load_dumps_of_capture(struct store *store, int64_t capture_id, GArray *dumps);

GString *store_unfinished_keys(struct store *store, int64_t dump_id);
bool store_dump_prints_unfinished(struct store *store, int64_t dump_id, struct frame_key key);

/* Orders dumps of one time by their files' locations and their lines, so that the order of import does not matter. */
int store_compare_dump_places(struct store *store, int64_t a_id, int64_t b_id);
int64_t store_dump_time_ns(struct store *store, int64_t dump_id);

/* Returns the dump's capture with only its scenario, its iteration and, as its path, its file's location. */
struct capture store_capture_of_dump(struct store *store, int64_t dump_id, GStringChunk *strings);
int64_t store_android_sdk_of(struct store *store, int64_t capture_id);

/* Fills the unknown members of `given` from the options of the track's files, the earliest dump's first. */
void store_complete_overrides(struct store *store, int64_t track_id, struct replay_overrides *given);
