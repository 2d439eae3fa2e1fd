#include "analyzer/results/frames/app_metrics.h"

#include "analyzer/results/frames/rows.h"
#include "analyzer/rules/clock/recorded.h"
#include "analyzer/rules/metrics/row_scan.h"

#include <math.h>

static double real_of(int64_t value)
{
	return is_known(value) ? (double)value : NAN;
}

static void add_row_figures(const struct row_figures *rows, struct metrics *metrics)
{
	metrics->values[METRIC_ROWS] = (double)rows->frames;
	metrics->values[METRIC_COVERAGE_PCT] = 100 * rows->coverage;
	if (!rows->worst_count)
		return;
	metrics->values[METRIC_ROWS_MAX_MS] = ns_to_ms(rows->worst[0].timing.duration_ns);
	for (int i = 0; i < PERCENTILE_COUNT; i++) {
		metrics->values[METRIC_ROWS_P50_MS + i] = ns_to_ms(rows->percentiles_ns[i]);
		metrics->is_thin[METRIC_ROWS_P50_MS + i] =
			is_thin_percentile(percentile_infos[i].percent, rows->frames - figures_untimed(&rows->replay));
	}
}

void app_metrics(const struct app *app, struct metrics *metrics)
{
	const struct figures *headline = &app->headline;
	double *values = metrics->values;
	metrics_init(metrics);
	values[METRIC_FRAMES] = real_of(figures_frames(headline));
	values[METRIC_JANKY_FRAMES] = real_of(figures_janky(headline));
	values[METRIC_JANKY_PCT] = figures_janky_pct(headline);
	values[METRIC_FROZEN_FRAMES] = real_of(figures_frozen(headline));
	for (int counter = COUNTER_MISSED_VSYNC; counter <= COUNTER_MISSED_DEADLINE; counter++)
		values[METRIC_MISSED_VSYNC + counter - COUNTER_MISSED_VSYNC] =
			real_of(headline->profile.counters[counter]);
	const struct histogram *gpu = &headline->profile.histograms[HISTOGRAM_GPU];
	int64_t gpu_frames = gpu->known ? histogram_sum(gpu) : 0;
	for (int i = 0; i < PERCENTILE_COUNT; i++) {
		values[METRIC_P50_MS + i] = real_of(headline->percentiles_ms[HISTOGRAM_FRAME][i]);
		values[METRIC_GPU_P50_MS + i] = real_of(headline->percentiles_ms[HISTOGRAM_GPU][i]);
		metrics->is_thin[METRIC_P50_MS + i] =
			is_thin_percentile(percentile_infos[i].percent, known_or(figures_frames(headline), 0));
		metrics->is_thin[METRIC_GPU_P50_MS + i] = is_thin_percentile(percentile_infos[i].percent, gpu_frames);
	}
	if (app->rows.kind)
		add_row_figures(&app->rows, metrics);
}

struct scanning {
	struct row_scan *scan;
	const struct row_segment *segment;
};

static void scan_frame(const struct row_segment *segment, const struct frame *frame, void *context)
{
	struct scanning *scanning = context;
	const struct row_segment *last = scanning->segment;
	scanning->segment = segment;
	if (!last || (last != segment && (last->track != segment->track || last->dump->boot != segment->dump->boot ||
					  labels_compare(&last->capture->labels, &segment->capture->labels) != 0)))
		row_scan_begin_session(scanning->scan);
	else if (!frames_continue(segment->track, last->dump, segment->dump))
		row_scan_mark_gap(scanning->scan);
	if (is_real_duration(frame->duration_ns))
		row_scan_add(scanning->scan, &segment->track->plan, frame);
}

void app_scan_metrics(const struct app *app, const struct catalog *catalog, int64_t burst_gap_ns,
		      struct metrics *metrics)
{
	if (!app->rows.kind)
		return;
	AUTO_FREE(row_scan) scan = row_scan_new(app->rows.kind, burst_gap_ns);
	rows_each_frame(&app->rows, catalog, scan_frame, &(struct scanning){ scan, NULL });
	row_scan_finish(scan, metrics);
}
