#include "analyzer/results/gate/calibration.h"

#include "analyzer/results/gate/digest.h"
#include "analyzer/results/gate/margin_file.h"

#include <math.h>

/* The test forgives half a margin, and 19 times in 20 two runs are under 1.645 sqrt(2) drifts apart. */
#define MARGIN_PER_DRIFT (2 * 1.645 * M_SQRT2)

enum {
	ENOUGH_RUNS = 5,
	MOST_IN_ONE_GROUP = 12,
	LEAST_IN_A_GROUP = 5,
};

/* One metric of one subject, over all pairings. */
struct tally {
	struct calibrated_subject *subject;
	struct quantity quantity;
	struct difference difference; /* the first */
	double excess;                /* the sum of squared differences, less what iteration noise explains */
	double largest_distance;
	size_t count;
};

/* What is kept of the comparisons, each of which is freed before the next is made. */
struct survey {
	struct calibration *calibration;
	GTree *subjects;     /* from a struct app_key to its struct calibrated_subject */
	GHashTable *by_name; /* from a subject and a metric to its struct tally */
	GPtrArray *tallies;
};

/*
 * Runs are compared within groups. They are dealt by a shuffle, so that every two are as likely to meet: taking every
 * seventh night, say, would hide a drift between weekdays. Returns arrays of guint, each in order.
 */
static GPtrArray *deal_groups(size_t run_count)
{
	GPtrArray *groups = g_ptr_array_new_with_free_func(array_release);
	guint group_count = run_count <= MOST_IN_ONE_GROUP ? 1 : (guint)(run_count / LEAST_IN_A_GROUP);
	for (guint i = 0; i < group_count; i++)
		g_ptr_array_add(groups, g_array_new(false, false, sizeof(guint)));
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	g_autofree guint *group_of_run = g_new0(guint, run_count);
	for (guint run = 0; run < run_count; run++) {
		guint other = g_rand_int(random) % (run + 1);
		group_of_run[run] = group_of_run[other];
		group_of_run[other] = run % groups->len;
	}
	for (guint run = 0; run < run_count; run++)
		g_array_append_val(groups->pdata[group_of_run[run]], run);
	return groups;
}

static const char *keep(const struct survey *survey, const char *text)
{
	return text ? g_string_chunk_insert_const(survey->calibration->strings, text) : NULL;
}

static int by_key(const void *a, const void *b)
{
	return app_key_compare(a, b);
}

static void subject_free(void *pointer)
{
	struct calibrated_subject *subject = pointer;
	selector_clear(&subject->selector);
	g_array_unref(subject->metrics);
	g_free(subject);
}

static struct calibrated_subject *subject_of(struct survey *survey, const struct pair *pair)
{
	const char *const *labels = pair_key(pair, BASELINE)->labels.values;
	struct app_key key = { 0 };
	key.labels.values[LABEL_PACKAGE] = keep(survey, labels[LABEL_PACKAGE]);
	key.labels.values[LABEL_SCENARIO] = keep(survey, labels[LABEL_SCENARIO]);
	if (g_strcmp0(labels[LABEL_DEVICE], pair_key(pair, CANDIDATE)->labels.values[LABEL_DEVICE]) == 0)
		key.labels.values[LABEL_DEVICE] = keep(survey, labels[LABEL_DEVICE]);
	struct calibrated_subject *subject = g_tree_lookup(survey->subjects, &key);
	if (subject)
		return subject;
	subject = g_new(struct calibrated_subject, 1);
	*subject =
		(struct calibrated_subject){ key, .metrics = g_array_new(false, false, sizeof(struct metric_drift)) };
	for (int label = 0; label < LABEL_COUNT; label++)
		subject->selector.values[label] =
			key.labels.values[label] ? literal_pattern(key.labels.values[label]) : NULL;
	g_tree_insert(survey->subjects, &subject->key, subject);
	g_ptr_array_add(survey->calibration->subjects, subject);
	return subject;
}

