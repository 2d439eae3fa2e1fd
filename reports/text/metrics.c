#include "reports/text/metrics.h"

#include "reports/page/table.h"
#include "reports/wording/frames.h"

#include <math.h>

#define THIN_MARK "*"

/* The thresholds that each metric's inventor set, and their word for a value above it. */
static const struct {
	enum metric metric;
	double above;
	const char *verdict;
} limits[] = {
	{ METRIC_HITCH_MS_PER_S, 10, "bad by Apple's scale" },
	{ METRIC_HITCH_MS_PER_S, 5, "noticeable by Apple's scale" },
	{ METRIC_HITCH_MS_PER_S, -1, "good by Apple's scale" },
	{ METRIC_VITALS_SLOW_PCT, 50, "would count as excessive in Android vitals" },
	{ METRIC_VITALS_FROZEN_PCT, 0.1, "would count as excessive in Android vitals" },
	{ METRIC_PLAY_SLOW_20_FPS_PCT, 25, "would count as a slow session" },
	{ METRIC_PLAY_SLOW_30_FPS_PCT, 25, "would count as a slow session" },
};

static const char *verdict_of(const struct metrics *metrics, enum metric metric)
{
	for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
		if (limits[i].metric == metric && metrics->values[metric] > limits[i].above)
			return limits[i].verdict;
	return NULL;
}

static struct phrase value_phrase(const struct metrics *metrics, enum metric metric)
{
	enum metric_unit unit = metric_infos[metric].unit;
	double value = metrics->values[metric];
	if (isnan(value))
		return phrase_printf("n/a");
	struct phrase number =
		unit == UNIT_COUNT ? phrase_count(llround(value)) : phrase_decimal(value, unit == UNIT_PCT ? 2 : 1);
	return phrase_printf("%s%s", metrics->is_thin[metric] ? THIN_MARK : "", number.text);
}

static const char *clock_phrase(enum interval_clock clock)
{
	static const char *const phrases[] = { "", "present times", "completion times",
					       "present times where sound, else completion times" };
	return phrases[clock];
}

void write_cadence_text(const struct page *page, const struct metrics *metrics)
{
	if (isnan(metrics->values[METRIC_ACTIVE_FPS]))
		return;
	page_paragraph(page, PAGE_INDENT,
		       "%s FPS over %s s in which frames came; 1%% low %s FPS%s. PerfDog Jank %s, BigJank %s, "
		       "Stutter %s%%. Hitch ratio %s ms/s.",
		       value_phrase(metrics, METRIC_ACTIVE_FPS).text, value_phrase(metrics, METRIC_ACTIVE_S).text,
		       phrase_decimal(metrics->values[METRIC_LOW_1PCT_FPS], 1).text,
		       metrics->is_thin[METRIC_LOW_1PCT_FPS] ? " (from few frames)" : "",
		       value_phrase(metrics, METRIC_PERFDOG_JANK).text,
		       value_phrase(metrics, METRIC_PERFDOG_BIG_JANK).text,
		       value_phrase(metrics, METRIC_PERFDOG_STUTTER_PCT).text,
		       value_phrase(metrics, METRIC_HITCH_MS_PER_S).text);
	const char *verdict = verdict_of(metrics, METRIC_PLAY_SLOW_20_FPS_PCT);
	struct phrase play = isnan(metrics->values[METRIC_PLAY_SLOW_20_FPS_PCT])
				     ? phrase_printf("needs more than a minute")
				     : phrase_printf("%s%% after the first minute, which %s",
						     value_phrase(metrics, METRIC_PLAY_SLOW_20_FPS_PCT).text,
						     verdict ?: "is not a slow session");
	page_paragraph(page, PAGE_INDENT, "Intervals under 30 FPS: %s%%; under 20 FPS: %s%%. Play's rule: %s.",
		       value_phrase(metrics, METRIC_UNDER_30_FPS_PCT).text,
		       value_phrase(metrics, METRIC_UNDER_20_FPS_PCT).text, play.text);
}

static void write_stages(const struct page *page, const struct row_figures *rows, const struct metrics *metrics)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "Stage, ms", ALIGN_LEFT);
	table_column(table, "mean", ALIGN_RIGHT);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		table_column(table,
			     phrase_printf("%sp%d", metrics->is_thin[METRIC_ROWS_P50_MS + i] ? THIN_MARK : "",
					   percentile_infos[i].percent)
				     .text,
			     ALIGN_RIGHT);
	table_column(table, "longest", ALIGN_RIGHT);
	for (int stage = 0; stage < rows->kind->stage_count; stage++) {
		const struct stage_times *times = &metrics->stages[stage];
		if (!is_known(times->mean_ns))
			continue;
		table_cell(table, stage_description(rows->kind->stage_names[stage]));
		table_cell(table, phrase_ms(times->mean_ns).text);
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			table_cell(table, phrase_ms(times->percentiles_ns[i]).text);
		table_cell(table, phrase_ms(times->max_ns).text);
	}
	table_write(table, page, PAGE_INDENT);
}

