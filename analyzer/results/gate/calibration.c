#include "analyzer/results/gate/calibration.h"

#include "analyzer/results/gate/digest.h"

#include <math.h>

/* The test forgives half a margin, and 19 times in 20 two runs are under 1.645 sqrt(2) drifts apart. */
#define MARGIN_PER_DRIFT (2 * 1.645 * M_SQRT2)

enum {
	ENOUGH_RUNS = 5
};

/* One metric of one scenario and device, over all pairings. */
struct tally {
	const struct metric_test *test; /* any of them */
	double excess;                  /* the sum of squared differences, less what iteration noise explains */
	double largest_distance;
	size_t count;
};

static bool visit_pairings(const GPtrArray *sides, const struct comparison_options *options, GPtrArray *comparisons,
			   size_t *failures, GError **error)
{
	for (guint a = 0; a < sides->len; a++) {
		for (guint b = 0; b < sides->len; b++) {
			if (a == b)
				continue;
			struct comparison *comparison =
				comparison_build(sides->pdata[a], sides->pdata[b], options, error);
			if (!comparison)
				return false;
			*failures += comparison->outcome == GATE_FAILED;
			g_ptr_array_add(comparisons, comparison);
		}
	}
	return true;
}

static void add_pair(GHashTable *tallies, GPtrArray *in_order, const struct pair *pair)
{
	const struct app *app = pair_app(pair, BASELINE);
	const char *const *labels = app->key.labels.values;
	for (guint i = 0; i < pair->tests->len; i++) {
		const struct metric_test *test = pair_test(pair, i);
		const struct difference *difference = &test->difference;
		if (!finding_is_verdict(difference->finding))
			continue;
		g_autofree char *key = g_strjoin("\n", test->quantity.key, labels[LABEL_PACKAGE] ?: "", labels[LABEL_SCENARIO] ?: "",
						 app->device_model ?: labels[LABEL_DEVICE] ?: "", NULL);
		struct tally *tally = g_hash_table_lookup(tallies, key);
		if (!tally) {
			tally = g_memdup2(&(struct tally){ .test = test }, sizeof *tally);
			g_hash_table_insert(tallies, g_steal_pointer(&key), tally);
			g_ptr_array_add(in_order, tally);
		}
		if (difference->test_scale.transform != tally->test->difference.test_scale.transform)
			continue;
		tally->excess += pow(difference->distance, 2) - pow(difference->standard_error, 2);
		tally->largest_distance = fmax(tally->largest_distance, fabs(difference->distance));
		tally->count++;
	}
}

static double round_up_to_two_digits(double value)
{
	double unit = pow(10, floor(log10(value)) - 1);
	return ceil(value / unit) * unit;
}

static void add_tally(struct calibration *calibration, const struct tally *tally)
{
	const struct difference *difference = &tally->test->difference;
	enum transform transform = difference->test_scale.transform;
	const struct moments *baseline = &difference->samples[BASELINE];
	struct metric_drift *metric = NULL;
	for (guint i = 0; i < calibration->metrics->len && !metric; i++) {
		metric = &g_array_index(calibration->metrics, struct metric_drift, i);
		metric = strcmp(metric->quantity.key, tally->test->quantity.key) == 0 ? metric : NULL;
	}
	if (!metric) {
		g_array_append_vals(calibration->metrics, &(struct metric_drift){ .quantity = tally->test->quantity },
				    1);
		metric = &g_array_index(calibration->metrics, struct metric_drift, calibration->metrics->len - 1);
		metric->quantity.test_scale = difference->test_scale;
	}
	if (transform != metric->quantity.test_scale.transform)
		return;
	double drift = sqrt(fmax(0, tally->excess / (double)tally->count / 2));
	metric->drift = fmax(metric->drift, change_of_distance(transform, baseline, drift));
	metric->largest_change =
		fmax(metric->largest_change, change_of_distance(transform, baseline, tally->largest_distance));
	metric->margin = fmax(metric->margin, difference_margins(difference, 1));
	metric->suggested_margin = fmax(metric->suggested_margin, metric->margin);
	if (MARGIN_PER_DRIFT * drift > difference->margin)
		metric->suggested_margin =
			fmax(metric->suggested_margin,
			     round_up_to_two_digits(change_of_distance(transform, baseline, MARGIN_PER_DRIFT * drift)));
}

