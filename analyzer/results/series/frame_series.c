#include "analyzer/results/series/frame_series.h"

#include "analyzer/results/frames/why.h"
#include "analyzer/rules/diagnosis/losses.h"
#include "analyzer/rules/stats/quantile.h"
#include "analyzer/store/frames.h"

/* A frame takes about 5 bytes of a page, and its details about 40. */
enum {
	MAX_FRAMES = 1200000,
	MAX_DETAILED_FRAMES = 30000,
	LEAST_DETAILED_FRAMES = 20, /* of an entry, however small its share */
	USUAL_SAMPLE_FRAMES = 20000,
	US_PER_S = 1000000,
};

struct builder {
	struct frame_series *series;
	struct store *store;
	int64_t stride;
	int64_t least_detailed_rank;
	int64_t details_of_that_rank; /* that may still be given */
	struct losses losses;
	GArray *rows; /* of struct frame: the current segment's, after `earlier_rows` of the one before */
	guint earlier_rows;

	/* These start afresh with each session. */
	const struct session *session;
	int64_t number;
	guint open_group; /* 1 + the index of the frame that stands for the latest ordinary ones, or 0 */
	enum culprit culprit_before;
};

struct series_limits series_limits_for(int64_t frames)
{
	return (struct series_limits){ MAX(frames - 1, 0) / MAX_FRAMES + 1,
				       MAX_DETAILED_FRAMES / (double)MAX(frames, MAX_DETAILED_FRAMES) };
}

static int64_t rank_of(int64_t duration_ns, bool is_janky)
{
	return clamp_to_real(duration_ns) + (is_janky ? LONGEST_REAL_FRAME_NS + 1 : 0);
}

static void ration_details(struct builder *builder, double share)
{
	const struct row_figures *rows = &builder->series->app->rows;
	int64_t wanted = MAX((int64_t)(share * (double)rows->frames), LEAST_DETAILED_FRAMES);
	builder->least_detailed_rank = -1;
	if (wanted >= rows->frames)
		return;
	g_autofree int64_t *ranks = g_new(int64_t, (size_t)rows->frames);
	size_t count = 0;
	FOR_EACH(const struct row_segment, segment, rows->segments) {
		struct span packed = segment_timings(segment);
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);)
			ranks[count++] = rank_of(timing.duration_ns, timing.is_janky);
	}
	builder->least_detailed_rank = value_at_place(ranks, count, (struct rank_place){ count - (size_t)wanted });
	builder->details_of_that_rank = wanted;
	for (size_t i = 0; i < count; i++)
		builder->details_of_that_rank -= ranks[i] > builder->least_detailed_rank;
}

/* A frame may have waited for the rows just before it, so those of the window's previous segment are kept. */
static void load_segment(struct builder *builder, const struct row_segment *segment, const struct row_segment *before)
{
	const guint wanted = 4;
	bool continues = before && before->track == segment->track &&
			 (before->dump == segment->dump || !segment->dump->lost_frames);
	builder->earlier_rows = continues ? MIN(builder->rows->len, wanted) : 0;
	if (builder->rows->len)
		g_array_remove_range(builder->rows, 0, builder->rows->len - builder->earlier_rows);
	store_load_frames(builder->store, segment->track, segment->keys, SIZE_MAX, builder->rows);
}

static struct judged_row judged_row_at(const struct builder *builder, guint index)
{
	const struct frame *rows = (void *)builder->rows->data;
	return (struct judged_row){ culprit_times_of(builder->series->app->rows.kind, rows, index),
				    rows[index].duration_ns, rows[index].verdict == FRAME_JANKY, index > 0 };
}

/* Takes the usual time of each culprit from segments that are spread over the entry. */
static void learn_usual_times(struct builder *builder)
{
	const struct row_figures *rows = &builder->series->app->rows;
	g_autoptr(GArray) sample = g_array_new(false, false, sizeof(struct judged_row));
	guint step = (guint)(rows->frames / USUAL_SAMPLE_FRAMES) + 1;
	for (guint s = 0; s < rows->segments->len; s += step) {
		const struct row_segment *segment = &g_array_index(rows->segments, struct row_segment, s);
		load_segment(builder, segment, s && step == 1 ? segment - 1 : NULL);
		for (guint i = builder->earlier_rows; i < builder->rows->len; i++) {
			struct judged_row row = judged_row_at(builder, i);
			if (frame_is_counted(&g_array_index(builder->rows, struct frame, i)))
				g_array_append_val(sample, row);
		}
	}
	builder->losses = losses_of((void *)sample->data, sample->len);
}

static guint culprit_bit(struct builder *builder, guint index, bool is_janky)
{
	struct judged_row row = is_janky ? judged_row_at(builder, index) : (struct judged_row){ 0 };
	enum culprit culprit = next_culprit(&row, &builder->losses, &builder->culprit_before);
	return culprit == CULPRIT_COUNT ? 0 : 1U << culprit;
}

