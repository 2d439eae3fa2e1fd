#include "analyzer/results/frames/rows.h"

#include "analyzer/results/frames/refresh.h"
#include "analyzer/results/frames/worst.h"
#include "analyzer/rules/metrics/packed_times.h"
#include "analyzer/store/frames.h"

#include <math.h>

struct row_walk {
	struct entries *entries;
	const struct row_filter *filter;
	GHashTable *baseline_ids;
	GHashTable *time_zeros;
	const struct track *track;
	const struct dump_info *dump; /* of the current chunk */
	const struct capture *capture;
	bool follows_other_test; /* the track's chunk before the current one has other labels */
};

static bool enter_chunk(struct row_walk *walk, const struct chunk *chunk)
{
	const struct catalog *catalog = walk->entries->catalog;
	const struct subject *subject = &walk->track->subject;
	walk->dump = catalog_dump(catalog, chunk->dump_id);
	const struct capture *before = walk->capture;
	walk->capture = catalog_capture(catalog, walk->dump->capture_id);
	walk->follows_other_test =
		before && before != walk->capture && labels_compare(&before->labels, &walk->capture->labels) != 0;
	return catalog_selects(catalog, walk->capture, subject->package, subject->window_name) &&
	       !g_hash_table_contains(walk->baseline_ids, &walk->dump->summary_id) &&
	       !g_hash_table_contains(walk->baseline_ids, &walk->dump->process_summary_id);
}

static struct span timings_of(const struct row_walk *walk, const struct chunk *chunk)
{
	return catalog_timings(walk->entries->catalog, walk->track, chunk->keys.first, chunk->timings);
}

/* A layer's first frame in a test has no interval. The time since the test before it is no gap in either of them. */
static bool starts_after_break(const struct row_walk *walk, const struct chunk *chunk)
{
	if (walk->track->kind->source != SOURCE_SF_LATENCY || !walk->follows_other_test || !chunk->unfinished_rows)
		return false;
	struct span packed = timings_of(walk, chunk);
	struct timing first_counted = { 0 };
	return !timings_next(&packed, &first_counted) || first_counted.start_ns != chunk->keys.first.order;
}

static void add_chunk(const struct chunk *chunk, void *context)
{
	struct row_walk *walk = context;
	const struct track *track = walk->track;
	const struct dump_info *dump = walk->dump;
	const struct capture *capture = walk->capture;
	struct app_key key = entry_key_for(walk->entries, capture, &track->subject, track->kind->source);
	struct app *app = entry_for(walk->entries, &key, capture);
	struct row_figures *rows = &app->rows;
	if (rows->kind && rows->kind != track->kind)
		return;
	rows->kind = track->kind;
	refresh_add_chunk(&app->refresh, track, figures_add_packed(&rows->replay, chunk->profile));
	if (app->basis == BASIS_FRAMES && !walk->entries->skips_subtotals)
		subtotal_add_packed(app_subtotal_for(app, capture, UNKNOWN), chunk->profile);
	/* The lines that the counters print show their rule more surely than the model that was chosen for the rows. */
	if (track->plan.model != MODEL_NONE && !app->counters.shows_jank_rule)
		app->jank_rules |= 1U << model_rule(track->plan.model);

	GArray *segments = rows->segments;
	if (!segments->len || g_array_index(segments, struct row_segment, segments->len - 1).dump != dump)
		rows->lost_frames += dump->lost_frames;
	rows->unfinished_rows += chunk->unfinished_rows - starts_after_break(walk, chunk);
	struct row_segment segment = { walk->entries->catalog,
				       track,
				       dump,
				       capture,
				       chunk->keys,
				       chunk->timings,
				       .zero_ns = time_zero_ns(walk->time_zeros, track, dump, capture) };
	g_array_append_val(segments, segment);
}

static void note_time_zero(const struct chunk *chunk, void *context)
{
	struct row_walk *walk = context;
	time_zeros_note(walk->time_zeros, walk->track, walk->dump, walk->capture, timings_of(walk, chunk));
}

static void add_part_of_chunk(const struct chunk *borrowed, void *context)
{
	struct row_walk *walk = context;
	struct chunk part = *borrowed;
	part.timings = catalog_keep_bytes(walk->entries->catalog, part.timings);
	add_chunk(&part, walk);
}

static void filter_and_add_chunk(const struct chunk *chunk, void *context)
{
	struct row_walk *walk = context;
	filter_chunk(walk->entries->catalog->store, walk->track, chunk, walk->filter,
		     time_zero_ns(walk->time_zeros, walk->track, walk->dump, walk->capture), add_part_of_chunk, walk);
}

/* Fallback kinds come last, so that they fill only the entries that have no better rows. */
static void walk_chunks(struct row_walk *walk, chunk_visitor *visit)
{
	const struct catalog *catalog = walk->entries->catalog;
	for (int are_fallbacks = false; are_fallbacks <= true; are_fallbacks++) {
		FOR_EACH(const struct catalog_track, entry, catalog->tracks) {
			walk->track = &entry->track;
			walk->capture = NULL;
			for (size_t c = 0; walk->track->kind->is_fallback == are_fallbacks && c < entry->chunk_count;
			     c++)
				if (enter_chunk(walk, &entry->chunks[c]))
					visit(&entry->chunks[c], walk);
		}
	}
}

