#include "reports/text/app.h"

#include "analyzer/results/frames/cautions.h"
#include "analyzer/results/frames/spread.h"
#include "reports/text/compositor.h"
#include "reports/text/diagnosis.h"
#include "reports/text/figure_table.h"
#include "reports/text/histogram.h"
#include "reports/text/measurements.h"
#include "reports/text/why.h"
#include "reports/wording/frames.h"

#include <math.h>

enum {
	MAX_SUBTOTAL_ROWS = 14,
};

static void write_title(const struct page *page, const struct app *app)
{
	g_autoptr(GPtrArray) parts = app_qualifiers(app);
	g_ptr_array_insert(parts, 0, g_strdup(app_title(app)));
	g_ptr_array_add(parts, g_strdup(source_name(app->key.source)));
	struct phrase rate = refresh_rate(app);
	if (*rate.text)
		g_ptr_array_add(parts, g_strdup(rate.text));
	if (app->subtotal_kind == SUBTOTAL_ITERATION && app->subtotals->len > 1)
		g_ptr_array_add(parts, g_strdup(phrase_plural(app->subtotals->len, "iteration").text));
	g_autofree char *title = join_texts(page_separator(page), parts);
	page_heading(page, "%s", title);
}

static struct phrase time_covered(const struct app *app)
{
	const struct counter_basis *counters = &app->counters;
	if (is_known(counters->span_ns))
		return phrase_printf(" in %s", phrase_duration(counters->span_ns).text);
	if (!is_known(counters->start_unix_ms) || !is_known(counters->end_unix_ms) ||
	    app->key.source == SOURCE_SF_TIMESTATS)
		return phrase_printf("%s", "");
	return phrase_printf(" from %s to %s UTC", phrase_time(counters->start_unix_ms).text,
			     phrase_time(counters->end_unix_ms).text);
}

static struct phrase iteration_spread(const struct app *app)
{
	struct janky_spread spread = janky_spread_of(app);
	if (isnan(spread.lowest_pct))
		return phrase_printf("%s", "");
	struct phrase lowest = phrase_decimal(spread.lowest_pct, 1);
	struct phrase highest = phrase_decimal(spread.highest_pct, 1);
	return strcmp(lowest.text, highest.text) == 0
		       ? phrase_printf(" (%s%% in each iteration)", lowest.text)
		       : phrase_printf(" (%s to %s%% by iteration)", lowest.text, highest.text);
}

static struct phrase frozen_finding(const struct figures *headline)
{
	int64_t frozen = figures_frozen(headline);
	if (frozen > 0)
		return phrase_printf(" %s frozen (%d ms or more).", phrase_count(frozen).text, FROZEN_FRAME_MS);
	if (frozen == 0 && figures_untimed(headline))
		return phrase_printf(" None of the %s with a duration is frozen.",
				     phrase_count(headline->histogram_frames).text);
	return frozen ? phrase_printf("%s", "") : phrase_printf(" None frozen (%d ms or more).", FROZEN_FRAME_MS);
}

static void write_finding(const struct page *page, const struct app *app)
{
	const struct figures *headline = &app->headline;
	const struct source_info *source = &source_infos[app->key.source];
	struct phrase frozen_text = frozen_finding(headline);
	if (source->has_present_intervals && figures_frames(headline) > 0)
		write_intervals_finding(page, app);
	if (is_known(figures_janky(headline)) || !source->no_jank_reason)
		page_paragraph(page, 0, "%s janky: %s of %s%s %s%s.%s", janky_share(headline).text,
			       phrase_count(figures_janky(headline)).text,
			       phrase_plural(figures_judged(headline), "frame").text, time_covered(app).text,
			       janky_meaning(app), iteration_spread(app).text, frozen_text.text);
	else if (source->has_present_intervals)
		page_paragraph(page, 0, "Jank not measured: %s.", source->no_jank_reason);
	else
		page_paragraph(page, 0, "%s. Jank not measured: %s.%s",
			       phrase_plural(figures_frames(headline), "frame").text, no_jank_reason(app),
			       frozen_text.text);
}

/* timestats keeps the jank of untracked layers under the name `none`. */
static void write_idle_layer(const struct page *page, const struct app *app)
{
	page_paragraph(page, 0, "n/a: SurfaceFlinger counted no present intervals.");
	if (figures_judged(&app->headline) > 0)
		write_finding(page, app);
	write_timeline_text(page, app);
}

