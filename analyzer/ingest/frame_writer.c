#include "analyzer/ingest/frame_writer.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/pack.h"
#include "analyzer/ingest/boot_split.h"
#include "analyzer/ingest/gaps.h"
#include "analyzer/ingest/planner.h"
#include "analyzer/store/frames.h"
#include "analyzer/store/tracks.h"

enum {
	BATCH_FRAMES = 16384,
	DUMP_COST_FRAMES = 4, /* so that a run of empty dumps also fills a batch */
};

struct open_track {
	uint64_t key; /* its identity and its run */
	struct track track;
	GArray *frames;
	bool is_in_order;
	bool needs_plan;
	bool may_have_gaps;
	bool may_mix_boots; /* stays false for polls of one boot in order, which only add frames at the end */
	int64_t from_ns;    /* the times of its new dumps */
	int64_t to_ns;
};

struct frame_writer {
	struct dump_order order;
	struct store *store;
	GPtrArray *tracks; /* in order of arrival, which is mostly the order on disk */
	GHashTable *tracks_by_key;
	GHashTable *dump_times; /* of struct dump_time */
	GStringChunk *strings;
	size_t batch_frames;
	int64_t repeats;
	GArray *unsettled_ids; /* of int64_t: the tracks that may mix boots */
};

struct dump_time {
	int64_t dump_id;
	int64_t time_ns;
};

static int64_t remember_time(struct frame_writer *writer, int64_t dump_id, int64_t time_ns)
{
	g_hash_table_add(writer->dump_times,
			 g_memdup2(&(struct dump_time){ dump_id, time_ns }, sizeof(struct dump_time)));
	return time_ns;
}

static int64_t time_of_dump(struct frame_writer *writer, int64_t dump_id)
{
	const struct dump_time *known = g_hash_table_lookup(writer->dump_times, &dump_id);
	return known ? known->time_ns : remember_time(writer, dump_id, store_dump_time_ns(writer->store, dump_id));
}

static int compare_dumps(struct dump_order *order, int64_t a_id, int64_t b_id)
{
	struct frame_writer *writer = (struct frame_writer *)order;
	if (a_id == b_id)
		return 0;
	return compare_i64(time_of_dump(writer, a_id), time_of_dump(writer, b_id))
		       ?: store_compare_dump_places(writer->store, a_id, b_id);
}

static void open_track_free(void *pointer)
{
	struct open_track *open = pointer;
	g_array_unref(open->frames);
	g_free(open);
}

struct frame_writer *frame_writer_new(struct store *store)
{
	struct frame_writer *writer = g_new0(struct frame_writer, 1);
	writer->order.compare = compare_dumps;
	writer->store = store;
	writer->tracks = g_ptr_array_new_with_free_func(open_track_free);
	writer->tracks_by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
	writer->dump_times = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	writer->strings = g_string_chunk_new(4096);
	writer->unsettled_ids = g_array_new(false, false, sizeof(int64_t));
	return writer;
}

void frame_writer_free(struct frame_writer *writer)
{
	g_ptr_array_unref(writer->tracks);
	g_hash_table_unref(writer->tracks_by_key);
	g_hash_table_unref(writer->dump_times);
	g_string_chunk_free(writer->strings);
	g_array_unref(writer->unsettled_ids);
	g_free(writer);
}

static int by_key(const void *a, const void *b)
{
	return frame_key_compare(frame_key_of(a), frame_key_of(b));
}

static void sort_and_merge(struct frame_writer *writer, struct open_track *open)
{
	g_array_sort(open->frames, by_key);
	struct frame *frames = (void *)open->frames->data;
	guint kept = 0;
	int64_t last_dump_id = 0; /* of the last frame's first copy; the sort is stable, and ids rise as dumps come */
	for (guint i = 0; i < open->frames->len; i++) {
		if (kept && by_key(&frames[kept - 1], &frames[i]) == 0) {
			merge_copies(open->track.kind, &frames[kept - 1], &frames[i], &writer->order);
			continue;
		}
		open->may_mix_boots |= frames[i].dump_id < last_dump_id;
		last_dump_id = frames[i].dump_id;
		frames[kept++] = frames[i];
	}
	writer->repeats += open->frames->len - kept;
	g_array_set_size(open->frames, kept);
}

