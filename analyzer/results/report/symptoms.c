#include "analyzer/results/report/symptoms.h"

#include "analyzer/results/report/stored_entry.h"
#include "analyzer/rules/jank/refresh.h"
#include "analyzer/store/frames.h"

enum {
	MAX_TIMINGS = 32768,       /* of an entry, shared among its windows */
	MIN_WINDOW_TIMINGS = 2048, /* but a window gets this many, so that its first seconds are whole */
	WINDOW_BLOCKS = 4,
	MAX_STAGE_ROWS = 2048,
};

static const struct row_segment *segment_at(const struct row_figures *rows, guint index)
{
	return &g_array_index(rows->segments, struct row_segment, index);
}

static bool share_window_and_test(const struct row_segment *a, const struct row_segment *b)
{
	return a->track == b->track && a->zero_ns == b->zero_ns &&
	       (a->capture == b->capture || labels_compare(&a->capture->labels, &b->capture->labels) == 0);
}

static guint window_end(const struct row_figures *rows, guint first)
{
	guint end = first + 1;
	while (end < rows->segments->len && share_window_and_test(segment_at(rows, end - 1), segment_at(rows, end)))
		end++;
	return end;
}

/* `long_ns` is known where durations are intervals on screen, which are timed by their ends and have no verdict. */
static void append_timings(GArray *timings, const struct row_segment *segment, int64_t long_ns)
{
	guint count = timings->len;
	g_array_set_size(timings, count + (guint)segment->frames);
	struct span packed = segment_timings(segment);
	for (struct timing timing = { 0 }; count < timings->len && timings_next(&packed, &timing);) {
		struct timing kept = timing;
		if (!is_real_duration(timing.duration_ns) || !is_plausible(timing.start_ns))
			continue;
		if (is_known(long_ns))
			kept = (struct timing){ timing.start_ns - timing.duration_ns, timing.duration_ns,
						timing.duration_ns >= long_ns };
		g_array_index(timings, struct timing, count++) = kept;
	}
	g_array_set_size(timings, count);
}

/* Of a window with more frames it takes equal blocks, of which the first starts it and the last ends it. */
static void add_window(struct pattern_search *search, const struct row_segment *first, const struct row_segment *end,
		       int64_t most_timings, int64_t long_ns)
{
	int64_t frames = 0;
	int64_t polls = 0;
	for (const struct row_segment *segment = first; segment < end; segment++) {
		frames += segment->frames;
		polls += segment > first && segment->dump != segment[-1].dump;
	}
	int64_t block = most_timings / WINDOW_BLOCKS;
	int64_t stride = MAX((frames - block) / (WINDOW_BLOCKS - 1), 1);
	g_autoptr(GArray) timings = g_array_new(false, false, sizeof(struct timing));
	int64_t place = 0;
	for (const struct row_segment *segment = first; segment < end; place += segment++->frames)
		if (frames <= most_timings || place % stride < block)
			append_timings(timings, segment, long_ns);
	int64_t first_poll_ns = first->dump->time_ns;
	int64_t last_poll_ns = end[-1].dump->time_ns;
	struct window_timings window = {
		.frames = (void *)timings->data,
		.count = timings->len,
		.zero_ns = first->zero_ns,
		.poll_ns = polls && is_plausible(first_poll_ns) && is_plausible(last_poll_ns)
				   ? (last_poll_ns - first_poll_ns) / polls
				   : UNKNOWN,
		.iteration = first->capture->labels.values[LABEL_ITERATION],
	};
	pattern_search_add(search, &window);
}

static void find_patterns(const struct app *app, struct symptoms *symptoms)
{
	const struct row_figures *rows = &app->rows;
	int64_t long_ns = UNKNOWN;
	if (source_infos[app->key.source].has_present_intervals)
		long_ns = pacing_of(&app->headline.profile.histograms[HISTOGRAM_PRESENT], symptoms_refresh_ns(symptoms))
				  .long_ns;
	int64_t windows = 0;
	for (guint first = 0; first < rows->segments->len; first = window_end(rows, first))
		windows++;
	struct pattern_search *search = pattern_search_new();
	for (guint first = 0, end = 0; first < rows->segments->len; first = end) {
		const struct row_segment *segment = segment_at(rows, first);
		end = window_end(rows, first);
		if (is_plausible(segment->zero_ns))
			add_window(search, segment, segment + (end - first),
				   MAX(MAX_TIMINGS / windows, MIN_WINDOW_TIMINGS), long_ns);
	}
	pattern_search_finish(search, &symptoms->patterns);
}