static void write_no_frames(const struct page *page, const struct app *app)
{
	if (app->key.source == SOURCE_LOG)
		page_paragraph(page, 0, "This test has figures from logs and dumps, and no frames.");
	else if (app->measurements->len && app->basis == BASIS_FRAMES)
		page_paragraph(page, 0,
			       "This benchmark has measurements, and no single frames; FrameTimingMetric gives those.");
	else if (app->key.source == SOURCE_SF_TIMESTATS)
		write_idle_layer(page, app);
	else if (app->key.source == SOURCE_SF_LATENCY)
		page_paragraph(page, 0, "n/a: no poll holds two frames in a row, so there is no present interval.");
	else if (app->basis == BASIS_FRAMES)
		page_paragraph(page, 0, "n/a: no frame in these captures had finished.");
	else
		page_paragraph(page, 0, "n/a: the phone counted no frames%s.", time_covered(app).text);
	if (app->basis == BASIS_DEVICE && !source_infos[app->key.source].has_present_intervals)
		page_paragraph(page, PAGE_INDENT, "%s", own_surface_advice(app));
}

static void add_histogram_row(struct table *table, const char *name, const struct figures *figures,
			      enum histogram_kind kind, const char *remark)
{
	const struct histogram *histogram = &figures->profile.histograms[kind];
	table_cell(table, name);
	table_cell(table,
		   phrase_count(kind == HISTOGRAM_GPU ? histogram_sum(histogram) : figures_frames(figures)).text);
	for (enum percentile i = 0; i < PERCENTILE_COUNT; i++)
		table_cell(table, percentile_label(figures, kind, i).text);
	table_cell(table, bucket_range(kind, histogram_slowest_bucket(histogram)).text);
	table_cell(table, remark);
}

/* The remarks are short, so that a terminal of 80 columns shows them whole. */
static const char *counters_remark(const struct app *app)
{
	const struct figures *headline = &app->headline;
	if (app->basis == BASIS_FRAMES)
		return "rounded as on the phone";
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		if (!is_known(headline->percentiles_ms[HISTOGRAM_FRAME][i]) &&
		    is_known(headline->printed_ranges[i].lowest_ms))
			return "range of those printed";
	return "rounded by the phone";
}

static struct phrase rows_remark(const struct app *app)
{
	const struct row_figures *rows = &app->rows;
	const int64_t *verdicts = rows->verdicts;
	if (app->key.source != SOURCE_GFXINFO)
		return phrase_printf("exact");
	if (app_has_excess_rows(app))
		return phrase_printf("exact; more than counted");
	if (!app_has_exact_percentiles(app))
		return phrase_printf("exact; %s of frames",
				     phrase_percent(rows->frames, figures_frames(&app->headline)).text);
	bool all_match = verdicts[VERDICT_MATCH] && !verdicts[VERDICT_DIFFERS] && !verdicts[VERDICT_PARTIAL];
	return phrase_printf("exact%s", all_match ? "; matches the phone" : "");
}

static void write_percentiles(const struct page *page, const struct app *app)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "Time, ms", ALIGN_LEFT);
	table_column(table, "frames", ALIGN_RIGHT);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		table_column(table, phrase_printf("p%d", percentile_infos[i].percent).text, ALIGN_RIGHT);
	table_column(table, "slowest", ALIGN_RIGHT);
	table_column(table, "", ALIGN_LEFT);

	/* Only gfxinfo has both counters and rows to tell apart; the other sources name what they measure. */
	const char *duration_name = source_infos[app->key.source].duration_name;
	bool is_gfxinfo = app->key.source == SOURCE_GFXINFO;
	if (app->key.source == SOURCE_SF_TIMESTATS)
		add_histogram_row(table, duration_name, &app->headline, HISTOGRAM_PRESENT, "rounded by the phone");
	else if (app->basis == BASIS_DEVICE || is_gfxinfo)
		add_histogram_row(table, "all frames", &app->headline, HISTOGRAM_FRAME, counters_remark(app));
	if (app->rows.worst_count) {
		table_cell(table, is_gfxinfo ? "in detail" : duration_name);
		table_cell(table, phrase_count(app->rows.frames - figures_untimed(&app->rows.replay)).text);
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			table_cell(table, phrase_ms(app->rows.percentiles_ns[i]).text);
		table_cell(table, phrase_ms(app->rows.worst[0].timing.duration_ns).text);
		table_cell(table, rows_remark(app).text);
	}
	if (histogram_sum(&app->headline.profile.histograms[HISTOGRAM_GPU]))
		add_histogram_row(table, "GPU alone", &app->headline, HISTOGRAM_GPU, "rounded up");
	table_write(table, page, PAGE_INDENT);
}

