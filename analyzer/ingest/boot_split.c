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
	struct dump_order order;
	struct store *store;
	GStringChunk *strings;
	GArray *tracks;
	GArray *dumps;       /* by id, which within a file is the order of its lines */
	GArray *clock_spans; /* one for each dump */
	GArray *proofs;
	GArray *chunks; /* of the track that was loaded last */
	int64_t repeats;
};

/* The track that one boot's frames go to. */
struct destination {
	struct track track;
	GArray *frames; /* the frames that are moving to this track */
	bool is_changed;
};

static void window_clear(struct window *window)
{
	g_string_chunk_free(window->strings);
	g_array_unref(window->tracks);
	g_array_unref(window->dumps);
	g_array_unref(window->clock_spans);
	g_array_unref(window->proofs);
	g_array_unref(window->chunks);
}

/* Returns the index of the dump with this id. If a damaged database lacks the dump, a neighbour's is returned. */
static guint dump_index(const struct window *window, int64_t id)
{
	return MIN(first_at_least(window->dumps, offsetof(struct dump_info, id), id), window->dumps->len - 1);
}

static const struct dump_info *dump_at(const struct window *window, guint index)
{
	return &g_array_index(window->dumps, struct dump_info, index);
}

static guint boot_of_dump(const struct window *window, int64_t id)
{
	return g_array_index(window->clock_spans, struct clock_span, dump_index(window, id)).boot;
}

static int compare_dumps(struct dump_order *order, int64_t a_id, int64_t b_id)
{
	const struct window *window = (struct window *)order;
	return compare_i64(dump_at(window, dump_index(window, a_id))->time_ns,
			   dump_at(window, dump_index(window, b_id))->time_ns)
		       ?: store_compare_dump_places(window->store, a_id, b_id);
}

static void keep_chunk(const struct chunk *chunk, void *chunks)
{
	g_array_append_vals(chunks, chunk, 1);
}

/* Loads the track's chunks. Their profiles and timings were only borrowed, and must not be read. */
static const struct chunk *load_chunks(struct window *window, const struct track *track)
{
	store_each_chunk(window->store, (struct id_range){ track->id, 1 }, keep_chunk,
			 g_array_set_size(window->chunks, 0));
	return (void *)window->chunks->data;
}

/* Notes that the dump prints this frame. Keys are in ns, so dumps that share one are of the same boot. */
static void note_frame(struct window *window, struct frame_key key, int64_t dump_id)
{
	struct boot_proof proof = { identity_add_number((uint64_t)key.tiebreak, key.order),
				    dump_index(window, dump_id) };
	g_array_append_val(window->proofs, proof);
}

static void note_frame_and_owner(struct window *window, struct frame_key key, int64_t dump_id)
{
	const struct chunk *chunks = (void *)window->chunks->data;
	guint at = first_at_least(window->chunks, offsetof(struct chunk, keys.last.order), key.order);
	while (at < window->chunks->len && frame_key_compare(chunks[at].keys.last, key) < 0)
		at++;
	note_frame(window, key, dump_id);
	if (at < window->chunks->len && frame_key_compare(chunks[at].keys.first, key) <= 0)
		note_frame(window, key, chunks[at].dump_id);
}

/* Links each dump to the dumps that own its first and last frame, which joins polls without reading a row. */
static void note_ends_of_dumps(struct window *window, const struct track *track, const GArray *dumps)
{
	load_chunks(window, track);
	FOR_EACH(const struct dump_info, dump, dumps) {
		note_frame_and_owner(window, dump->keys.first, dump->id);
		note_frame_and_owner(window, dump->keys.last, dump->id);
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
			note_frame(window, frame_key_of(&frames[i]), frames[i].dump_id);
			if (!i || frames[i].copy_dump_id != frames[i - 1].copy_dump_id)
				note_frame(window, frame_key_of(&frames[i]), frames[i].copy_dump_id);
		}
	}
}

static void describe_dumps(struct window *window)
{
	for (guint i = 0; i < window->dumps->len; i++) {
		const struct dump_info *dump = dump_at(window, i);
		struct clock_span clock_span = { dump->keys.first.order, dump->keys.last.order, .role = 1 };
		g_array_append_val(window->clock_spans, clock_span);
	}
}