static guint add_detail(struct builder *builder, const struct row_segment *segment, const struct frame *row,
			int64_t overrun_ns)
{
	const struct frame_kind *kind = segment->track->kind;
	int64_t first_line = segment->dump->line;
	struct frame_detail detail = { segment, is_known(first_line) ? first_line + row->line_offset : UNKNOWN,
				       overrun_ns };
	for (int stage = 0; stage < kind->stage_count; stage++) {
		int64_t time_ns = kind->stage_ns(row, stage);
		detail.stages_ns[stage] = time_ns >= 0 && is_real_duration(time_ns) ? time_ns : UNKNOWN;
	}
	return g_array_append_val(builder->series->details, detail)->len;
}

/* An ordinary frame joins the group before it while that has room. The slowest of a group stands for it. */
static void keep_frame(struct builder *builder, struct series_frame frame)
{
	struct frame_series *series = builder->series;
	bool is_ordinary = !frame.is_janky && !frame.detail && is_known(frame.duration_ns) &&
			   frame.duration_ns <= series->app->rows.percentiles_ns[PERCENTILE_99];
	struct series_frame *group = builder->open_group ? series_frame_at(series, builder->open_group - 1) : NULL;
	if (is_ordinary && group && group->stands_for < builder->stride && group->has_verdict == frame.has_verdict) {
		frame.stands_for = ++group->stands_for;
		if (frame.duration_ns > group->duration_ns)
			*group = frame;
		return;
	}
	g_array_append_val(series->frames, frame);
	if (is_ordinary)
		builder->open_group = series->frames->len;
}

static void add_row(struct builder *builder, const struct row_segment *segment, guint index)
{
	const struct app *app = builder->series->app;
	const struct frame_kind *kind = app->rows.kind;
	const struct frame *row = &g_array_index(builder->rows, struct frame, index);
	struct frame_measures measures = frame_measures_of(kind, &segment->track->plan, row);
	bool is_timed = is_real_duration(row->duration_ns) && !measures_lack_duration(&measures);
	struct series_frame frame = {
		.position_us = builder->session->has_times
				       ? wrapping_sub(row->cells[kind->start_cell], segment->zero_ns) / NS_PER_US
				       : ++builder->number * US_PER_S,
		.duration_ns = is_timed ? row->duration_ns : UNKNOWN,
		.trace_ns = app->why ? trace_time_ns(kind, row) : UNKNOWN,
		.stands_for = 1,
		.is_janky = row->verdict == FRAME_JANKY,
		.has_verdict = !measures.lacks[LACKS_VERDICT] && is_known(figures_janky(&app->rows.replay)),
	};
	if (kind->stage_count)
		frame.causes = culprit_bit(builder, index, frame.is_janky);
	int64_t rank = rank_of(is_timed ? row->duration_ns : UNTIMED_NS, frame.is_janky);
	if (rank > builder->least_detailed_rank ||
	    (rank == builder->least_detailed_rank && builder->details_of_that_rank-- > 0))
		frame.detail = add_detail(builder, segment, row, is_timed ? measures.overrun_ns : UNKNOWN);
	keep_frame(builder, frame);
}

static int by_position(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
	return compare_i64(((const struct series_frame *)a)->position_us,
			   ((const struct series_frame *)b)->position_us);
}

static void add_session(struct builder *builder, const struct session *session)
{
	struct frame_series *series = builder->series;
	guint first = series->frames->len;
	const struct row_segment *before = NULL;
	builder->session = session;
	builder->number = 0;
	builder->culprit_before = CULPRIT_COUNT;
	FOR_EACH_POINTER(const struct row_segment, segment, session->segments) {
		load_segment(builder, segment, before);
		if (!builder->earlier_rows)
			builder->open_group = 0;
		for (guint i = builder->earlier_rows; i < builder->rows->len; i++)
			if (frame_is_counted(&g_array_index(builder->rows, struct frame, i)))
				add_row(builder, segment, i);
		before = segment;
	}
	g_qsort_with_data(series_frame_at(series, first), (int)(series->frames->len - first),
			  sizeof(struct series_frame), by_position, NULL);
	g_array_append_val(series->ends, series->frames->len);
}

struct frame_series frame_series_of(const struct report *report, const struct app *app, struct series_limits limits)
{
	struct frame_series series = {
		app,
		sessions_of(app, report),
		g_array_new(false, false, sizeof(guint)),
		g_array_new(false, false, sizeof(struct series_frame)),
		g_array_new(false, false, sizeof(struct frame_detail)),
	};
	g_autoptr(GArray) rows = g_array_new(false, false, sizeof(struct frame));
	struct builder builder = { &series, report->catalog->store, limits.stride, .rows = rows };
	ration_details(&builder, limits.detailed_share);
	if (app->rows.kind->stage_count)
		learn_usual_times(&builder);
	FOR_EACH(const struct session, session, series.sessions)
		add_session(&builder, session);
	return series;
}

void frame_series_clear(struct frame_series *series)
{
	g_array_unref(series->sessions);
	g_array_unref(series->ends);
	g_array_unref(series->frames);
	g_array_unref(series->details);
}