/* Reads from the last row of the segment before, since the first frame may have waited for it. */
static void append_rows(GArray *judged, struct store *store, const struct row_figures *rows, guint index,
			bool follows_last_read)
{
	const struct row_segment *segment = segment_at(rows, index);
	guint first = judged->len;
	struct key_range keys = segment->keys;
	if (index && segment[-1].track == segment->track && segment[-1].frames && !segment->dump->lost_frames)
		keys.first = segment[-1].keys.last;
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(store, segment->track, keys, MAX_STAGE_ROWS, loaded);
	const struct frame *frames = (void *)loaded->data;
	for (guint i = 0; i < loaded->len; i++) {
		if (frame_key_compare(frame_key_of(&frames[i]), segment->keys.first) < 0 ||
		    !frame_is_counted(&frames[i]) || !is_real_duration(frames[i].duration_ns))
			continue;
		struct judged_row row = {
			.times = culprit_times_of(rows->kind, frames, i),
			.duration_ns = frames[i].duration_ns,
			.is_janky = frames[i].verdict == FRAME_JANKY,
			.follows_row_before = judged->len > first || follows_last_read,
		};
		g_array_append_val(judged, row);
	}
}

static bool has_jank(const struct row_segment *segment)
{
	struct span packed = segment_timings(segment);
	for (struct timing timing = { 0 }; timings_next(&packed, &timing);)
		if (timing.is_janky)
			return true;
	return false;
}

/*
 * Reads the segments that have janky frames. Where those may be too many, it reads one from each equal part.
 * Without any it reads the middle one, for the usual times.
 */
static struct losses find_losses(const struct row_figures *rows, struct store *store, int64_t janky_rows)
{
	g_autoptr(GArray) judged = g_array_new(false, false, sizeof(struct judged_row));
	int64_t segments = janky_rows ? rows->segments->len : 0;
	int64_t parts = MAX(segments * MAX_STAGE_ROWS / MAX(rows->frames, MAX_STAGE_ROWS), 1);
	parts = janky_rows <= parts ? segments : MIN(parts, segments);
	guint read_end = 0;
	for (int64_t part = 0; part < parts && judged->len < 2 * MAX_STAGE_ROWS; part++) {
		guint index = (guint)(part * segments / parts);
		guint end = (guint)((part + 1) * segments / parts);
		while (index < end && !has_jank(segment_at(rows, index)))
			index++;
		if (index < end) {
			append_rows(judged, store, rows, index, index == read_end);
			read_end = index + 1;
		}
	}
	if (!judged->len && rows->frames && rows->kind->stage_count)
		append_rows(judged, store, rows, rows->segments->len / 2, false);
	return losses_of((void *)judged->data, judged->len);
}

/* Takes the stretches that share the first such cause of the worst one. `cpu` may be NULL. */
static struct starvation find_starvation(const struct app_cpu *cpu)
{
	struct starvation starvation = { 0 };
	for (size_t i = 0; cpu && i < cpu->stretches.count; i++) {
		const struct jank_stretch *stretch = &cpu->stretches.worst[i];
		int cause = g_bit_nth_lsf(stretch->cpu.causes, -1);
		const char *rival = cause == CAUSE_OTHER_PROCESS ? rival_process(stretch, 0)->name : NULL;
		bool is_other = starvation.janky_frames &&
				(cause != (int)starvation.cause || g_strcmp0(rival, starvation.rival) != 0);
		if (cause >= 0 && cause < CAUSE_MAIN_THREAD && !is_other)
			starvation = (struct starvation){ starvation.janky_frames + stretch->janky_frames,
							  (enum jank_cause)cause, rival };
	}
	return starvation;
}

static bool has_causes_of_its_own(const struct app *app)
{
	enum source source = app->key.source;
	return app->why || source == SOURCE_PERFETTO || source == SOURCE_ATRACE || source == SOURCE_MACROBENCHMARK;
}

static struct diagnosis copy_of(struct diagnosis diagnosis)
{
	for (size_t i = 0; i < diagnosis.count; i++)
		diagnosis.findings[i].claim = g_strdup(diagnosis.findings[i].claim);
	return diagnosis;
}

struct diagnosis report_diagnosis(const struct report *report, const struct app *app)
{
	if (app->stored)
		return copy_of(app->stored->diagnosis);
	const struct row_figures *rows = &app->rows;
	const GArray *rates = app->refresh.rates;
	if (has_causes_of_its_own(app) || figures_frames(&app->headline) <= 0)
		return (struct diagnosis){ 0 };
	struct symptoms symptoms = {
		.source = app->key.source,
		.profile = &app->headline.profile,
		.judged_frames = figures_judged(&app->headline),
		.jank_rule = app_jank_rule(app),
		.includes_startup = app->counters.includes_startup,
		.refresh_hz = rates->len ? g_array_index(rates, struct rate_frames, 0).rate_hz : 0,
		.is_refresh_inferred = app->refresh.is_inferred,
		.row_kind = rows->kind,
		.rows = rows->frames,
		.janky_rows = known_or(figures_janky(&rows->replay), 0),
		.median_row_ns = rows->worst_count ? rows->percentiles_ns[PERCENTILE_50] : UNKNOWN,
		.slowest_row_ns = rows->worst_count ? rows->worst[0].timing.duration_ns : UNKNOWN,
		.starvation = find_starvation(cpu_of_app(report->cpu, app)),
	};
	find_patterns(app, &symptoms);
	symptoms.losses = find_losses(rows, report->catalog->store, symptoms.janky_rows);
	return diagnose(&symptoms);
}