static void write_track(struct frame_writer *writer, struct open_track *open)
{
	if (!open->is_in_order)
		sort_and_merge(writer, open);
	struct track_merge job = {
		.store = writer->store,
		.track = &open->track,
		.order = &writer->order,
		.incoming = (void *)open->frames->data,
		.incoming_count = open->frames->len,
		.is_new_track = !open->track.has_plan,
	};
	job.rewrites_all = open->needs_plan && plan_track(&job, &open->track, NO_OVERRIDES);
	struct track_merge_result result =
		store_check(writer->store, NULL) ? merge_into_track(&job) : (struct track_merge_result){ 0 };
	writer->repeats += result.repeats;
	if (open->may_mix_boots || result.has_insertions)
		g_array_append_val(writer->unsettled_ids, open->track.id);
	if (open->may_have_gaps)
		update_lost_frames(writer->store, &open->track, open->from_ns, open->to_ns);
}

static void write_batch(struct frame_writer *writer)
{
	for (guint i = 0; i < writer->tracks->len; i++)
		write_track(writer, writer->tracks->pdata[i]);
	g_hash_table_remove_all(writer->tracks_by_key);
	g_hash_table_remove_all(writer->dump_times);
	g_ptr_array_set_size(writer->tracks, 0);
	g_string_chunk_clear(writer->strings);
	writer->batch_frames = 0;
}

static uint64_t identity_of_track(const struct frame_dump *dump, const struct dump_source *source)
{
	uint64_t identity = window_identity(source->device, dump->kind, &dump->subject);
	return dump->is_positional ? identity_add_number(identity, source->info.capture_id) : identity;
}

/* Whether the track has frames within the time of the dump, most of which the dump does not print. */
static bool seems_of_another_boot(struct store *store, const struct track *track, const struct frame_dump *dump)
{
	if (!dump->frame_count || !track_has_times(track))
		return false;
	struct key_range keys = { frame_key_of(dump->frames), frame_key_of(&dump->frames[dump->frame_count - 1]) };
	g_autoptr(GArray) stored = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(store, track, keys, dump->frame_count, stored);
	guint printed = 0;
	for (size_t i = 0; i < dump->frame_count; i++)
		printed += g_array_binary_search(stored, &dump->frames[i], by_key, NULL) ? 1U : 0U;
	return printed * 2 < stored->len;
}

static struct open_track *open_track(struct frame_writer *writer, const struct frame_dump *dump,
				     const struct dump_source *source)
{
	uint64_t identity = identity_of_track(dump, source);
	uint64_t key = identity_add_number(identity, source->run_id);
	struct open_track *open = g_hash_table_lookup(writer->tracks_by_key, &key);
	if (open) {
		open->may_have_gaps = true;
		return open;
	}
	open = g_new(struct open_track, 1);
	*open = (struct open_track){
		.key = key,
		.frames = g_array_sized_new(false, false, sizeof(struct frame), (guint)dump->frame_count),
		.is_in_order = true,
		.from_ns = INT64_MAX,
		.to_ns = -INT64_MAX,
	};
	open->may_have_gaps = store_find_track(writer->store, source->run_id, identity, writer->strings, &open->track);
	if (!open->may_have_gaps) {
		open->track = (struct track){ .kind = dump->kind,
					      .subject = dump->subject,
					      .is_positional = dump->is_positional };
		store_add_track(writer->store, source->run_id, identity, &open->track);
		open->track.subject = (struct subject){ .pid = UNKNOWN }; /* its names were only borrowed */
	} else if (seems_of_another_boot(writer->store, &open->track, dump)) {
		/* This guess only saves merging two boots into one track. split_windows_by_boot() decides. */
		store_add_track_beside(writer->store, &open->track);
		open->track.has_plan = false;
	}
	open->may_mix_boots = store_window_has_several_tracks(writer->store, source->run_id, identity);
	g_ptr_array_add(writer->tracks, open);
	g_hash_table_add(writer->tracks_by_key, open);
	return open;
}

