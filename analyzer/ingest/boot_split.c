#include "analyzer/ingest/boot_split.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/search.h"
#include "analyzer/ingest/gaps.h"
#include "analyzer/ingest/planner.h"
#include "analyzer/rules/clock/boots.h"
#include "analyzer/store/frame_rows.h"
#include "analyzer/store/frames.h"
#include "analyzer/store/tracks.h"

enum {
	FRAMES_PER_MOVE = 16384
};

/* All the tracks of one window. */
struct window {
	struct table_order order;
	struct store *store;
	GStringChunk *strings;
	GArray *tracks;
	GArray *tables;   /* by id, which within a file is the order of its lines */
	GArray *captures; /* one for each table */
	GArray *proofs;
	GArray *chunks; /* of the track in hand */
	int64_t repeats;
};

/* The track that one boot's frames go to. */
struct destination {
	struct track track;
	GArray *frames; /* those on their way */
	bool is_changed;
};

static void window_clear(struct window *window)
{
	g_string_chunk_free(window->strings);
	g_array_unref(window->tracks);
	g_array_unref(window->tables);
	g_array_unref(window->captures);
	g_array_unref(window->proofs);
	g_array_unref(window->chunks);
}

/* An id that only a damaged database lacks gives a neighbour. */
static guint table_index(const struct window *window, int64_t id)
{
	return MIN(first_at_least(window->tables, offsetof(struct table_info, id), id), window->tables->len - 1);
}

static const struct table_info *table_at(const struct window *window, guint index)
{
	return &g_array_index(window->tables, struct table_info, index);
}

static guint boot_of_table(const struct window *window, int64_t id)
{
	return g_array_index(window->captures, struct capture, table_index(window, id)).boot;
}

static int compare_tables(struct table_order *order, int64_t a_id, int64_t b_id)
{
	const struct window *window = (struct window *)order;
	return compare_i64(table_at(window, table_index(window, a_id))->time_ns,
			   table_at(window, table_index(window, b_id))->time_ns)
		       ?: store_compare_table_places(window->store, a_id, b_id);
}

static int by_id(const void *a, const void *b)
{
	return compare_i64(((const struct table_info *)a)->id, ((const struct table_info *)b)->id);
}

static void keep_chunk(const struct chunk *chunk, void *chunks)
{
	g_array_append_vals(chunks, chunk, 1);
}

/* Their profiles and timings must not be read. */
static const struct chunk *load_chunks(struct window *window, const struct track *track)
{
	store_each_chunk(window->store, (struct id_range){ track->id, 1 }, keep_chunk,
			 g_array_set_size(window->chunks, 0));
	return (void *)window->chunks->data;
}

/* Frames are timed in ns, so no two boots have one in common. */
static void note_frame(struct window *window, struct frame_key key, int64_t table_id)
{
	struct boot_proof proof = { identity_add_number((uint64_t)key.tiebreak, key.order),
				    table_index(window, table_id) };
	g_array_append_val(window->proofs, proof);
}

static void note_frame_and_owner(struct window *window, struct frame_key key, int64_t table_id)
{
	const struct chunk *chunks = (void *)window->chunks->data;
	guint at = first_at_least(window->chunks, offsetof(struct chunk, keys.last.order), key.order);
	while (at < window->chunks->len && frame_key_compare(chunks[at].keys.last, key) < 0)
		at++;
	note_frame(window, key, table_id);
	if (at < window->chunks->len && frame_key_compare(chunks[at].keys.first, key) <= 0)
		note_frame(window, key, chunks[at].table_id);
}

/* A table shares its first and last frame with whichever table owns them. That joins polls without reading a row. */
static void note_ends_of_tables(struct window *window, const struct track *track, const GArray *tables)
{
	load_chunks(window, track);
	for (guint i = 0; i < tables->len; i++) {
		const struct table_info *table = &g_array_index(tables, struct table_info, i);
		note_frame_and_owner(window, table->keys.first, table->id);
		note_frame_and_owner(window, table->keys.last, table->id);
	}
}

