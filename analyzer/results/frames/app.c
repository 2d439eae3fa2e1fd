#include "analyzer/results/frames/app.h"

#include "analyzer/base/names.h"
#include "analyzer/rules/clock/recorded.h"
#include "analyzer/rules/jank/refresh.h"

enum {
	MAX_SUBTOTALS = 400
};

static void caution_clear(void *caution)
{
	g_free(((struct caution *)caution)->text);
}

GArray *cautions_new(void)
{
	return array_new_with_clear(sizeof(struct caution), caution_clear);
}

static void series_clear(void *series)
{
	g_array_unref(((struct measurement_series *)series)->values);
}

struct app *app_new(const struct app_key *key, const struct capture *capture)
{
	struct app *app = g_new0(struct app, 1);
	app->key = *key;
	app->capture = capture;
	app->files = g_hash_table_new(g_int64_hash, g_int64_equal);
	app->refresh.rates = rate_tally_new();
	app->basis = BASIS_FRAMES;
	figures_init(&app->headline);
	figures_init(&app->rows.replay);
	app->counters.span_ns = app->counters.longest_span_ns = UNKNOWN;
	app->counters.start_unix_ms = app->counters.end_unix_ms = UNKNOWN;
	app->counters.spans = g_array_new(false, false, sizeof(struct counted_span));
	app->counters.ranges = g_array_new(false, false, sizeof(struct counted_range));
	app->rows.segments = g_array_new(false, false, sizeof(struct row_segment));
	app->subtotals = g_ptr_array_new_with_free_func(subtotal_free);
	app->layers = g_ptr_array_new_with_free_func(subtotal_free);
	app->measurements = array_new_with_clear(sizeof(struct measurement_series), series_clear);
	app->cautions = cautions_new();
	return app;
}

void app_free(void *pointer)
{
	struct app *app = pointer;
	g_hash_table_unref(app->files);
	g_array_unref(app->refresh.rates);
	g_array_unref(app->counters.spans);
	g_array_unref(app->counters.ranges);
	g_array_unref(app->rows.segments);
	g_ptr_array_unref(app->subtotals);
	g_ptr_array_unref(app->layers);
	g_array_unref(app->measurements);
	g_array_unref(app->cautions);
	g_free(app);
}

int app_key_compare(const struct app_key *a, const struct app_key *b)
{
	return labels_compare(&a->labels, &b->labels) ?: compare_i64(a->source, b->source) ?:
	       compare_i64(a->version_code, b->version_code) ?: compare_i64(a->day_unix_ms, b->day_unix_ms) ?:
	       name_compare(a->window_name, b->window_name);
}

enum jank_rule app_jank_rule(const struct app *app)
{
	for (enum jank_rule rule = RULE_AT_LEAST_INTERVAL; rule <= RULE_DEADLINE; rule++)
		if (app->jank_rules == 1U << rule)
			return rule;
	return RULE_UNKNOWN;
}

/* Returns NULL if the subtotal is new and there is no room for it. */
static struct subtotal *find_or_add_subtotal(GPtrArray *subtotals, const char *name, int64_t day_unix_ms)
{
	for (guint i = subtotals->len; i-- > 0;) {
		struct subtotal *subtotal = subtotals->pdata[i];
		if (subtotal->name == name && subtotal->day_unix_ms == day_unix_ms)
			return subtotal;
	}
	if (subtotals->len == MAX_SUBTOTALS)
		return NULL;
	struct subtotal *subtotal = subtotal_new(name, day_unix_ms);
	g_ptr_array_add(subtotals, subtotal);
	return subtotal;
}

struct subtotal *app_subtotal_for(struct app *app, const struct capture *capture, int64_t day_unix_ms)
{
	const char *iteration = capture->labels.values[LABEL_ITERATION];
	const char *name = is_known(day_unix_ms) ? NULL : subtotal_name_of(capture);
	app->subtotal_kind =
		MAX(app->subtotals->len ? app->subtotal_kind : SUBTOTAL_DAY, !name       ? SUBTOTAL_DAY
									     : iteration ? SUBTOTAL_ITERATION
											 : SUBTOTAL_FILE);
	struct subtotal *subtotal =
		app->has_too_many_subtotals ? NULL : find_or_add_subtotal(app->subtotals, name, day_unix_ms);
	app->has_too_many_subtotals = !subtotal;
	if (!subtotal)
		g_ptr_array_set_size(app->subtotals, 0);
	return subtotal;
}

struct subtotal *app_layer_for(struct app *app, const char *layer_name)
{
	return find_or_add_subtotal(app->layers, layer_name, UNKNOWN);
}

const struct measurement_series *app_measurement(const struct app *app, const char *name)
{
	FOR_EACH(const struct measurement_series, measurement, app->measurements)
		if (strcmp(measurement->name, name) == 0)
			return measurement;
	return NULL;
}

static int by_day_and_name(const void *a_pointer, const void *b_pointer)
{
	const struct subtotal *a = *(const struct subtotal *const *)a_pointer;
	const struct subtotal *b = *(const struct subtotal *const *)b_pointer;
	return compare_i64(a->day_unix_ms, b->day_unix_ms) ?: name_compare(a->name, b->name);
}

static int busiest_first(const void *a_pointer, const void *b_pointer)
{
	const struct subtotal *a = *(const struct subtotal *const *)a_pointer;
	const struct subtotal *b = *(const struct subtotal *const *)b_pointer;
	return compare_i64(b->frames, a->frames) ?: name_compare(a->name, b->name);
}

void app_finish_figures(struct app *app)
{
	app->counters.span_ns = time_covered_ns(app->counters.spans);
	figures_finish(&app->rows.replay);
	if (app->basis == BASIS_FRAMES)
		app->headline = app->rows.replay;
	figures_finish(&app->headline);
	g_ptr_array_sort(app->layers, busiest_first);
	g_ptr_array_sort(app->subtotals, by_day_and_name);
}
