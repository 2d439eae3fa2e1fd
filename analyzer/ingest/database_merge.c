#include "analyzer/ingest/database_merge.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/ingest/file_sink.h"
#include "analyzer/ingest/rejudge.h"
#include "analyzer/store/cpu_snapshots.h"
#include "analyzer/store/events.h"
#include "analyzer/store/frames.h"
#include "analyzer/store/runs.h"
#include "analyzer/store/summaries.h"
#include "analyzer/store/tracks.h"
#include "analyzer/store/transfer.h"

struct merge {
	struct ingest *ingest;
	struct store *other;
	const struct labels *given;
	struct file_sink *file;
	GHashTable *summaries; /* of struct merged_summary: the current file's */
};

struct merged_summary {
	int64_t other_id;
	int64_t id;
	int64_t period;
};

static struct merged_summary merged_summary_of(const struct merge *merge, int64_t other_id)
{
	const struct merged_summary *merged = g_hash_table_lookup(merge->summaries, &other_id);
	return merged ? *merged : (struct merged_summary){ other_id, UNKNOWN, 0 };
}

/* The summary's counting period is worked out anew, since other rules may have made the other database. */
static void merge_summary(const struct stored_summary *stored, void *context)
{
	struct merge *merge = context;
	struct file_sink *file = merge->file;
	struct period_place place = period_place_of(&stored->summary);
	int64_t id = store_add_summary(file->store, file->capture_id, &stored->summary, &place,
				       merged_summary_of(merge, stored->process_summary_id).id);
	struct merged_summary merged = { stored->id, id, place.period };
	g_hash_table_add(merge->summaries, g_memdup2(&merged, sizeof merged));
	file->found.summaries++;
}

/*
 * Copies one dump. A frame is sent twice at most: with the dump that owns it, and with the dump whose cells it has.
 * That is enough to merge its copies. `info` is kept as stored, since it also counts rows that other dumps own.
 */
static void merge_dump(struct merge *merge, struct dump_info info, GStringChunk *strings)
{
	struct store *other = merge->other;
	struct track track;
	if (!store_fetch_track(other, info.track_id, strings, &track))
		return;
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(other, &track, info.keys, SIZE_MAX, loaded);
	struct frame *frames = (void *)loaded->data;
	size_t count = 0;
	for (guint i = 0; i < loaded->len; i++)
		if (frames[i].dump_id == info.id || frames[i].copy_dump_id == info.id)
			frames[count++] = frames[i];

	g_autoptr(GString) unfinished_keys = store_unfinished_keys(other, info.id);
	info.period = merged_summary_of(merge, dump_summary_id(&info)).period;
	info.summary_id = merged_summary_of(merge, info.summary_id).id;
	info.process_summary_id = merged_summary_of(merge, info.process_summary_id).id;
	struct dump_source source = file_sink_dump_source(merge->file);
	info.capture_id = source.info.capture_id;
	source.info = info;
	struct frame_dump dump = { track.kind, track.subject, .is_positional = track.is_positional, .frames = frames,
				   .frame_count = count };
	frame_writer_add_measured(merge->file->frames, &dump, &source, unfinished_keys);
	merge->file->found.rows += info.row_count;
}

static void pass_snapshot(G_GNUC_UNUSED int64_t id, const struct cpu_snapshot *snapshot, void *sink)
{
	sink_put(sink, snapshot);
}

static void pass_event(G_GNUC_UNUSED int64_t capture_id, const struct event *event, void *sink)
{
	sink_put(sink, event);
}

static void merge_capture(struct merge *merge, const struct capture *capture, GStringChunk *strings)
{
	struct file_sink *file = merge->file;
	const char *const *labels = capture->labels.values;
	file_sink_begin_capture(file, labels[LABEL_SCENARIO] ?: merge->given->values[LABEL_SCENARIO],
				labels[LABEL_ITERATION] ?: merge->given->values[LABEL_ITERATION]);
	file->found.measurements += store_copy_plain_records(merge->other, capture->id, file->store, file->capture_id);
	store_each_summary(merge->other, (struct id_range){ capture->id, 1 }, merge_summary, merge);
	store_each_snapshot(merge->other, capture->id, pass_snapshot, &file->sink);
	store_each_event_record(merge->other, capture->id, pass_event, &file->sink);

	g_autoptr(GArray) dumps = g_array_new(false, false, sizeof(struct dump_info));
	store_load_dumps_of_capture(merge->other, capture->id, dumps);
	for (guint i = 0; i < dumps->len; i++)
		merge_dump(merge, g_array_index(dumps, struct dump_info, i), strings);
}

static bool merge_file(struct merge *merge, const struct run *run, const struct stored_file *stored, GError **error)
{
	struct incoming_file incoming = {
		.location = stored->location,
		.origin = run->origin,
		.root = run->root,
		.is_from_database = true,
		.run_time_unix_ms = run->time_unix_ms,
		.importers_version = stored->importers_version,
		.options = stored->options,
	};
	const char **labels = incoming.options.labels.values;
	labels[LABEL_RUN] = merge->given->values[LABEL_RUN] ?: run->name;
	for (int label = LABEL_DEVICE; label <= LABEL_ITERATION; label++)
		labels[label] = labels[label] ?: merge->given->values[label];
	if (interrupt_requested())
		return gfx_fail(error, GFX_ERROR_IO, "interrupted");
	if (!ingest_open_file(merge->ingest, &incoming, error))
		return false;
	if (ingest_skip_unchanged(merge->ingest, stored->content))
		return true;

	merge->file = file_sink_of(ingest_begin_records(merge->ingest));
	merge->file->found.format = g_intern_string(stored->format);
	merge->file->has_facts = stored->format != NULL; /* any recognised file may have some */
	merge->file->has_diagnostics = true;             /* its diagnostics are copied below */
	store_copy_file_notes(merge->other, stored->id, merge->file->store, merge->file->file_id);
	g_hash_table_remove_all(merge->summaries);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	g_autoptr(GArray) captures = store_load_captures_of_file(merge->other, stored->id, strings);
	for (guint i = 0; i < captures->len; i++)
		merge_capture(merge, &g_array_index(captures, struct capture, i), strings);
	ingest_end_records(merge->ingest, stored->content, 0);
	return store_check(merge->other, error);
}

bool merge_database(struct ingest *ingest, struct store *store, struct store *other, const struct labels *given,
		    GError **error)
{
	g_autoptr(GHashTable) summaries = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	rejudge_for_merging(other);
	struct merge merge = { ingest, other, given, .summaries = summaries };
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = store_load_runs(other, strings);
	SORT_BY(runs, struct run, import_number);
	bool is_merged = runs->len <= 1 || !given->values[LABEL_RUN] ||
			 gfx_fail(error, GFX_ERROR_USAGE,
				  "it has %u runs, which --run would make one; import it without --run", runs->len);
	for (guint i = 0; is_merged && i < runs->len; i++) {
		const struct run *run = &g_array_index(runs, struct run, i);
		g_autoptr(GArray) files = store_load_files(other, run->id, strings);
		for (guint f = 0; is_merged && f < files->len; f++)
			is_merged = merge_file(&merge, run, &g_array_index(files, struct stored_file, f), error);
		store_merge_run_notes(store, given->values[LABEL_RUN] ?: run->name, run->notes);
	}
	return is_merged && store_check(other, error);
}