static void measure_drift(struct calibration *calibration, const GPtrArray *comparisons)
{
	g_autoptr(GHashTable) tallies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	g_autoptr(GPtrArray) in_order = g_ptr_array_new();
	FOR_EACH_POINTER(const struct comparison, comparison, comparisons) {
		FOR_EACH_POINTER(const struct pair, pair, comparison->pairs) {
			add_pair(tallies, in_order, pair);
			if (pair->remarks.obstacles->len && !calibration->remarks.obstacles->len)
				remark(calibration->remarks.obstacles, "incomplete",
				       "Not all of %s can be compared with %s. %s", comparison->sides[BASELINE]->name,
				       comparison->sides[CANDIDATE]->name,
				       g_array_index(pair->remarks.obstacles, struct caution, 0).text);
		}
	}
	for (guint i = 0; i < in_order->len; i++)
		add_tally(calibration, in_order->pdata[i]);
	FOR_EACH(const struct metric_drift, metric, calibration->metrics) {
		struct margin_rule rule = { metric->quantity.key, { .absolute = metric->suggested_margin } };
		if (metric->quantity.test_scale.transform == TRANSFORM_LOG)
			rule.margin = (struct margin){ .relative = metric->suggested_margin / 100 };
		if (metric->suggested_margin > metric->margin)
			g_array_append_val(calibration->margins, rule);
	}
}

/* Drift that is measured on doubtful runs would widen every later gate. */
static void remark_on_runs(struct calibration *calibration, const GPtrArray *sides)
{
	g_autoptr(GArray) digest = digest_new();
	FOR_EACH_POINTER(const struct side, side, sides) {
		FOR_EACH(const struct outage, outage, side->outages)
			remark_on_outage(&calibration->remarks, outage, side->name);
		FOR_EACH_POINTER(const struct app, app, side->apps) {
			g_autofree char *name = key_name(&app->key);
			g_autofree char *whose = g_strconcat(side->name, *name ? ", " : "", name, NULL);
			digest_add(digest, app->cautions, whose);
		}
	}
	remark_on_digest(calibration->remarks.cautions, digest);
}

static void release_comparison(void *comparison)
{
	comparison_free(comparison);
}

struct calibration *calibration_build(const GPtrArray *sides, const struct comparison_options *options, GError **error)
{
	AUTO_FREE(calibration) calibration = g_new(struct calibration, 1);
	*calibration = (struct calibration){
		.runs = sides->len,
		.metrics = g_array_new(false, false, sizeof(struct metric_drift)),
		.margins = g_array_new(false, false, sizeof(struct margin_rule)),
		.pairings = (size_t)sides->len * (sides->len - 1),
		.remarks = remarks_new(),
	};
	g_autoptr(GPtrArray) comparisons = g_ptr_array_new_with_free_func(release_comparison);
	if (!visit_pairings(sides, options, comparisons, &calibration->failures, error))
		return NULL;
	remark_on_runs(calibration, sides);
	measure_drift(calibration, comparisons);
	g_ptr_array_set_size(comparisons, 0);
	if (sides->len < ENOUGH_RUNS)
		remark(calibration->remarks.cautions, "few-runs",
		       "%u runs give only a rough idea of drift; %d or more, on different days, give a better one.",
		       sides->len, ENOUGH_RUNS);

	g_autoptr(GArray) margins = g_array_copy(options->margins);
	g_array_append_vals(margins, calibration->margins->data, calibration->margins->len);
	struct comparison_options widened = *options;
	widened.margins = margins;
	if (!visit_pairings(sides, &widened, comparisons, &calibration->failures_with_suggestions, error))
		return NULL;
	return g_steal_pointer(&calibration);
}

void calibration_free(struct calibration *calibration)
{
	g_array_unref(calibration->metrics);
	g_array_unref(calibration->margins);
	remarks_clear(&calibration->remarks);
	g_free(calibration);
}