static void note_all_frames(struct window *window, const struct track *track)
{
	const struct chunk *chunks = load_chunks(window, track);
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct frame));
	for (guint c = 0; c < window->chunks->len; c++) {
		store_load_rows(window->store, track->kind, &chunks[c], g_array_set_size(loaded, 0));
		const struct frame *frames = (void *)loaded->data;
		for (guint i = 0; i < loaded->len; i++) {
			note_frame(window, frame_key_of(&frames[i]), frames[i].table_id);
			if (!i || frames[i].copy_table_id != frames[i - 1].copy_table_id)
				note_frame(window, frame_key_of(&frames[i]), frames[i].copy_table_id);
		}
	}
}

static void describe_tables(struct window *window)
{
	for (guint i = 0; i < window->tables->len; i++) {
		const struct table_info *table = table_at(window, i);
		struct capture capture = { table->keys.first.order, table->keys.last.order, .role = 1 };
		g_array_append_val(window->captures, capture);
	}
}

/* A log may go on after a reboot, so it counts as another file from wherever its clock falls. */
static void add_signs(struct window *window)
{
	struct capture *captures = (void *)window->captures->data;
	for (guint i = 0; i < window->tables->len; i++) {
		const struct table_info *table = table_at(window, i);
		uint64_t *signs = captures[i].signs;
		bool has_same_origin = i && table[-1].origin_id == table->origin_id;
		bool continues = has_same_origin && captures[i].last_ns >= captures[i - 1].last_ns;
		signs[SAME_FILE] = continues ? captures[i - 1].signs[SAME_FILE] : i + 1;
		signs[SAME_SERIES] = (uint64_t)table->period;
		if (has_same_origin) {
			signs[SAME_FOLDER] = captures[i - 1].signs[SAME_FOLDER];
		} else {
			struct origin origin = store_origin_of_table(window->store, table->id, window->strings);
			signs[SAME_FOLDER] = folder_sign(&origin);
		}
	}
}

static void deliver(struct window *window, struct destination *destinations, guint count)
{
	for (struct destination *to = destinations; to < destinations + count; to++) {
		if (!to->frames)
			continue;
		window->repeats += weave_track(&(struct weave_job){ window->store, &to->track, &window->order,
								    (void *)to->frames->data, to->frames->len })
					   .repeats;
		g_clear_pointer(&to->frames, g_array_unref);
	}
}

static void move_frames(struct window *window, const struct track *track, struct destination *destinations, guint count)
{
	const struct chunk *chunks = load_chunks(window, track);
	int64_t waiting = 0;
	for (guint i = 0; i < window->chunks->len; i++) {
		struct destination *to = &destinations[boot_of_table(window, chunks[i].table_id)];
		if (to->track.id == track->id)
			continue;
		to->frames = to->frames ?: g_array_new(false, false, sizeof(struct frame));
		store_load_rows(window->store, track->kind, &chunks[i], to->frames);
		store_delete_rows(window->store, track->kind, chunks[i].rows);
		store_delete_chunk(window->store, track->id, chunks[i].keys.first);
		waiting += chunks[i].rows.count;
		if (waiting >= FRAMES_PER_MOVE) {
			deliver(window, destinations, count);
			waiting = 0;
		}
	}
	deliver(window, destinations, count);
}

/* A boot keeps the track of its first table, unless another boot has. Returns the destinations by their tracks' ids. */
static GHashTable *choose_tracks(struct window *window, struct destination *destinations)
{
	GHashTable *by_track = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (guint i = 0; i < window->tables->len; i++) {
		const struct table_info *table = table_at(window, i);
		struct destination *to = &destinations[boot_of_table(window, table->id)];
		if (to->track.kind)
			continue;
		guint at = first_at_least(window->tracks, offsetof(struct track, id), table->track_id);
		to->track = g_array_index(window->tracks, struct track, at);
		if (g_hash_table_contains(by_track, &to->track.id))
			store_add_track_beside(window->store, &to->track);
		g_hash_table_insert(by_track, &to->track.id, to);
	}
	return by_track;
}