static void add_test(struct survey *survey, struct calibrated_subject *subject, const struct metric_test *test)
{
	const struct difference *difference = &test->difference;
	g_autofree char *name = g_strdup_printf("%p %s", (void *)subject, test->quantity.key);
	struct tally *tally = g_hash_table_lookup(survey->by_name, name);
	if (!tally) {
		tally = g_memdup2(&(struct tally){ subject, test->quantity, *difference }, sizeof *tally);
		tally->quantity.key = keep(survey, test->quantity.key);
		tally->quantity.title = keep(survey, test->quantity.title);
		tally->quantity.unit = keep(survey, test->quantity.unit);
		g_hash_table_insert(survey->by_name, g_steal_pointer(&name), tally);
		g_ptr_array_add(survey->tallies, tally);
	}
	if (difference->test_scale.transform != tally->difference.test_scale.transform)
		return;
	tally->excess += pow(difference->distance, 2) - pow(difference->standard_error, 2);
	tally->largest_distance = fmax(tally->largest_distance, fabs(difference->distance));
	tally->count++;
}

static void add_comparison(struct survey *survey, const struct comparison *comparison)
{
	GArray *obstacles = survey->calibration->remarks.obstacles;
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs) {
		FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
			if (finding_is_verdict(test->difference.finding))
				add_test(survey, subject_of(survey, pair), test);
		if (pair->remarks.obstacles->len && !obstacles->len)
			remark(obstacles, "incomplete", "Not all of %s can be compared with %s. %s",
			       comparison->sides[BASELINE]->name, comparison->sides[CANDIDATE]->name,
			       g_array_index(pair->remarks.obstacles, struct caution, 0).text);
	}
}

/* Compares each side with each other. `survey` may be NULL. */
static bool visit_pairings(const GPtrArray *sides, const struct comparison_options *options, struct survey *survey,
			   size_t *failures, GError **error)
{
	FOR_EACH_POINTER(struct side, baseline, sides) {
		FOR_EACH_POINTER(struct side, candidate, sides) {
			if (baseline == candidate)
				continue;
			AUTO_FREE(comparison) comparison = comparison_build(baseline, candidate, options, error);
			if (!comparison)
				return false;
			*failures += comparison->outcome == GATE_FAILED;
			if (survey)
				add_comparison(survey, comparison);
		}
	}
	return true;
}

static double round_up_to_two_digits(double value)
{
	double unit = pow(10, floor(log10(value)) - 1);
	return ceil(value / unit) * unit;
}