/* A log may go on after a reboot, so it counts as another file from wherever its clock falls. */
static void add_signs(struct window *window)
{
	struct clock_span *clock_spans = (void *)window->clock_spans->data;
	for (guint i = 0; i < window->dumps->len; i++) {
		const struct dump_info *dump = dump_at(window, i);
		uint64_t *signs = clock_spans[i].signs;
		bool has_same_capture = i && dump[-1].capture_id == dump->capture_id;
		bool continues = has_same_capture && clock_spans[i].last_ns >= clock_spans[i - 1].last_ns;
		signs[SAME_FILE] = continues ? clock_spans[i - 1].signs[SAME_FILE] : i + 1;
		signs[SAME_PERIOD_OR_TRACK] = (uint64_t)dump->period;
		if (has_same_capture) {
			signs[SAME_FOLDER] = clock_spans[i - 1].signs[SAME_FOLDER];
		} else {
			struct capture capture = store_capture_of_dump(window->store, dump->id, window->strings);
			signs[SAME_FOLDER] = folder_sign(&capture);
		}
	}
}

static void deliver(struct window *window, struct destination *destinations, guint count)
{
	for (struct destination *to = destinations; to < destinations + count; to++) {
		if (!to->frames)
			continue;
		window->repeats += merge_into_track(&(struct track_merge){ window->store, &to->track, &window->order,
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
		struct destination *to = &destinations[boot_of_dump(window, chunks[i].dump_id)];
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

/* Each boot gets its first dump's track, unless another boot took it. Returns the destinations by track id. */
static GHashTable *choose_tracks(struct window *window, struct destination *destinations)
{
	GHashTable *by_track = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (guint i = 0; i < window->dumps->len; i++) {
		const struct dump_info *dump = dump_at(window, i);
		struct destination *to = &destinations[boot_of_dump(window, dump->id)];
		if (to->track.kind)
			continue;
		guint at = first_at_least(window->tracks, offsetof(struct track, id), dump->track_id);
		to->track = g_array_index(window->tracks, struct track, at);
		if (g_hash_table_contains(by_track, &to->track.id))
			store_add_track_beside(window->store, &to->track);
		g_hash_table_insert(by_track, &to->track.id, to);
	}
	return by_track;
}

static void move_dumps(struct window *window, guint boots)
{
	g_autofree struct destination *destinations = g_new0(struct destination, boots);
	g_autoptr(GHashTable) by_track = choose_tracks(window, destinations);
	for (guint i = 0; i < window->dumps->len; i++) {
		const struct dump_info *dump = dump_at(window, i);
		struct destination *from = g_hash_table_lookup(by_track, &dump->track_id);
		struct destination *to = &destinations[boot_of_dump(window, dump->id)];
		if (from == to)
			continue;
		store_move_dump(window->store, dump->id, to->track.id);
		to->is_changed = true;
		if (from)
			from->is_changed = true;
	}
	FOR_EACH(const struct track, track, window->tracks) {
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

static void split_window(struct window *window)
{
	const struct track *tracks = (void *)window->tracks->data;
	g_autoptr(GPtrArray) dumps_by_track = g_ptr_array_new_with_free_func(array_release);
	for (guint i = 0; i < window->tracks->len; i++) {
		GArray *dumps = g_array_new(false, false, sizeof(struct dump_info));
		store_load_dumps_of_tracks(window->store, (struct id_range){ tracks[i].id, 1 }, dumps);
		g_array_append_vals(window->dumps, dumps->data, dumps->len);
		g_ptr_array_add(dumps_by_track, dumps);
	}
	if (window->dumps->len < 2)
		return;
	SORT_BY(window->dumps, struct dump_info, id);
	describe_dumps(window);
	for (guint i = 0; i < window->tracks->len; i++)
		note_ends_of_dumps(window, &tracks[i], dumps_by_track->pdata[i]);
	if (window->tracks->len == 1 && sort_into_boots(window->clock_spans, window->proofs) == 1)
		return;

	for (guint i = 0; i < window->tracks->len; i++)
		note_all_frames(window, &tracks[i]);
	add_signs(window);
	if (store_check(window->store, NULL))
		move_dumps(window, sort_into_boots(window->clock_spans, window->proofs));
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
			.order.compare = compare_dumps,
			.store = store,
			.strings = g_string_chunk_new(1024),
			.tracks = g_array_new(false, false, sizeof(struct track)),
			.dumps = g_array_new(false, false, sizeof(struct dump_info)),
			.clock_spans = g_array_new(false, false, sizeof(struct clock_span)),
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