static void move_tables(struct window *window, guint boots)
{
	g_autofree struct destination *destinations = g_new0(struct destination, boots);
	g_autoptr(GHashTable) by_track = choose_tracks(window, destinations);
	for (guint i = 0; i < window->tables->len; i++) {
		const struct table_info *table = table_at(window, i);
		struct destination *from = g_hash_table_lookup(by_track, &table->track_id);
		struct destination *to = &destinations[boot_of_table(window, table->id)];
		if (from == to)
			continue;
		store_move_table(window->store, table->id, to->track.id);
		to->is_changed = true;
		if (from)
			from->is_changed = true;
	}
	for (guint i = 0; i < window->tracks->len; i++) {
		const struct track *track = &g_array_index(window->tracks, struct track, i);
		move_frames(window, track, destinations, boots);
		if (!g_hash_table_contains(by_track, &track->id))
			store_delete_track(window->store, track);
	}
	for (struct destination *to = destinations; to < destinations + boots; to++) {
		if (to->is_changed) {
			replan_track(window->store, &to->track, NO_OVERRIDES, true);
			update_lost_frames(window->store, &to->track, -INT64_MAX, INT64_MAX);
		}
	}
}

static void free_array(void *array)
{
	g_array_unref(array);
}

static void split_window(struct window *window)
{
	const struct track *tracks = (void *)window->tracks->data;
	g_autoptr(GPtrArray) tables_by_track = g_ptr_array_new_with_free_func(free_array);
	for (guint i = 0; i < window->tracks->len; i++) {
		GArray *tables = g_array_new(false, false, sizeof(struct table_info));
		store_load_tables_of_tracks(window->store, (struct id_range){ tracks[i].id, 1 }, tables);
		g_array_append_vals(window->tables, tables->data, tables->len);
		g_ptr_array_add(tables_by_track, tables);
	}
	if (window->tables->len < 2)
		return;
	g_array_sort(window->tables, by_id);
	describe_tables(window);
	for (guint i = 0; i < window->tracks->len; i++)
		note_ends_of_tables(window, &tracks[i], tables_by_track->pdata[i]);
	if (window->tracks->len == 1 && sort_into_boots(window->captures, window->proofs) == 1)
		return;

	for (guint i = 0; i < window->tracks->len; i++)
		note_all_frames(window, &tracks[i]);
	add_signs(window);
	if (store_check(window->store, NULL))
		move_tables(window, sort_into_boots(window->captures, window->proofs));
}

int64_t split_windows_by_boot(struct store *store, const GArray *track_ids)
{
	g_autoptr(GHashTable) done = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	int64_t repeats = 0;
	for (guint i = 0; i < track_ids->len; i++) {
		int64_t id = g_array_index(track_ids, int64_t, i);
		if (g_hash_table_contains(done, &id))
			continue;
		AUTO_CLEAR(window) window = {
			.order.compare = compare_tables,
			.store = store,
			.strings = g_string_chunk_new(1024),
			.tracks = g_array_new(false, false, sizeof(struct track)),
			.tables = g_array_new(false, false, sizeof(struct table_info)),
			.captures = g_array_new(false, false, sizeof(struct capture)),
			.proofs = g_array_new(false, false, sizeof(struct boot_proof)),
			.chunks = g_array_new(false, false, sizeof(struct chunk)),
		};
		store_load_tracks_of_window(store, id, window.strings, window.tracks);
		const struct track *tracks = (void *)window.tracks->data;
		for (guint t = 0; t < window.tracks->len; t++)
			g_hash_table_add(done, g_memdup2(&tracks[t].id, sizeof id));
		if (window.tracks->len && track_has_times(tracks))
			split_window(&window);
		repeats += window.repeats;
	}
	return repeats;
}
