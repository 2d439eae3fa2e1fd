#include "analyzer/results/frames/benchmark_counters.h"

#include <math.h>

/* The percentiles come first, under their own numbers. */
enum gfxinfo_value {
	VALUE_JANKY_PCT = PERCENTILE_COUNT,
	VALUE_FRAMES,
	VALUE_COUNT
};

/* Today's name, and that of the first releases, in which FrameTimingMetric read gfxinfo. */
static const char *const names[VALUE_COUNT][2] = {
	[PERCENTILE_50] = { "gfxFrameTime50thPercentileMs", "frameTime50thPercentileMs" },
	[PERCENTILE_90] = { "gfxFrameTime90thPercentileMs", "frameTime90thPercentileMs" },
	[PERCENTILE_95] = { "gfxFrameTime95thPercentileMs", "frameTime95thPercentileMs" },
	[PERCENTILE_99] = { "gfxFrameTime99thPercentileMs", "frameTime99thPercentileMs" },
	[VALUE_JANKY_PCT] = { "gfxFrameJankPercent", "jankyFramePercent" },
	[VALUE_FRAMES] = { "gfxFrameTotalCount", "totalFrameCount" },
};

const struct measurement_series *gfxinfo_measurement_beside(const struct app *app, enum metric metric)
{
	int which = metric == METRIC_JANKY_PCT ? VALUE_JANKY_PCT : (int)metric - METRIC_P50_MS;
	if (app_is_of_benchmark_counters(app))
		return NULL;
	return app_measurement(app, names[which][0]) ?: app_measurement(app, names[which][1]);
}

bool is_gfxinfo_measurement(const char *name)
{
	for (int which = 0; which < VALUE_COUNT; which++)
		if (strcmp(name, names[which][0]) == 0 || strcmp(name, names[which][1]) == 0)
			return true;
	return false;
}

struct iteration {
	const struct capture *capture;
	double values[VALUE_COUNT]; /* NAN where it has none */
};

/* `iterations` keeps their order, and `by_capture` finds them. */
static void collect(const struct measurement_series *series, enum gfxinfo_value which, GPtrArray *iterations,
		    GHashTable *by_capture)
{
	for (guint i = 0; series && i < series->values->len; i++) {
		const struct measured_value *measured = &g_array_index(series->values, struct measured_value, i);
		struct iteration *iteration = g_hash_table_lookup(by_capture, measured->capture);
		if (!iteration) {
			iteration = g_new(struct iteration, 1);
			iteration->capture = measured->capture;
			for (int value = 0; value < VALUE_COUNT; value++)
				iteration->values[value] = NAN;
			g_ptr_array_add(iterations, iteration);
			g_hash_table_insert(by_capture, (void *)measured->capture, iteration);
		}
		iteration->values[which] = measured->value;
	}
}

static int64_t whole_up_to(double value, int64_t most)
{
	return value >= 0 && value <= (double)most ? llround(value) : UNKNOWN;
}

static void add_iteration(struct app *app, const struct iteration *iteration)
{
	int64_t frames = whole_up_to(iteration->values[VALUE_FRAMES], MAX_DEVICE_COUNT);
	if (!is_known(frames))
		return;
	struct printed_profile printed;
	printed_profile_init(&printed);
	printed.profile.counters[COUNTER_TOTAL] = frames;
	printed.profile.counters[COUNTER_JANKY] =
		whole_up_to(iteration->values[VALUE_JANKY_PCT] * (double)frames / 100, frames);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		printed.percentiles_ms[i] = whole_up_to(iteration->values[i], MAX_DEVICE_COUNT);
	app->basis = BASIS_DEVICE;
	figures_add_printed(&app->headline, &printed);
	subtotal_add_printed(app_subtotal_for(app, iteration->capture, UNKNOWN), &printed);
}

void add_benchmark_counters(struct app *app)
{
	if (app->rows.kind || !app->measurements->len)
		return;
	g_autoptr(GPtrArray) iterations = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GHashTable) by_capture = g_hash_table_new(NULL, NULL);
	for (enum gfxinfo_value which = 0; which < VALUE_COUNT; which++)
		for (int age = 1; age >= 0; age--)
			collect(app_measurement(app, names[which][age]), which, iterations, by_capture);
	for (guint i = 0; i < iterations->len; i++)
		add_iteration(app, iterations->pdata[i]);
}