static void measure_dump(const struct frame_dump *dump, struct dump_info *info, GString *unfinished_keys)
{
	info->line = dump->line;
	info->row_count = (int64_t)dump->frame_count;
	info->keys = (struct key_range){ LAST_FRAME_KEY, FIRST_FRAME_KEY };
	for (size_t i = 0; i < dump->frame_count; i++) {
		const struct frame *frame = &dump->frames[i];
		struct frame_key key = frame_key_of(frame);
		if (frame_key_compare(key, info->keys.first) < 0)
			info->keys.first = key;
		if (frame_key_compare(key, info->keys.last) > 0)
			info->keys.last = key;
		if (dump->kind->is_finished(frame)) {
			info->finished_rows++;
		} else {
			pack_signed(unfinished_keys, key.order);
			pack_signed(unfinished_keys, key.tiebreak);
		}
	}
	info->time_ns = is_known(dump->uptime_ms) ? dump->uptime_ms * NS_PER_MS : info->keys.last.order;
}

static void add_frames(struct open_track *open, const struct frame_dump *dump, int64_t dump_id)
{
	guint first = open->frames->len;
	g_array_append_vals(open->frames, dump->frames, (guint)dump->frame_count);
	struct frame *frames = (void *)open->frames->data;
	for (guint i = first; i < open->frames->len; i++) {
		frames[i].dump_id = frames[i].copy_dump_id = dump_id;
		open->is_in_order &= i == 0 || by_key(&frames[i - 1], &frames[i]) < 0;
	}
}

void frame_writer_add_measured(struct frame_writer *writer, const struct frame_dump *dump,
			       const struct dump_source *source, const GString *unfinished_keys)
{
	struct open_track *open = open_track(writer, dump, source);
	struct dump_info info = source->info;
	info.track_id = open->track.id;
	store_add_dump(writer->store, &info, span_of_string(unfinished_keys));
	remember_time(writer, info.id, info.time_ns);

	add_frames(open, dump, info.id);
	open->from_ns = MIN(open->from_ns, info.time_ns);
	open->to_ns = MAX(open->to_ns, info.time_ns);
	open->needs_plan |= source->has_overrides || !open->track.has_plan ||
			    frame_key_compare(info.keys.first, open->track.head_end) <= 0;
	writer->batch_frames += dump->frame_count + DUMP_COST_FRAMES;
	if (writer->batch_frames >= BATCH_FRAMES)
		write_batch(writer);
}

int64_t frame_writer_add(struct frame_writer *writer, const struct frame_dump *dump, const struct dump_source *source)
{
	struct dump_source measured = *source;
	g_autoptr(GString) unfinished_keys = g_string_new(NULL);
	measure_dump(dump, &measured.info, unfinished_keys);
	frame_writer_add_measured(writer, dump, &measured, unfinished_keys);
	return measured.info.finished_rows;
}

void frame_writer_replan_file(struct frame_writer *writer, int64_t file_id)
{
	write_batch(writer);
	g_autoptr(GArray) track_ids = store_track_ids_of_file(writer->store, file_id);
	for (guint i = 0; i < track_ids->len; i++) {
		struct track track;
		if (store_fetch_track(writer->store, g_array_index(track_ids, int64_t, i), writer->strings, &track))
			replan_track(writer->store, &track, NO_OVERRIDES, false);
	}
}

int64_t frame_writer_finish(struct frame_writer *writer)
{
	write_batch(writer);
	return writer->repeats + split_windows_by_boot(writer->store, writer->unsettled_ids);
}
