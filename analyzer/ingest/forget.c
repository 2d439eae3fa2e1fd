#include "analyzer/ingest/forget.h"

#include "analyzer/base/array.h"
#include "analyzer/ingest/boot_split.h"
#include "analyzer/ingest/cpu_assembly.h"
#include "analyzer/ingest/event_counting.h"
#include "analyzer/ingest/gaps.h"
#include "analyzer/ingest/planner.h"
#include "analyzer/ingest/rejudge.h"
#include "analyzer/store/files.h"
#include "analyzer/store/removal.h"
#include "analyzer/store/runs.h"
#include "analyzer/store/stored_reports.h"
#include "analyzer/store/tracks.h"

/* Finds a new dump for each frame whose dump is removed. A dump prints every frame between its first and last. */
struct inheritance {
	struct store *store;
	const struct frame_kind *kind;
	GHashTable *surviving_ids;
	const struct dump_info *waiting; /* the remaining dumps that the walk has not reached, by first key */
	size_t waiting_count;
	GArray *heirs; /* of struct heir: the dumps that print the current frame */
};

struct heir {
	const struct dump_info *dump;
	int32_t row;
};

static void advance_heirs(struct inheritance *inheritance, struct frame_key key)
{
	for (guint i = inheritance->heirs->len; i-- > 0;) {
		struct heir *heir = &g_array_index(inheritance->heirs, struct heir, i);
		heir->row++;
		if (frame_key_compare(heir->dump->keys.last, key) < 0)
			g_array_remove_index_fast(inheritance->heirs, i);
	}
	for (; inheritance->waiting_count && frame_key_compare(inheritance->waiting->keys.first, key) <= 0;
	     inheritance->waiting++, inheritance->waiting_count--)
		if (frame_key_compare(inheritance->waiting->keys.last, key) >= 0)
			g_array_append_vals(inheritance->heirs, &(struct heir){ inheritance->waiting, 0 }, 1);
}

static bool is_earlier(struct store *store, const struct heir *a, const struct heir *b)
{
	return (compare_i64(a->dump->time_ns, b->dump->time_ns)
			?: store_compare_dump_places(store, a->dump->id, b->dump->id)) < 0;
}

static enum frame_fate pass_on(void *context, struct frame *frame)
{
	struct inheritance *inheritance = context;
	struct frame_key key = frame_key_of(frame);
	advance_heirs(inheritance, key);
	bool has_owner = g_hash_table_contains(inheritance->surviving_ids, &frame->dump_id);
	if (has_owner && g_hash_table_contains(inheritance->surviving_ids, &frame->copy_dump_id))
		return FRAME_STAYS;

	const struct heir *earliest = NULL;
	const struct heir *latest = NULL;
	FOR_EACH(const struct heir, heir, inheritance->heirs) {
		if (heir->dump->finished_rows < heir->dump->row_count && inheritance->kind->is_finished(frame) &&
		    store_dump_prints_unfinished(inheritance->store, heir->dump->id, key))
			continue;
		if (!earliest || is_earlier(inheritance->store, heir, earliest))
			earliest = heir;
		if (!latest || is_earlier(inheritance->store, latest, heir))
			latest = heir;
	}
	if (!earliest)
		return FRAME_GOES;
	if (!has_owner) {
		frame->dump_id = earliest->dump->id;
		frame->line_offset = earliest->row;
	}
	frame->copy_dump_id = latest->dump->id;
	return FRAME_CHANGED;
}

static void mend_track(struct store *store, struct track *track)
{
	g_autoptr(GArray) dumps = g_array_new(false, false, sizeof(struct dump_info));
	store_load_dumps_up_to(store, track->id, LAST_FRAME_KEY, dumps);
	if (!dumps->len) {
		store_delete_track(store, track);
		return;
	}
	SORT_BY_TWO(dumps, struct dump_info, keys.first.order, keys.first.tiebreak);
	g_autoptr(GHashTable) surviving_ids = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (guint i = 0; i < dumps->len; i++)
		g_hash_table_add(surviving_ids, &g_array_index(dumps, struct dump_info, i).id);
	g_autoptr(GArray) heirs = g_array_new(false, false, sizeof(struct heir));
	struct inheritance inheritance = { store, track->kind, surviving_ids, (void *)dumps->data, dumps->len, heirs };
	merge_into_track(
		&(struct track_merge){ store, track, .rewrites_all = true, .edit = pass_on, .context = &inheritance });
	replan_track(store, track, NO_OVERRIDES, false);
	update_lost_frames(store, track, -INT64_MAX, INT64_MAX);
}

/* Returns the ids (int64_t) of all tracks of these tracks' windows, for each window that has several. */
static GArray *tracks_of_split_windows(struct store *store, const GArray *track_ids)
{
	GArray *ids = g_array_new(false, false, sizeof(int64_t));
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	g_autoptr(GArray) tracks = g_array_new(false, false, sizeof(struct track));
	for (guint i = 0; i < track_ids->len; i++) {
		store_load_tracks_of_window(store, g_array_index(track_ids, int64_t, i), strings,
					    g_array_set_size(tracks, 0));
		for (guint t = 0; tracks->len > 1 && t < tracks->len; t++)
			g_array_append_val(ids, g_array_index(tracks, struct track, t).id);
	}
	return ids;
}

void remove_marked(struct store *store)
{
	g_autoptr(GArray) track_ids = store_marked_track_ids(store);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	g_autoptr(GArray) devices = store_marked_devices_with_events(store, strings);
	g_autoptr(GArray) split_ids = tracks_of_split_windows(store, track_ids);
	store_drop_marked_reports(store);
	store_delete_marked(store);
	count_events_of(store, devices);
	for (guint i = 0; i < track_ids->len; i++) {
		struct track track;
		if (store_fetch_track(store, g_array_index(track_ids, int64_t, i), strings, &track))
			mend_track(store, &track);
		g_string_chunk_clear(strings);
	}
	split_windows_by_boot(store, split_ids);
	assemble_stale_recordings(store);
}

static void mark_captures_of_run(struct store *store, int64_t run_id, const struct selection *selection,
				 GHashTable *file_ids)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) captures = g_array_new(false, false, sizeof(struct capture));
	store_load_captures(store, run_id, strings, captures);
	FOR_EACH(const struct capture, capture, captures) {
		if (selection_allows_place(selection, &capture->labels)) {
			store_mark_capture(store, capture->id);
			g_hash_table_add(file_ids, g_memdup2(&capture->file_id, sizeof capture->file_id));
		}
	}
}

int64_t forget_selection(struct store *store, const struct selection *selection)
{
	rejudge_outdated(store);
	g_autoptr(GArray) bare_files = store_find_bare_files(store, selection);
	for (guint i = 0; i < bare_files->len; i++)
		store_mark_file(store, g_array_index(bare_files, int64_t, i));

	g_autoptr(GHashTable) file_ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = store_load_runs(store, strings);
	FOR_EACH(const struct run, run, runs)
		if (patterns_allow(selection->patterns[LABEL_RUN], run->name))
			mark_captures_of_run(store, run->id, selection, file_ids);
	remove_marked(store);
	store_delete_empty_runs(store);
	return bare_files->len + g_hash_table_size(file_ids);
}
