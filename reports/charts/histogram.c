/*
 * The device's histograms. Bars span their buckets' true bounds on a logarithmic time axis, and each change of bucket
 * width is marked. The open-ended first and last buckets stand apart. A handful of frames is drawn as dots.
 */
#include "analyzer/results/series/buckets.h"
#include "analyzer/rules/metrics/metric.h"
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/sheet.h"

#include <math.h>

enum {
	SLOT_WIDTH = 30, /* of an open-ended bucket */
	SLOT_GAP = 20,
	WIDTH_LABELS_HEIGHT = 20,
	COUNT_HEIGHT = 18, /* over a bar */
	BODY_HEIGHT = 400,
};

struct view {
	const struct app *app;
	enum histogram_kind kind;
	const struct bucket_scale *scale;
	const struct histogram *histogram;
	struct histogram janky; /* as far as rows tell */
	struct bucket_extent extent;
	bool has_dots;
	struct plot plot;
};

static bool is_open_ended(const struct view *view, int bucket)
{
	return bucket == 0 || bucket == view->scale->count - 1;
}

static int bucket_width_ms(const struct view *view, int bucket)
{
	return view->scale->low_ms(bucket + 1) - view->scale->low_ms(bucket);
}

/* The bucket's whole column. */
static struct box column_of(const struct view *view, int bucket)
{
	struct box box = view->plot.area;
	if (bucket == 0) {
		box.right = box.left + SLOT_WIDTH;
	} else if (is_open_ended(view, bucket)) {
		box.left = box.right - SLOT_WIDTH;
	} else {
		box.left = scale_px(&view->plot.x, view->scale->low_ms(bucket));
		box.right = scale_px(&view->plot.x, view->scale->low_ms(bucket + 1));
	}
	return box;
}

static bool is_exact(const struct view *view)
{
	return view->kind != HISTOGRAM_GPU && app_has_exact_percentiles(view->app);
}

static struct phrase percentile_text(const struct view *view, enum percentile percentile)
{
	if (is_exact(view))
		return phrase_printf("%s ms", phrase_ms(view->app->rows.percentiles_ns[percentile]).text);
	return bucket_percentile(&view->app->headline, view->kind, percentile);
}

static struct phrase slowest_text(const struct view *view)
{
	/* A row whose fence was pending is in the histogram and has no duration. */
	int bucket = histogram_slowest_bucket(view->histogram);
	int64_t slowest_ns = view->app->rows.worst[0].timing.duration_ns;
	return is_exact(view) && slowest_ns >= view->scale->low_ms(bucket) * NS_PER_MS
		       ? phrase_ms(slowest_ns)
		       : bucket_range(view->kind, bucket);
}

static struct phrase finding(const struct view *view)
{
	const struct figures *headline = &view->app->headline;
	struct phrase slowest = slowest_text(view);
	struct phrase lead = phrase_printf("%s janky,", janky_share(headline).text);
	if (view->kind == HISTOGRAM_GPU)
		lead = phrase_printf("GPU time:");
	else if (!is_known(figures_janky(headline)))
		lead = phrase_printf("%s:", duration_title(view->app).text);
	else if (view->has_dots || (figures_janky(headline) && figures_janky_pct(headline) < 0.01))
		lead = phrase_printf("%s of %s janky,", phrase_count(figures_janky(headline)).text,
				     phrase_plural(figures_judged(headline), "frame").text);
	if (view->has_dots || !is_known(headline->percentiles_ms[view->kind][PERCENTILE_90]))
		return phrase_printf("%s slowest %s ms", lead.text, slowest.text);
	return phrase_printf("%s p90 %s, p99 %s", lead.text, percentile_text(view, PERCENTILE_90).text,
			     percentile_text(view, PERCENTILE_99).text);
}

