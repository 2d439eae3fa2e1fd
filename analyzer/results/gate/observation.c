#include "analyzer/results/gate/observation.h"

#include "analyzer/results/frames/app_metrics.h"
#include "analyzer/rules/stats/estimate.h"

#include <math.h>

const char *precision_key(enum precision precision)
{
	static const char *const keys[] = { "device", "histogram", "frames" };
	return keys[precision];
}

struct observation observation_of(const struct report *report, const struct app *app)
{
	struct observation observation = { report, app };
	app_metrics(app, &observation.metrics);
	return observation;
}

static void scan(struct observation *observation)
{
	if (!observation->is_scanned)
		app_scan_metrics(observation->app, observation->report->catalog, DEFAULT_BURST_GAP_NS,
				 &observation->metrics);
	observation->is_scanned = true;
}

const struct stage_times *observe_stages(struct observation *observation)
{
	scan(observation);
	return observation->metrics.stages;
}

bool app_gives_by_rows(const struct app *app, const struct quantity *quantity)
{
	return quantity_needs_rows(quantity) &&
	       !(quantity->metric == METRIC_ACTIVE_FPS && app->key.source == SOURCE_SF_TIMESTATS);
}

/* A percentile in a histogram's last bucket is known only to be at least the bucket's start, whatever its label. */
static struct datum bound_last_bucket(struct datum datum, const struct app *app, const struct quantity *quantity,
				      enum precision precision)
{
	bool is_of_gpu = quantity_is_gpu_percentile(quantity);
	if (!is_of_gpu && (quantity_percentile(quantity) == PERCENTILE_COUNT || precision == PRECISION_EXACT))
		return datum;
	const struct bucket_scale *scale =
		&bucket_scales[is_of_gpu ? HISTOGRAM_GPU : figures_histogram_kind(&app->headline)];
	int last = scale->count - 1;
	bool is_label = is_of_gpu || precision == PRECISION_LABELS;
	if (datum.value >= (is_label ? scale->label_ms(last) : scale->low_ms(last)))
		return (struct datum){ scale->low_ms(last), datum.frames, .is_lower_bound = true };
	return datum;
}

static double metric_value(struct observation *observation, const struct quantity *quantity, enum precision precision)
{
	const struct figures *headline = &observation->app->headline;
	enum percentile percentile = quantity_percentile(quantity);
	if (quantity->metric == METRIC_ACTIVE_FPS && !app_gives_by_rows(observation->app, quantity))
		return figures_histogram_rate(headline).fps;
	if (quantity->metric == METRIC_FROZEN_FRAMES && !is_known(figures_frozen(headline)) &&
	    is_known(figures_frozen(&observation->app->rows.replay))) /* Android 6 prints no histogram */
		return (double)figures_frozen(&observation->app->rows.replay);
	if (quantity->metric >= FIRST_SCANNED_METRIC)
		scan(observation);
	if (percentile == PERCENTILE_COUNT || precision == PRECISION_LABELS)
		return observation->metrics.values[quantity->metric];
	if (precision == PRECISION_EXACT)
		return observation->metrics.values[METRIC_ROWS_P50_MS + percentile];
	enum histogram_kind kind = figures_histogram_kind(headline);
	return estimate_percentile_ms(&headline->profile.histograms[kind], kind, percentile_infos[percentile].percent);
}

static double stage_value(struct observation *observation, const struct quantity *quantity)
{
	const struct frame_kind *kind = observation->app->rows.kind;
	for (int stage = 0; stage < kind->stage_count; stage++) {
		if (strcmp(kind->stage_names[stage], quantity->stage) != 0)
			continue;
		const struct stage_times *times = &observe_stages(observation)[stage];
		int64_t time_ns = quantity->figure == STAGE_MEAN  ? times->mean_ns
				  : quantity->figure == STAGE_MAX ? times->max_ns
								  : times->percentiles_ns[quantity->figure];
		return is_known(time_ns) ? ns_to_ms(time_ns) : NAN;
	}
	return NAN;
}

static double cpu_value(const struct observation *observation, const struct quantity *quantity)
{
	const struct app_cpu *cpu = cpu_of_app(observation->report->cpu, observation->app);
	if (!cpu)
		return NAN;
	const double values[CPU_FIGURE_COUNT] = {
		[CPU_FIGURE_BUSY] = cpu->busy_pct.mean,
		[CPU_FIGURE_APP] = cpu->load.core_pct,
		[CPU_FIGURE_MAIN_THREAD] = cpu->main_thread.core_pct,
		[CPU_FIGURE_RENDER_THREAD] = cpu->render_thread.core_pct,
	};
	return values[quantity->figure];
}

struct datum observe(struct observation *observation, const struct quantity *quantity, enum precision precision)
{
	const struct app *app = observation->app;
	if (quantity->kind == QUANTITY_MEASUREMENT) {
		const struct measurement_series *series = app_measurement(app, quantity->key);
		return (struct datum){ series ? series->median : NAN, (double)app_frames(app) };
	}
	if (quantity->kind == QUANTITY_EVENTS)
		return (struct datum){ event_figure_of(observation->report->event_figures, app,
						       (enum event_figure)quantity->figure),
				       (double)app_frames(app) };
	if (quantity->kind == QUANTITY_CPU)
		return (struct datum){ cpu_value(observation, quantity), (double)app_frames(app) };
	int64_t frames = quantity->metric == METRIC_JANKY_PCT ? figures_judged(&app->headline)
			 : app_gives_by_rows(app, quantity)   ? app->rows.frames
							      : app_frames(app);
	if (frames <= 0)
		return (struct datum){ quantity->metric == METRIC_FRAMES ? 0 : NAN, 0 };
	double value = quantity->kind == QUANTITY_STAGE ? stage_value(observation, quantity)
							: metric_value(observation, quantity, precision);
	return bound_last_bucket((struct datum){ value, (double)frames }, app, quantity, precision);
}

struct blur observe_blur(const struct observation *observation, const struct quantity *quantity,
			 enum precision precision)
{
	const struct figures *headline = &observation->app->headline;
	enum histogram_kind kind = figures_histogram_kind(headline);
	enum percentile percentile = quantity_percentile(quantity);
	if (quantity_is_gpu_percentile(quantity))
		return label_blur(HISTOGRAM_GPU, observation->metrics.values[quantity->metric]);
	if (percentile == PERCENTILE_COUNT || precision == PRECISION_EXACT)
		return (struct blur){ 0 };
	if (precision == PRECISION_LABELS)
		return label_blur(kind, observation->metrics.values[quantity->metric]);
	return estimate_blur(&headline->profile.histograms[kind], kind, percentile_infos[percentile].percent);
}

enum precision app_precision(const struct app *app)
{
	const struct figures *headline = &app->headline;
	if (!app_frames(app) || app->basis == BASIS_FRAMES ||
	    (app->rows.kind && app->rows.coverage >= SUFFICIENT_COVERAGE))
		return PRECISION_EXACT;
	return headline->profile.histograms[figures_histogram_kind(headline)].known ? PRECISION_ESTIMATED
										    : PRECISION_LABELS;
}
