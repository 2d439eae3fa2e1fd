/* Tracks and their tables. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

bool store_find_track(struct store *store, int64_t run_id, uint64_t identity, GStringChunk *strings,
		      struct track *track);
bool store_fetch_track(struct store *store, int64_t id, GStringChunk *strings, struct track *track);

/* Appends struct track, by id. */
void store_load_tracks(struct store *store, struct id_range ids, GStringChunk *strings, GArray *tracks);

/* Of int64_t. */
GArray *store_track_ids_of_kind(struct store *store, const struct frame_kind *kind);
GArray *store_track_ids_of_run(struct store *store, int64_t run_id);
GArray *store_track_ids_of_file(struct store *store, int64_t file_id);

/* Sets the track's id. */
void store_add_track(struct store *store, int64_t run_id, uint64_t identity, struct track *track);

/* Adds an empty track of the same window, for another boot, and makes `track` that one. */
void store_add_track_beside(struct store *store, struct track *track);

/* Appends struct track, by id: this one and those beside it. */
void store_load_tracks_of_window(struct store *store, int64_t track_id, GStringChunk *strings, GArray *tracks);
bool store_window_has_several_tracks(struct store *store, int64_t run_id, uint64_t identity);

void store_save_plan(struct store *store, const struct track *track);

/* With its frames and chunks. */
void store_delete_track(struct store *store, const struct track *track);

/* Sets the table's id. */
void store_add_table(struct store *store, struct table_info *table, struct span unfinished_keys);
void store_move_table(struct store *store, int64_t table_id, int64_t track_id); /* without its frames */
void store_set_lost_frames(struct store *store, int64_t table_id, int64_t lost_frames);

/* Each appends struct table_info, by track and time. The second also takes the nearest table on either side. */
void store_load_tables_of_tracks(struct store *store, struct id_range track_ids, GArray *tables);
void store_load_tables_around(struct store *store, int64_t track_id, int64_t from_ns, int64_t to_ns, GArray *tables);
void store_load_tables_up_to(struct store *store, int64_t track_id, struct frame_key key, GArray *tables);

/* In the order of their file. */
void store_load_tables_of_origin(struct store *store, int64_t origin_id, GArray *tables);

GString *store_unfinished_keys(struct store *store, int64_t table_id);
bool store_table_prints_unfinished(struct store *store, int64_t table_id, struct frame_key key);

/* Orders tables of one time by their files' locations and their lines, so that the order of import does not matter. */
int store_compare_table_places(struct store *store, int64_t a_id, int64_t b_id);
int64_t store_table_time_ns(struct store *store, int64_t table_id);

/* Only its scenario, its iteration and, as its path, its file's location. */
struct origin store_origin_of_table(struct store *store, int64_t table_id, GStringChunk *strings);
int64_t store_android_sdk_of(struct store *store, int64_t origin_id);

/* Completes `given` from the options of the track's files, the earliest dump's first. */
void store_complete_overrides(struct store *store, int64_t track_id, struct replay_overrides *given);