static void write_note(GString *note, const struct view *view)
{
	const struct app *app = view->app;
	int64_t frames = histogram_sum(view->histogram);
	bool knows_rule =
		app_jank_rule(app) != RULE_UNKNOWN || app->rows.kind || source_infos[app->key.source].janky_meaning;
	if (view->kind != HISTOGRAM_GPU && figures_janky(&app->headline) > 0 && knows_rule)
		note_add(note, "Janky frames %s.", janky_meaning(app));
	if (frames != figures_frames(&app->headline))
		note_add(note, "The histogram holds %s%s.", phrase_plural(frames, "frame").text,
			 figures_untimed(&app->headline) ? "; the others have no true duration" : "");
	if (view->has_dots)
		note_add(note, "One dot is one frame; there are too few for percentiles.");
	else
		note_add(note, "Percentiles are %s%s%s.",
			 is_exact(view)                ? "exact"
			 : view->kind == HISTOGRAM_GPU ? "rounded up"
						       : "rounded",
			 app->basis == BASIS_DEVICE && !is_exact(view) ? ", as the phone prints them" : "",
			 is_thin_percentile(99, frames) ? "; a dashed one has under 5 frames beyond it" : "");
	int widest = MIN(histogram_slowest_bucket(view->histogram), view->scale->count - 2);
	if (!view->has_dots && widest > 0 && bucket_width_ms(view, widest) > bucket_width_ms(view, 1))
		note_add(note, "Wider buckets hold more frames, so a step at a change of width is no peak.");
	note_add_headline_cautions(note, app);
}

static struct box begin_sheet(struct canvas *canvas, const struct view *view)
{
	const struct app *app = view->app;
	g_autofree char *subject = subject_caption(app);
	g_autofree char *basis = headline_caption(app);
	g_autoptr(GString) note = g_string_new(NULL);
	write_note(note, view);
	int64_t known_janky = histogram_sum(&view->janky);
	struct phrase janky_label =
		known_janky == figures_janky(&app->headline)
			? phrase_printf("janky (%s)", phrase_count(known_janky).text)
			: phrase_printf("janky among those in detail (%s)", phrase_count(known_janky).text);
	enum swatch swatch = view->has_dots ? SWATCH_MARKER : SWATCH_BOX;
	const struct legend_entry legend[] = {
		{ view->has_dots ? "frame" : "all frames", swatch, { view->has_dots ? COLOR_DATA_DARK : COLOR_DATA } },
		{ janky_label.text, swatch, { COLOR_JANK }, MARKER_TRIANGLE },
	};
	return sheet_begin(canvas, &(struct sheet){ finding(view).text, subject, basis, legend, known_janky ? 2 : 0,
						    note->str, view->has_dots ? BODY_HEIGHT * 0.75 : BODY_HEIGHT });
}

static void lay_out(struct view *view, struct canvas *canvas, struct box body, const char *time_title)
{
	const struct bucket_scale *scale = view->scale;
	int last = scale->count - 1;
	double interval_ms = refresh_line_of(view->app).interval_ms;
	double low_ms = fmax(scale->low_ms(1),
			     floor(fmin(scale->low_ms(view->extent.fastest_closed_bucket) * 0.75, interval_ms / 3)));
	double needed_ms = fmax(scale->low_ms(MIN(view->extent.slowest_closed_bucket + 1, last)),
				fmax(interval_ms * 1.15, low_ms * 2));
	struct axis x = {
		.kind = SCALE_DURATION,
		.low = low_ms,
		.high = view->extent.has_overflow ? scale->low_ms(last) : fmin(needed_ms * 1.12, scale->low_ms(last)),
		.title = time_title,
		.low_inset = SLOT_WIDTH + SLOT_GAP,
		.high_inset = view->extent.has_overflow ? SLOT_WIDTH + SLOT_GAP : 0,
	};
	double most = (double)view->extent.most_frames;
	struct axis y = { SCALE_COUNT, 0.5, fmax(most * 1.5, 3), "Frames per bucket (log)" };
	if (view->has_dots)
		y = (struct axis){ SCALE_WHOLE, 0.3, fmax(most, 3) + 0.5, "Frames per bucket" };
	y.high_inset += WIDTH_LABELS_HEIGHT;
	body.top += FLAGS_HEIGHT;
	view->plot = plot_in(canvas, body, x, y);
}

/* Calls `visit` for each run of equally wide buckets that is in view. */
static void each_width_zone(const struct view *view, void (*visit)(const struct view *, struct box, int, int))
{
	int last = view->scale->count - 1;
	for (int first = 1, end = 1, zone = 0; first < last && view->scale->low_ms(first) < view->plot.x.high;
	     first = end) {
		while (end < last && bucket_width_ms(view, end) == bucket_width_ms(view, first))
			end++;
		struct box box = column_of(view, first);
		box.right = column_of(view, end - 1).right;
		visit(view, box, bucket_width_ms(view, first), zone++);
	}
}

static void shade_zone(const struct view *view, struct box box, G_GNUC_UNUSED int width_ms, int zone)
{
	if (zone % 2)
		canvas_box(view->plot.canvas, box, COLOR_SHADE);
}