/* Raises the figures of the tally's metric, among these struct metric_drift, to its own. */
static void add_tally(GArray *metrics, const struct tally *tally)
{
	const struct difference *difference = &tally->difference;
	enum transform transform = difference->test_scale.transform;
	const struct moments *baseline = &difference->samples[BASELINE];
	struct metric_drift *metric = NULL;
	for (guint i = 0; i < metrics->len && !metric; i++) {
		metric = &g_array_index(metrics, struct metric_drift, i);
		metric = strcmp(metric->quantity.key, tally->quantity.key) == 0 ? metric : NULL;
	}
	if (!metric) {
		g_array_append_vals(metrics, &(struct metric_drift){ .quantity = tally->quantity }, 1);
		metric = &g_array_index(metrics, struct metric_drift, metrics->len - 1);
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

static void add_rules(GArray *rules, const GArray *metrics, const struct selector *where)
{
	FOR_EACH(const struct metric_drift, metric, metrics) {
		bool is_relative = metric->quantity.test_scale.transform == TRANSFORM_LOG;
		struct margin_rule rule = { metric->quantity.key, margin_of_size(metric->suggested_margin, is_relative),
					    where };
		if (metric->suggested_margin > metric->margin)
			g_array_append_val(rules, rule);
	}
}

/* A subject without a device comes before those with one, whose margins therefore win. */
static int by_subject(const void *a, const void *b)
{
	return by_key(&(*(struct calibrated_subject *const *)a)->key, &(*(struct calibrated_subject *const *)b)->key);
}

/* Drift that is measured on doubtful runs would widen every later gate. */
static void remark_on_runs(struct calibration *calibration, const GPtrArray *sides, GArray *digest)
{
	FOR_EACH_POINTER(const struct side, side, sides) {
		FOR_EACH(const struct outage, outage, side->outages)
			remark_on_outage(&calibration->remarks, outage, side->name);
		FOR_EACH_POINTER(struct member, member, side->members) {
			g_autofree char *name = key_name(&member->key);
			g_autofree char *whose = g_strconcat(side->name, *name ? ", " : "", name, NULL);
			digest_add(digest, member_whole(member)->app->cautions, whose);
		}
	}
}

static bool measure_drift(struct calibration *calibration, const struct run_loader *runs, const GPtrArray *groups,
			  const struct comparison_options *options, GError **error)
{
	g_autoptr(GTree) subjects = g_tree_new(by_key);
	g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	g_autoptr(GPtrArray) tallies = g_ptr_array_new();
	g_autoptr(GArray) digest = digest_new();
	g_autoptr(GHashTable) used_sections = g_hash_table_new(NULL, NULL);
	struct survey survey = { calibration, subjects, by_name, tallies };
	FOR_EACH_POINTER(const GArray, group, groups) {
		const GPtrArray *sides = runs->load(runs->context, group, error);
		if (!sides || !visit_pairings(sides, options, &survey, &calibration->failures, error))
			return false;
		remark_on_runs(calibration, sides, digest);
		FOR_EACH_POINTER(const struct side, side, sides)
			mark_sections_of_side(used_sections, options->margins, side);
		calibration->pairings += (size_t)sides->len * (sides->len - 1);
	}
	remark_on_digest(calibration->remarks.cautions, digest);
	remark_on_unused_sections(calibration->remarks.cautions, options->margins, used_sections);
	FOR_EACH_POINTER(const struct tally, tally, tallies) {
		add_tally(calibration->metrics, tally);
		add_tally(tally->subject->metrics, tally);
	}
	add_rules(calibration->margins, calibration->metrics, NULL);
	g_ptr_array_sort(calibration->subjects, by_subject);
	FOR_EACH_POINTER(const struct calibrated_subject, subject, calibration->subjects)
		add_rules(calibration->own_margins, subject->metrics, &subject->selector);
	return true;
}

static bool count_failures_with(const GArray *rules, const GPtrArray *sides, const struct comparison_options *options,
				size_t *failures, GError **error)
{
	g_autoptr(GArray) margins = g_array_copy(options->margins);
	struct comparison_options widened = *options;
	widened.margins = g_array_append_vals(margins, rules->data, rules->len);
	return visit_pairings(sides, &widened, NULL, failures, error);
}

static bool try_suggestions(struct calibration *calibration, const struct run_loader *runs, const GPtrArray *groups,
			    const struct comparison_options *options, GError **error)
{
	if (!calibration->own_margins->len) {
		calibration->failures_with_suggestions = calibration->failures_with_own_margins = calibration->failures;
		return true;
	}
	FOR_EACH_POINTER(const GArray, group, groups) {
		const GPtrArray *sides = runs->load(runs->context, group, error);
		if (!sides ||
		    !count_failures_with(calibration->margins, sides, options, &calibration->failures_with_suggestions,
					 error) ||
		    !count_failures_with(calibration->own_margins, sides, options,
					 &calibration->failures_with_own_margins, error))
			return false;
	}
	return true;
}

struct calibration *calibration_build(const struct run_loader *runs, const struct comparison_options *options,
				      GError **error)
{
	AUTO_FREE(calibration) calibration = g_new(struct calibration, 1);
	*calibration = (struct calibration){
		.runs = runs->count,
		.metrics = g_array_new(false, false, sizeof(struct metric_drift)),
		.margins = g_array_new(false, false, sizeof(struct margin_rule)),
		.subjects = g_ptr_array_new_with_free_func(subject_free),
		.own_margins = g_array_new(false, false, sizeof(struct margin_rule)),
		.strings = g_string_chunk_new(1024),
		.remarks = remarks_new(),
	};
	g_autoptr(GPtrArray) groups = deal_groups(runs->count);
	if (!measure_drift(calibration, runs, groups, options, error) ||
	    !try_suggestions(calibration, runs, groups, options, error))
		return NULL;
	if (runs->count < ENOUGH_RUNS)
		remark(calibration->remarks.cautions, "few-runs",
		       "%zu runs give only a rough idea of drift; %d or more, on different days, give a better one.",
		       runs->count, ENOUGH_RUNS);
	return g_steal_pointer(&calibration);
}

void calibration_free(struct calibration *calibration)
{
	g_array_unref(calibration->metrics);
	g_array_unref(calibration->margins);
	g_ptr_array_unref(calibration->subjects);
	g_array_unref(calibration->own_margins);
	remarks_clear(&calibration->remarks);
	g_string_chunk_free(calibration->strings);
	g_free(calibration);
}
