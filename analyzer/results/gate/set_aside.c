#include "analyzer/results/gate/set_aside.h"

#include "analyzer/base/phrase.h"

#include <math.h>

enum {
	MOST_NAMED_ITERATIONS = 5
};

static const char *run_of(const struct observation *iteration)
{
	return iteration->app->key.labels.values[LABEL_RUN];
}

/* A side that pools runs has a first iteration in each. Days of use have no warm-up. */
static bool is_first_of_run(struct member *member, guint iteration)
{
	return !member_is_by_day(member) &&
	       (!iteration || g_strcmp0(run_of(member_iteration(member, iteration)),
					run_of(member_iteration(member, iteration - 1))) != 0);
}

static enum leniency leniency_of(const struct metric_test *test)
{
	const struct quantity *quantity = &test->quantity;
	if (test_is_count(test))
		return SETS_ASIDE_NONE;
	bool is_steady = quantity_is_of_frames(quantity)
				 ? quantity_percentile(quantity) < PERCENTILE_95 ||
					   quantity->metric == METRIC_JANKY_PCT || quantity->metric == METRIC_ACTIVE_FPS
				 : quantity->test_scale.transform == TRANSFORM_LOG;
	return is_steady ? SETS_ASIDE_ANY : SETS_ASIDE_WARM_UPS;
}

void set_aside_odd_iterations(const struct pair *pair, struct metric_test *test,
			      const struct datum *const data[ROLE_COUNT], const struct comparison_options *options)
{
	const guint *counts = test->value_counts;
	g_autofree bool *is_first = g_new(bool, counts[BASELINE] + counts[CANDIDATE]);
	g_autofree enum standing *standings = g_new(enum standing, counts[BASELINE] + counts[CANDIDATE]);
	struct iterations sides[ROLE_COUNT];
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		guint start = role == BASELINE ? 0 : counts[BASELINE];
		sides[role] = (struct iterations){ data[role], is_first + start, standings + start, counts[role] };
		for (guint i = 0; i < counts[role]; i++)
			is_first[start + i] = is_first_of_run(pair->members[role], test->values[role][i].iteration);
	}
	struct difference whole = test->difference;
	test->change_with_all = difference_change(&whole, whole.distance);
	test->difference =
		steady_difference_of(test->quantity.test_scale, sides, leniency_of(test), options->tests_whole_margin);
	test->difference.finding = whole.finding;
	for (enum role role = 0; role < ROLE_COUNT; role++)
		for (guint i = 0; i < counts[role]; i++)
			test->values[role][i].standing = sides[role].standings[i];
}

static void append_name(GString *text, struct member *member, guint index)
{
	const struct observation *iteration = member_iteration(member, index);
	const char *label = iteration->app->key.labels.values[LABEL_ITERATION];
	if (member_is_by_day(member))
		g_string_append(text, phrase_day(iteration->app->key.day_unix_ms).text);
	else if (label && iteration->report->catalog->runs->len > 1)
		g_string_append_printf(text, "%s of %s", label, run_of(iteration));
	else
		g_string_append(text, label ?: run_of(iteration));
}

/* "the baseline's iteration 1 and the candidate's iterations 1, 4". It is empty if none has the standing. */
static char *name_iterations(const struct pair *pair, const struct metric_test *test, enum standing standing)
{
	GString *text = g_string_new(NULL);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		g_autoptr(GString) names = g_string_new(NULL);
		guint count = 0;
		for (guint i = 0; i < test->value_counts[role]; i++)
			if (test->values[role][i].standing == standing && count++ < MOST_NAMED_ITERATIONS)
				append_name(g_string_append(names, count > 1 ? ", " : ""), pair->members[role],
					    test->values[role][i].iteration);
		if (count > MOST_NAMED_ITERATIONS)
			g_string_append_printf(names, " and %u more", count - MOST_NAMED_ITERATIONS);
		if (count)
			g_string_append_printf(text, "%sthe %s's %s%s %s", text->len ? " and " : "", role_name(role),
					       member_unit(pair->members[role]), count > 1 ? "s" : "", names->str);
	}
	return g_string_free(text, false);
}