static void label_zone(const struct view *view, struct box box, int width_ms, G_GNUC_UNUSED int zone)
{
	const struct phrase labels[] = { phrase_printf("%d ms buckets", width_ms),
					 phrase_printf("%d ms wide", width_ms), phrase_printf("%d ms", width_ms) };
	for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
		double slack = box_width(box) - text_length(labels[i].text, FONT_SMALL);
		for (int shift = 5; shift < slack; shift += 4)
			if (text_try(view->plot.canvas, (struct point){ box.left + shift, box.top + 11 },
				     labels[i].text, (struct text_style){ FONT_SMALL, COLOR_MUTED }))
				return;
	}
}

static void label_slot(const struct view *view, int bucket)
{
	struct box column = column_of(view, bucket);
	double y = column.bottom + 0.5;
	canvas_line(view->plot.canvas, (struct point){ column.left, y }, (struct point){ column.right, y },
		    (struct pen){ COLOR_AXIS, 1 });
	text_try(view->plot.canvas, (struct point){ box_center(column).x, column.bottom + 15 },
		 bucket_range(view->kind, bucket).text, (struct text_style){ FONT_SMALL, COLOR_MUTED, ANCHOR_CENTER });
}

static struct box bar_of(const struct view *view, int bucket, int64_t frames)
{
	struct box bar = column_of(view, bucket);
	bar.top = scale_px(&view->plot.y, (double)frames) - (view->has_dots ? 5 : 0);
	bar.right -= box_width(bar) >= 4;
	return bar;
}

static void draw_bucket(const struct view *view, int bucket)
{
	struct canvas *canvas = view->plot.canvas;
	int64_t frames = view->histogram->frames[bucket];
	int64_t janky = MIN(view->janky.frames[bucket], frames);
	struct box bar = bar_of(view, bucket, frames);
	canvas_reserve(canvas, bar);
	for (int64_t i = 0; view->has_dots && i < frames; i++)
		canvas_marker(canvas, (struct point){ box_center(bar).x, scale_px(&view->plot.y, (double)i + 1) },
			      i < janky ? MARKER_TRIANGLE : MARKER_CIRCLE, 4.5,
			      i < janky ? COLOR_JANK : COLOR_DATA_DARK);
	if (!view->has_dots)
		canvas_box(canvas, bar, COLOR_DATA);
	if (!view->has_dots && janky)
		canvas_box(canvas, bar_of(view, bucket, janky), COLOR_JANK);
}

static size_t add_percentile_flags(const struct view *view, struct flag *flags)
{
	static const enum percentile marked[] = { PERCENTILE_50, PERCENTILE_90, PERCENTILE_99 };
	size_t count = 0;
	for (size_t i = 0; i < G_N_ELEMENTS(marked); i++) {
		int bucket = bucket_of_label(view->kind, view->app->headline.percentiles_ms[view->kind][marked[i]]);
		int percent = percentile_infos[marked[i]].percent;
		if (bucket < 0)
			continue;
		double at_ms = is_exact(view) ? ns_to_ms(view->app->rows.percentiles_ns[marked[i]])
					      : view->scale->label_ms(bucket);
		while (is_exact(view) && bucket > 0 && view->scale->low_ms(bucket) > at_ms)
			bucket--;
		bool is_thin = is_thin_percentile(percent, histogram_sum(view->histogram));
		double x_px = is_open_ended(view, bucket) ? box_center(column_of(view, bucket)).x
							  : scale_px(&view->plot.x, at_ms);
		struct flag flag = { x_px,
				     phrase_printf("p%d", percent),
				     percentile_text(view, marked[i]),
				     { COLOR_INK, 1, is_thin ? DASH_SHORT : DASH_NONE },
				     bar_of(view, bucket, MAX(view->histogram->frames[bucket], 1)).top };
		if (count && flags[count - 1].x_px == flag.x_px && is_exact(view) && is_open_ended(view, bucket))
			count--; /* two exact values in one open bucket have one place; the higher is shown */
		else if (count && flags[count - 1].x_px == flag.x_px)
			flag.name = phrase_printf("%s = p%d", flags[--count].name.text, percent);
		flags[count++] = flag;
	}
	return count;
}