void add_rows(struct entries *entries, const struct row_filter *filter, GHashTable *baseline_ids)
{
	g_autoptr(GHashTable) time_zeros = time_zeros_new();
	struct row_walk walk = { entries, filter, baseline_ids, time_zeros };
	bool is_filtered = row_filter_has_range(filter) || filter->skips_flagged;
	walk_chunks(&walk, note_time_zero);
	walk_chunks(&walk, is_filtered ? filter_and_add_chunk : add_chunk);
}

void rows_each_frame(const struct row_figures *rows, const struct catalog *catalog, frame_visitor *visit, void *context)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	FOR_EACH(const struct row_segment, segment, rows->segments) {
		g_array_set_size(frames, 0);
		store_load_frames(catalog->store, segment->track, segment->keys, SIZE_MAX, frames);
		FOR_EACH(const struct frame, frame, frames)
			if (frame_is_counted(frame))
				visit(segment, frame, context);
	}
}

/* A NULL subtotal stands for the whole entry. */
static bool is_in_subtotal(const struct row_segment *segment, const struct subtotal *subtotal)
{
	return !subtotal || subtotal_name_of(segment->capture) == subtotal->name;
}

struct two_pass_percentiles *rows_first_pass(const struct row_figures *rows, const struct subtotal *subtotal)
{
	struct two_pass_percentiles *passes = g_new0(struct two_pass_percentiles, 1);
	FOR_EACH(const struct row_segment, segment, rows->segments) {
		struct span packed = is_in_subtotal(segment, subtotal) ? segment_timings(segment) : span_of("");
		for (struct timing timing = { 0 }; timings_next_real(&packed, &timing);)
			two_pass_count(passes, timing.duration_ns);
	}
	return passes;
}

void rows_second_pass(struct two_pass_percentiles *passes, const struct row_figures *rows,
		      const struct subtotal *subtotal, const double *percents, size_t count, int64_t *percentiles_ns)
{
	two_pass_begin_second_pass(passes, percents, count);
	FOR_EACH(const struct row_segment, segment, rows->segments) {
		struct span packed = is_in_subtotal(segment, subtotal) ? segment_timings(segment) : span_of("");
		for (struct timing timing = { 0 }; timings_next_real(&packed, &timing);)
			two_pass_keep(passes, timing.duration_ns);
	}
	two_pass_finish(passes, percentiles_ns);
}

static void finish_usual_percentiles(struct two_pass_percentiles *passes, const struct row_figures *rows,
				     const struct subtotal *subtotal, int64_t percentiles_ns[PERCENTILE_COUNT])
{
	double percents[PERCENTILE_COUNT];
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		percents[i] = percentile_infos[i].percent;
	rows_second_pass(passes, rows, subtotal, percents, PERCENTILE_COUNT, percentiles_ns);
}

bool subtotal_exact_percentiles(const struct app *app, const struct subtotal *subtotal,
				int64_t percentiles_ns[PERCENTILE_COUNT])
{
	if (app->stored) {
		memcpy(percentiles_ns, subtotal->stored_percentiles_ns, sizeof subtotal->stored_percentiles_ns);
		return subtotal->has_stored_percentiles;
	}
	int64_t frames = 0;
	FOR_EACH(const struct row_segment, segment, app->rows.segments)
		frames += is_in_subtotal(segment, subtotal) ? segment->frames : 0;
	if (!frames || (app->basis == BASIS_DEVICE && frames != subtotal->frames))
		return false;
	g_autofree struct two_pass_percentiles *passes = rows_first_pass(&app->rows, subtotal);
	finish_usual_percentiles(passes, &app->rows, subtotal, percentiles_ns);
	return passes->total > 0;
}

static void choose_plan(struct row_figures *rows)
{
	const struct row_segment *segments = (void *)rows->segments->data;
	int64_t most_frames = 0;
	int64_t frames = 0;
	rows->plan = segments[0].track->plan;
	for (guint i = 0; i < rows->segments->len; i++) {
		const struct track *track = segments[i].track;
		frames = segments[i].frames + (i && track == segments[i - 1].track ? frames : 0);
		if (frames > most_frames) {
			most_frames = frames;
			rows->plan = track->plan;
		}
	}
}

static void count_and_rank(struct row_figures *rows, struct two_pass_percentiles *passes)
{
	int64_t least_worst_ns = -1;
	FOR_EACH(struct row_segment, segment, rows->segments) {
		struct span packed = segment_timings(segment);
		int64_t frames = 0;
		for (struct timing timing = { 0 }; timings_next(&packed, &timing); frames++) {
			if (!is_real_duration(timing.duration_ns))
				continue;
			two_pass_count(passes, timing.duration_ns);
			if (timing.duration_ns > least_worst_ns)
				least_worst_ns = rank_worst_frame(rows, segment, timing);
		}
		segment->frames = frames;
		rows->frames += frames;
	}
}

static void measure_durations(struct row_figures *rows)
{
	g_autofree struct two_pass_percentiles *passes = g_new0(struct two_pass_percentiles, 1);
	count_and_rank(rows, passes);
	finish_usual_percentiles(passes, rows, NULL, rows->percentiles_ns);
}

void finish_rows(struct app *app)
{
	struct row_figures *rows = &app->rows;
	if (!rows->kind)
		return;
	measure_durations(rows);
	choose_plan(rows);
	bool has_total = app->basis == BASIS_DEVICE && figures_frames(&app->headline) > 0;
	rows->coverage = has_total ? (double)rows->frames / (double)figures_frames(&app->headline) : NAN;
}