/* Causes keep the names under which the phone prints them, two of which mean little by themselves. */
static const char *cause_gloss(enum counter cause)
{
	return cause == COUNTER_MISSED_VSYNC ? " (late start)" : cause == COUNTER_SLOW_ISSUE_DRAW ? " (rendering)" : "";
}

static void write_causes(const struct page *page, const struct app *app)
{
	struct profile left = app->headline.profile;
	g_autoptr(GPtrArray) causes = g_ptr_array_new_with_free_func(g_free);
	for (enum counter cause; (cause = profile_commonest_cause(&left)) != COUNTER_COUNT; left.counters[cause] = 0)
		g_ptr_array_add(causes, g_strdup_printf("%s%s %s", counter_infos[cause].title, cause_gloss(cause),
							phrase_count(left.counters[cause]).text));
	g_autofree char *list = join_texts(", ", causes);
	if (causes->len)
		page_paragraph(page, PAGE_INDENT, "Causes%s: %s", causes->len > 1 ? " (they overlap)" : "", list);
}

static void add_time(struct table *table, int64_t time_ns)
{
	table_cell(table, is_known(time_ns) ? phrase_printf("%s ms", phrase_ms(time_ns).text).text : NULL);
}

static void add_slowest_frame(struct table *table, const struct worst_frame *worst)
{
	const struct capture *capture = worst->segment->capture;
	g_autofree char *place = place_text(capture->path, worst->line);
	add_time(table, worst->timing.duration_ns);
	table_cell(table, capture->labels.values[LABEL_ITERATION]);
	table_cell(table, is_known(worst->offset_ns) ? phrase_printf("%.2f s", ns_to_s(worst->offset_ns)).text : NULL);
	table_cell(table, worst->stage ? blame_title(stage_description(worst->stage), worst->waited_for) : NULL);
	add_time(table, worst->stage ? worst->stage_ns : UNKNOWN);
	add_time(table, worst->stage ? worst->usual_stage_ns : UNKNOWN);
	table_cell(table, place);
}

static void write_slowest_frames(const struct page *page, const struct app *app)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, app_has_exact_percentiles(app) ? "Slowest" : "Slowest in detail", ALIGN_RIGHT);
	/* The causes above give their times from the trace's start, so there the difference must show. */
	table_columns(table, ALIGN_RIGHT, "Iteration", app->why ? "After the first frame" : "At", NULL);
	table_column(table, "Slow stage", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Took", "Usually", NULL);
	table_column(table, "File", ALIGN_LEFT);
	for (size_t i = 0; i < app->rows.worst_count; i++)
		add_slowest_frame(table, &app->rows.worst[i]);
	table_write(table, page, PAGE_INDENT);
}

