#include "analyzer/results/gate/observation.h"

#include "analyzer/base/error.h"
#include "analyzer/base/suggest.h"
#include "analyzer/compare/estimate.h"
#include "analyzer/results/app_metrics.h"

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
		app_scan_metrics(observation->app, observation->report->catalog->store, DEFAULT_BURST_GAP_NS,
				 &observation->metrics);
	observation->is_scanned = true;
}

const struct stage_times *observe_stages(struct observation *observation)
{
	scan(observation);
	return observation->metrics.stages;
}

int64_t app_frames(const struct app *app)
{
	return known_or(figures_frames(&app->headline), 0);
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
	const double values[CPU_FIGURE_COUNT] = { cpu->busy_pct.mean, cpu->load.core_pct, cpu->main_thread.core_pct,
						  cpu->render_thread.core_pct };
	return values[quantity->figure];
}

struct datum observe(struct observation *observation, const struct quantity *quantity, enum precision precision)
{
	const struct app *app = observation->app;
	if (quantity->kind == QUANTITY_MEASUREMENT) {
		const struct measurement_series *series = app_measurement(app, quantity->key);
		return (struct datum){ series ? series->median : NAN, (double)app_frames(app) };
	}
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

enum precision app_precision(const struct app *app)
{
	const struct figures *headline = &app->headline;
	if (!app_frames(app) || app->basis == BASIS_FRAMES ||
	    (app->rows.kind && app->rows.coverage >= SUFFICIENT_COVERAGE))
		return PRECISION_EXACT;
	return headline->profile.histograms[figures_histogram_kind(headline)].known ? PRECISION_ESTIMATED
										    : PRECISION_LABELS;
}

static bool has_labels_of(const struct app *app, const struct app *other)
{
	return labels_compare(&app->key.labels, &other->key.labels) == 0;
}

bool app_is_bystander(const struct app *app, const GPtrArray *apps)
{
	for (guint i = 0; !app->key.labels.values[LABEL_PACKAGE] && i < apps->len; i++) {
		const struct app *other = apps->pdata[i];
		struct labels place = other->key.labels;
		place.values[LABEL_PACKAGE] = NULL;
		if (other->key.labels.values[LABEL_PACKAGE] && other->key.source == app->key.source &&
		    app_frames(other) && labels_compare(&place, &app->key.labels) == 0)
			return true;
	}
	return false;
}

enum source best_source(const GPtrArray *apps, guint index, int64_t min_frames)
{
	const struct app *best = apps->pdata[index];
	while (index > 0 && has_labels_of(apps->pdata[index - 1], best))
		index--;
	for (best = apps->pdata[index]; index < apps->len && has_labels_of(apps->pdata[index], best); index++) {
		const struct app *app = apps->pdata[index];
		if (app_frames(app) >= MAX(min_frames, 1) || app->measurements->len)
			return app->key.source;
		best = app_frames(app) > app_frames(best) ? app : best;
	}
	return best->key.source;
}

/* Of struct quantity; a measurement may repeat. */
static GArray *known_quantities(const GPtrArray *apps)
{
	GArray *known = standard_quantities();
	for (guint i = 0; i < apps->len; i++) {
		const GArray *measurements = ((const struct app *)apps->pdata[i])->measurements;
		for (guint m = 0; m < measurements->len; m++) {
			const struct measurement_series *series =
				&g_array_index(measurements, struct measurement_series, m);
			g_array_append_vals(
				known, (struct quantity[]){ quantity_of_measurement(series->name, series->unit) }, 1);
		}
	}
	return known;
}

/* Macrobenchmark's samples of each frame become rows, which have no one value to limit. NULL for other keys. */
static const char *keys_of_samples(const char *key)
{
	if (g_str_has_prefix(key, "frameDurationCpuMs"))
		return "p50_ms, p90_ms, p95_ms or p99_ms";
	return g_str_has_prefix(key, "frameOverrunMs")
		       ? "overrun_p50_ms, overrun_p90_ms, overrun_p95_ms or overrun_p99_ms"
		       : NULL;
}

bool quantity_find(const char *key, const GPtrArray *apps, struct quantity *quantity, GError **error)
{
	g_autoptr(GArray) known = known_quantities(apps);
	struct suggestion suggestion = { key };
	for (guint i = 0; i < known->len; i++) {
		*quantity = g_array_index(known, struct quantity, i);
		if (strcmp(quantity->key, key) == 0)
			return true;
		suggestion_offer(&suggestion, quantity->key);
	}
	if (keys_of_samples(key))
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' has a value for each frame; name a percentile of it: %s",
				key, keys_of_samples(key));
	if (suggestion.nearest)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is not a metric; did you mean %s?", key,
				suggestion.nearest);
	return gfx_fail(
		error, GFX_ERROR_USAGE,
		"'%s' is neither a metric nor a measurement in this data; `gfxreport check --list-metrics` lists "
		"the metrics",
		key);
}

bool check_margin_rules(const GArray *rules, const GPtrArray *apps, GError **error)
{
	for (guint i = 0; rules && i < rules->len; i++) {
		const struct margin_rule *rule = &g_array_index(rules, struct margin_rule, i);
		struct quantity quantity = { .unit = "" };
		if (!rule->key)
			continue;
		if (!quantity_find(rule->key, apps, &quantity, error))
			return false;
		if (rule->margin.relative > 0 && strcmp(quantity.unit, "%") == 0)
			return gfx_fail(error, GFX_ERROR_USAGE,
					"give the margin of %s in points, without %%, as in %s=1", rule->key,
					rule->key);
	}
	return true;
}
