#include "analyzer/results/rows.h"

#include "analyzer/metrics/series.h"
#include "analyzer/results/worst.h"
#include "analyzer/store/frames.h"

#include <math.h>

struct row_walk {
	struct report *report;
	GHashTable *baseline_ids;
	const struct track *track;
};

static void add_chunk(const struct chunk *chunk, void *context)
{
	struct row_walk *walk = context;
	const struct catalog *catalog = walk->report->catalog;
	const struct track *track = walk->track;
	const struct table_info *table = catalog_table(catalog, chunk->table_id);
	const struct origin *origin = table ? catalog_origin(catalog, table->origin_id) : NULL;
	if (!origin || !catalog_selects(catalog, origin, track->subject.package, track->subject.window_name) ||
	    g_hash_table_contains(walk->baseline_ids, &table->summary_id) ||
	    g_hash_table_contains(walk->baseline_ids, &table->process_summary_id))
		return;
	struct app_key key = report_key_for(walk->report, origin, &track->subject, track->kind->source);
	struct app *app = report_app(walk->report, &key, origin);
	struct row_figures *rows = &app->rows;
	if (rows->kind && rows->kind != track->kind)
		return;
	rows->kind = track->kind;
	figures_add_packed(&rows->replay, chunk->profile);
	struct figures *slice = app->basis == BASIS_FRAMES ? app_slice_for(app, origin, UNKNOWN) : NULL;
	if (slice)
		figures_add_packed(slice, chunk->profile);
	if (track->plan.model != MODEL_NONE)
		app->jank_rules |= 1U << model_rule(track->plan.model);

	GArray *segments = rows->segments;
	if (!segments->len || g_array_index(segments, struct row_segment, segments->len - 1).table != table)
		rows->lost_frames += table->lost_frames;
	rows->unfinished_rows += chunk->unfinished_rows;
	struct span timings = { g_string_chunk_insert_len(walk->report->blobs, chunk->timings.data,
							  (gssize)chunk->timings.size),
				chunk->timings.size };
	g_array_append_vals(segments, &(struct row_segment){ track, table, origin, chunk->keys, timings }, 1);
}

static void add_tracks(struct row_walk *walk, bool are_fallbacks)
{
	const struct catalog *catalog = walk->report->catalog;
	for (guint i = 0; i < catalog->tracks->len; i++) {
		walk->track = &g_array_index(catalog->tracks, struct catalog_track, i).track;
		if (walk->track->kind->is_fallback == are_fallbacks &&
		    patterns_allow(catalog->selection->patterns[LABEL_PACKAGE], walk->track->subject.package))
			store_each_chunk(catalog->store, walk->track->id, add_chunk, walk);
	}
}

void add_rows(struct report *report, GHashTable *baseline_ids)
{
	struct row_walk walk = { report, baseline_ids, NULL };
	add_tracks(&walk, false);
	add_tracks(&walk, true);
}

void rows_each_frame(const struct row_figures *rows, struct store *store, frame_visitor *visit, void *context)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	for (guint i = 0; i < rows->segments->len; i++) {
		const struct row_segment *segment = &g_array_index(rows->segments, struct row_segment, i);
		g_array_set_size(frames, 0);
		store_load_frames(store, segment->track, segment->keys, SIZE_MAX, frames);
		for (guint f = 0; f < frames->len; f++)
			if (frame_is_counted(&g_array_index(frames, struct frame, f)))
				visit(segment, &g_array_index(frames, struct frame, f), context);
	}
}

static bool is_same_rate(int64_t a_interval_ns, int64_t b_interval_ns)
{
	return ABS(a_interval_ns - b_interval_ns) <= a_interval_ns / 10;
}

static void choose_plan(struct row_figures *rows)
{
	const struct row_segment *segments = (void *)rows->segments->data;
	size_t most_bytes = 0;
	size_t bytes = 0;
	rows->plan = segments[0].track->plan;
	for (guint i = 0; i < rows->segments->len; i++) {
		const struct track *track = segments[i].track;
		bytes = segments[i].timings.size + (i && track == segments[i - 1].track ? bytes : 0);
		rows->has_mixed_intervals |= track->plan.interval_from != PROVENANCE_ASSUMED &&
					     rows->plan.interval_from != PROVENANCE_ASSUMED &&
					     !is_same_rate(track->plan.interval_ns, rows->plan.interval_ns);
		if (bytes > most_bytes) {
			most_bytes = bytes;
			rows->plan = track->plan;
		}
	}
}

static void measure_durations(struct row_figures *rows)
{
	g_autoptr(GArray) durations_ns = g_array_new(false, false, sizeof(int64_t));
	for (guint i = 0; i < rows->segments->len; i++) {
		const struct row_segment *segment = &g_array_index(rows->segments, struct row_segment, i);
		struct span packed = segment->timings;
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);) {
			rows->frames++;
			if (timing.duration_ns > LONGEST_REAL_FRAME_NS)
				continue;
			g_array_append_val(durations_ns, timing.duration_ns);
			if (rows->worst_count < WORST_FRAME_COUNT ||
			    timing.duration_ns > rows->worst[WORST_FRAME_COUNT - 1].timing.duration_ns)
				rank_worst_frame(rows, segment, &timing);
		}
	}
	usual_percentiles((void *)durations_ns->data, durations_ns->len, rows->percentiles_ns);
}

void finish_rows(struct app *app, struct store *store)
{
	struct row_figures *rows = &app->rows;
	if (!rows->kind)
		return;
	choose_plan(rows);
	measure_durations(rows);
	for (size_t i = 0; i < rows->worst_count; i++)
		explain_worst_frame(&rows->worst[i], rows, store);
	bool has_total = app->basis == BASIS_DEVICE && figures_frames(&app->headline) > 0;
	rows->coverage = has_total ? (double)rows->frames / (double)figures_frames(&app->headline) : NAN;
}