static void draw_flags(const struct view *view)
{
	const struct scale *x = &view->plot.x;
	struct refresh_line refresh = refresh_line_of(view->app);
	struct flag flags[MAX_FLAGS];
	size_t count = 0;
	if (refresh.interval_ms >= x->low && refresh.interval_ms <= x->high)
		flags[count++] =
			(struct flag){ scale_px(x, refresh.interval_ms), refresh.interval, refresh.rate, refresh.pen };
	if (!view->has_dots)
		count += add_percentile_flags(view, flags + count);
	int slowest = histogram_slowest_bucket(view->histogram);
	struct box bar = bar_of(view, slowest, view->histogram->frames[slowest]);
	/* On a wide bar the line stands aside, and leaves room for the count and for the label of the width. */
	bool is_wide = box_width(bar) > 50 && !view->has_dots;
	flags[count++] = (struct flag){ is_wide ? bar.right - 6 : box_center(bar).x,
					phrase_printf("slowest"),
					phrase_printf("%s ms", slowest_text(view).text),
					{ COLOR_MUTED, 1 },
					bar.top - (view->has_dots || is_wide ? 1 : COUNT_HEIGHT) };
	int64_t frozen = view->kind == HISTOGRAM_FRAME ? figures_frozen(&view->app->headline) : 0;
	if (frozen > 0)
		flags[count++] = (struct flag){ scale_px(x, FROZEN_FRAME_MS),
						phrase_printf("%d ms", FROZEN_FRAME_MS),
						phrase_printf("%s frozen", phrase_count(frozen).text),
						{ COLOR_JANK, 1 } };
	label_flags(&view->plot, flags, count);
}

static bool is_isolated(const struct view *view, int bucket)
{
	const int64_t *frames = view->histogram->frames;
	return is_open_ended(view, bucket) || !frames[bucket - 1] || !frames[bucket + 1] ||
	       bucket_width_ms(view, bucket) > 8 * bucket_width_ms(view, bucket - 1);
}

static void label_tail(const struct view *view)
{
	int slowest = histogram_slowest_bucket(view->histogram);
	double interval_ms = refresh_line_of(view->app).interval_ms;
	for (int bucket = slowest; bucket >= 0 && !view->has_dots; bucket--) {
		int64_t frames = view->histogram->frames[bucket];
		struct box bar = bar_of(view, bucket, frames);
		if (frames &&
		    (bucket == slowest || (view->scale->low_ms(bucket) >= interval_ms && is_isolated(view, bucket))))
			text_try(view->plot.canvas, (struct point){ box_center(bar).x, bar.top - COUNT_HEIGHT / 2.0 },
				 phrase_count(frames).text,
				 (struct text_style){ FONT_SMALL, COLOR_INK, ANCHOR_CENTER });
	}
}

static void draw(struct canvas *canvas, const struct chart *chart, enum histogram_kind kind, struct phrase time_title)
{
	const struct app *app = chart->app;
	struct view view = { app, kind, &bucket_scales[kind], &app->headline.profile.histograms[kind] };
	view.has_dots = histogram_sum(view.histogram) < FEW_FRAMES;
	view.extent = bucket_extent_of(chart->report, app, kind);
	if (kind != HISTOGRAM_GPU)
		count_janky_rows(&app->rows, kind, &view.janky);
	lay_out(&view, canvas, begin_sheet(canvas, &view), time_title.text);

	each_width_zone(&view, shade_zone);
	label_slot(&view, 0);
	if (view.extent.has_overflow)
		label_slot(&view, view.scale->count - 1);
	plot_draw_axes(&view.plot);
	for (int bucket = 0; bucket < view.scale->count; bucket++)
		if (view.histogram->frames[bucket] > 0)
			draw_bucket(&view, bucket);
	draw_flags(&view);
	each_width_zone(&view, label_zone);
	label_tail(&view);
}

static bool has_durations(const struct chart *chart)
{
	return histogram_sum(&chart->app->headline.profile.histograms[figures_histogram_kind(&chart->app->headline)]) >
	       0;
}

static void draw_durations(struct canvas *canvas, const struct chart *chart)
{
	draw(canvas, chart, figures_histogram_kind(&chart->app->headline), duration_axis_title(chart->app));
}

static bool has_gpu_times(const struct chart *chart)
{
	return histogram_sum(&chart->app->headline.profile.histograms[HISTOGRAM_GPU]) > 0;
}

static void draw_gpu_times(struct canvas *canvas, const struct chart *chart)
{
	draw(canvas, chart, HISTOGRAM_GPU, phrase_printf("GPU time (ms, log scale)"));
}

const struct chart_kind histogram_chart = {
	"histogram", "frames, with a histogram (Android 7 and later) or rows", SCOPE_APP, has_durations, draw_durations,
};

const struct chart_kind gpu_chart = {
	"gpu", "a GPU histogram, which Android prints from version 11", SCOPE_APP, has_gpu_times, draw_gpu_times,
};