static void write_missing(const struct page *page, const struct metrics *metrics)
{
	static const struct {
		enum metric metric;
		const char *what;
	} families[] = {
		{ METRIC_OVERRUN_P50_MS, "overrun (needs deadlines, from Android 12)" },
		{ METRIC_ACTIVE_FPS, "frame rate and PerfDog (need frames in a row, with times)" },
		{ METRIC_VITALS_SLOW_PCT, "slow and frozen shares (need render times)" },
		{ METRIC_JANKSTATS_FRAMES, "JankStats (needs framestats)" },
		{ METRIC_PLAY_SLOW_20_FPS_PCT,
		  "Play's slow sessions (need over a minute of SurfaceFlinger --latency)" },
		{ METRIC_PERFETTO_SLOW_FRAMES, "Perfetto's classes (need CPU time per frame)" },
	};
	g_autoptr(GPtrArray) missing = g_ptr_array_new();
	for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
		if (isnan(metrics->values[families[i].metric]))
			g_ptr_array_add(missing, (void *)families[i].what);
	g_autofree char *list = join_texts("; ", missing);
	if (missing->len)
		page_paragraph(page, PAGE_INDENT, "n/a: %s.", list);
}

/* The counters that show a full buffer queue. Android 6 to 8 meant something else by high input latency. */
static void write_queue_counters(const struct page *page, const struct app *app)
{
	const int64_t *counters = app->headline.profile.counters;
	int64_t frames = figures_frames(&app->headline);
	if (frames <= 0)
		return;
	if (is_known(counters[COUNTER_HIGH_INPUT_LATENCY]))
		page_paragraph(page, PAGE_INDENT, "High input latency: %s in %s, %s.",
			       phrase_count(counters[COUNTER_HIGH_INPUT_LATENCY]).text,
			       phrase_plural(frames, "frame").text,
			       is_known(counters[COUNTER_MISSED_DEADLINE])
				       ? "for those on time but queued behind another (Android 12 and later can count "
					 "one twice)"
				       : "for janky ones that handled input over 1.5 refreshes old");
	if (is_known(counters[COUNTER_JANKY_LEGACY]))
		page_paragraph(page, PAGE_INDENT,
			       "Legacy jank: %s of %s (%s) took more than a refresh interval, which was janky up to "
			       "Android 11.",
			       phrase_count(counters[COUNTER_JANKY_LEGACY]).text, phrase_plural(frames, "frame").text,
			       phrase_percent(counters[COUNTER_JANKY_LEGACY], frames).text);
}

void write_metrics_text(const struct page *page, const struct app *app, const struct metrics *metrics)
{
	write_queue_counters(page, app);
	if (!app->rows.frames) {
		page_paragraph(
			page, PAGE_INDENT,
			"Frame rate, overrun, stages and other tools' metrics: n/a, since they need frames in detail.");
		return;
	}
	AUTO_FREE(table) table = table_new();
	table_column(table, phrase_printf("From %s in detail", phrase_plural(app->rows.frames, "frame").text).text,
		     ALIGN_LEFT);
	table_column(table, "", ALIGN_RIGHT);
	table_column(table, "", ALIGN_LEFT);
	table_column(table, "", ALIGN_LEFT);
	bool has_thin = metrics->is_thin[METRIC_ROWS_P50_MS + PERCENTILE_99];
	for (enum metric metric = FIRST_SCANNED_METRIC; metric < METRIC_COUNT; metric++) {
		const struct metric_info *info = &metric_infos[metric];
		if (isnan(metrics->values[metric]))
			continue;
		has_thin |= metrics->is_thin[metric];
		table_cell(table, info->title);
		table_cell(table, value_phrase(metrics, metric).text);
		table_cell(table, unit_symbol(info->unit));
		table_cell(table, metric != METRIC_ACTIVE_FPS
					  ? verdict_of(metrics, metric)
					  : phrase_printf("%s; by %s", phrase_plural(metrics->bursts, "burst").text,
							  clock_phrase(metrics->interval_clock))
						    .text);
	}
	table_write(table, page, PAGE_INDENT);
	write_stages(page, &app->rows, metrics);
	write_missing(page, metrics);
	if (has_thin)
		page_paragraph(page, PAGE_INDENT, THIN_MARK " Thin: fewer than 5 frames lie beyond it.");
}