/* Where the rows differ from the counters, and how to get them where there are none. */
static void write_row_notes(const struct page *page, const struct app *app)
{
	const struct row_figures *rows = &app->rows;
	if (rows->verdicts[VERDICT_DIFFERS])
		page_paragraph(page, PAGE_INDENT,
			       "The frames in detail do not add up to the phone's own counts; `gfxreport replay` "
			       "shows where.");
	if (rows->replay.lacking_frames[LACKS_END])
		page_paragraph(page, PAGE_INDENT,
			       "Durations leave out %s, which count%s as janky: a trace times such a frame only up to "
			       "its drop.",
			       phrase_plural(rows->replay.lacking_frames[LACKS_END], "dropped frame").text,
			       rows->replay.lacking_frames[LACKS_END] == 1 ? "s" : "");
	if (app->key.source == SOURCE_GFXINFO && rows->frames && rows->frames < figures_frames(&app->headline))
		page_paragraph(page, PAGE_INDENT,
			       "A dump has a row of details only for its latest frames. To get them all, poll with "
			       "gfxreport-record.");
	if (rows->lost_frames)
		page_paragraph(page, PAGE_INDENT,
			       "%s fell between two dumps, and so only the phone's counts include them.",
			       phrase_plural(rows->lost_frames, "frame").text);
	if (rows->unfinished_rows && app->key.source == SOURCE_SF_LATENCY)
		page_paragraph(page, PAGE_INDENT,
			       "%s left out as unknown time: frames may be missing there. A poll holds 127 frames, or "
			       "64 refreshes on the newest phones, so poll more often than they last.",
			       phrase_plural(rows->unfinished_rows, "gap").text);
	else if (rows->unfinished_rows && app->key.source == SOURCE_PERFETTO)
		page_paragraph(page, PAGE_INDENT, "%s left out for lack of an end, as is usual where a trace stops.",
			       phrase_plural(rows->unfinished_rows, "frame").text);
	else if (rows->unfinished_rows)
		page_paragraph(page, PAGE_INDENT,
			       "%s left out of the detail: still being drawn when the dump was taken.",
			       phrase_plural(rows->unfinished_rows, "frame").text);
	if (app->key.source == SOURCE_SF_LATENCY)
		page_paragraph(
			page, PAGE_INDENT,
			"An interval is the time between two frames on screen, not the time taken to draw; a long one "
			"is a stall or a still picture.%s",
			app->key.labels.values[LABEL_PACKAGE] ? "" : " The dump names no app: give it with --package.");
	if (!rows->kind && app->key.source == SOURCE_GFXINFO)
		page_paragraph(page, PAGE_INDENT,
			       "No frames in detail. For those: adb shell dumpsys gfxinfo %s framestats",
			       app->key.labels.values[LABEL_PACKAGE] ?: "PACKAGE");
}

static void write_subtotals(const struct page *page, const struct app *app)
{
	/* Polls of one counting period are one test, however many files they were saved to. */
	bool may_be_unrelated = app->subtotal_kind == SUBTOTAL_FILE && !app->key.labels.values[LABEL_SCENARIO] &&
				(app->basis == BASIS_FRAMES || app->counters.periods > 1);
	if ((app->subtotal_kind != SUBTOTAL_DAY && !may_be_unrelated) ||
	    (app->subtotals->len < 2 && !app->has_too_many_subtotals))
		return;
	AUTO_FREE(table) table = table_new();
	table_column(table, may_be_unrelated ? "File" : "Day (UTC)", ALIGN_LEFT);
	add_figure_columns(table);
	guint shown = MIN(app->subtotals->len, MAX_SUBTOTAL_ROWS);
	guint first = may_be_unrelated ? 0 : app->subtotals->len - shown;
	for (guint i = first; i < first + shown; i++) {
		const struct subtotal *subtotal = app->subtotals->pdata[i];
		table_cell(table, subtotal->name ?: phrase_day(subtotal->day_unix_ms).text);
		add_subtotal_figure_cells(table, app, subtotal);
	}
	table_write(table, page, PAGE_INDENT);
	if (shown < app->subtotals->len)
		page_paragraph(
			page, PAGE_INDENT, "Not shown: %s.",
			phrase_plural(app->subtotals->len - shown, may_be_unrelated ? "more file" : "earlier day")
				.text);
	if (may_be_unrelated)
		page_paragraph(page, PAGE_INDENT,
			       "The total joins several files. "
			       "If they are different tests, import them with --layout '{scenario}'; "
			       "if repeats of one, with --layout '{iteration}'.");
}

void write_app_verdict(const struct page *page, const struct app *app)
{
	if (figures_frames(&app->headline) <= 0)
		write_no_frames(page, app);
	else
		write_finding(page, app);
}

void write_app_text(const struct page *page, const struct app *app, const struct diagnosis *diagnosis)
{
	write_title(page, app);
	write_app_verdict(page, app);
	if (figures_frames(&app->headline) > 0) {
		write_diagnosis_text(page, diagnosis);
		write_why_text(page, app);
		write_percentiles(page, app);
		if (page->format != PAGE_HTML) /* an HTML page has the chart instead */
			write_text_histogram(page, &app->headline.profile, 2 * PAGE_INDENT);
		write_causes(page, app);
		write_timeline_text(page, app);
		write_layers_text(page, app);
		write_slowest_frames(page, app);
		write_row_notes(page, app);
		write_trace_notes(page, app);
		write_subtotals(page, app);
	}
	write_measurements_text(page, app);
	for (guint i = 0; i < app->cautions->len; i++)
		page_paragraph(page, PAGE_INDENT, "Caution: %s", g_array_index(app->cautions, struct caution, i).text);
}