/* Returns NAN if no iteration has the standing. */
static double typical_value(const struct metric_test *test, enum role role, enum standing standing)
{
	g_autoptr(GArray) data = g_array_new(false, false, sizeof(struct datum));
	for (guint i = 0; i < test->value_counts[role]; i++) {
		const struct iteration_value *kept = &test->values[role][i];
		if (kept->standing == standing)
			g_array_append_vals(data, &(struct datum){ kept->value, kept->frames }, 1);
	}
	return data->len
		       ? moments_of(test->difference.test_scale.transform, (const void *)data->data, data->len).typical
		       : NAN;
}

/* "p50 is 12.1 and 12.4 ms there, against 8.0 and 8.1 ms in the rest" */
static char *contrast_of(const struct metric_test *test, enum standing standing)
{
	g_autoptr(GString) odd = g_string_new(NULL);
	g_autoptr(GString) usual = g_string_new(NULL);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		double value = typical_value(test, role, standing);
		if (isnan(value))
			continue;
		const char *joint = odd->len ? " and " : "";
		g_string_append_printf(odd, "%s%s", joint, phrase_decimal(value, 1).text);
		g_string_append_printf(usual, "%s%s", joint,
				       phrase_decimal(typical_value(test, role, STANDING_USUAL), 1).text);
	}
	const char *unit = test->quantity.unit;
	const char *gap = *unit && *unit != '%' ? " " : "";
	return g_strdup_printf("%s is %s%s%s there, against %s%s%s in the rest", test->quantity.title, odd->str, gap,
			       unit, usual->str, gap, unit);
}

/* Metrics that set the same iterations aside share a note. */
static void remark_on_set_aside(struct pair *pair, enum standing standing, const char *key, const char *reason)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	for (guint i = 0; i < pair->tests->len; i++)
		g_ptr_array_add(names, name_iterations(pair, pair_test(pair, i), standing));
	for (guint first = 0; first < names->len; first++) {
		const char *which = names->pdata[first];
		guint earliest = first;
		if (!*which ||
		    (g_ptr_array_find_with_equal_func(names, which, g_str_equal, &earliest) && earliest < first))
			continue;
		g_autoptr(GString) metrics = g_string_new(NULL);
		for (guint i = first; i < names->len; i++)
			if (strcmp(names->pdata[i], which) == 0)
				g_string_append_printf(metrics, "%s%s", metrics->len ? ", " : "",
						       pair_test(pair, i)->quantity.title);
		g_autofree char *contrast = contrast_of(pair_test(pair, first), standing);
		remark(pair->remarks.cautions, key, "Set aside as %s (in %s): %s; %s.", reason, metrics->str, which,
		       contrast);
	}
}

static void remark_on_kept(struct pair *pair, const struct metric_test *test)
{
	g_autofree char *which = name_iterations(pair, test, STANDING_FAR);
	if (!*which)
		return;
	g_autofree char *contrast = contrast_of(test, STANDING_FAR);
	remark(pair->remarks.cautions, "outlier", "Far from the rest but kept, which widens the bounds: %s; %s.", which,
	       contrast);
}

void remark_on_odd_iterations(struct pair *pair)
{
	const struct metric_test *slow_at_times = NULL;
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test->difference.is_slow_at_times && !slow_at_times)
			slow_at_times = test;
	if (slow_at_times)
		remark(pair->remarks.cautions, "slow-at-times",
		       "The candidate is slow now and then: its %s is far worse in some %ss, more often or by more "
		       "than the baseline's. If a rerun shows that again, suspect the build and not the device.",
		       slow_at_times->quantity.title, member_unit(pair->members[CANDIDATE]));
	remark_on_set_aside(pair, STANDING_WARM_UP, "warm-up", "a warm-up");
	remark_on_set_aside(pair, STANDING_DISTURBED, "outlier", "unusually slow");
	/* Nearly always some metric has a far value, so only the doubted one, or else the first, gets a note. */
	if (pair->tests->len)
		remark_on_kept(pair, slow_at_times ?: pair_test(pair, 0));
}
