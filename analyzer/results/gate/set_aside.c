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

/* Returns the place among the side's iterations of each datum, since an iteration may lack the metric. */
static guint *places_of_data(const struct pair *pair, const struct metric_test *test, enum role role)
{
	const struct member *member = pair->members[role];
	guint *places = g_new0(guint, test->data[role]->len);
	for (guint i = 0, count = 0; i < member->iterations->len && count < test->data[role]->len; i++)
		if (isfinite(observe(member_iteration(member, i), &test->quantity, pair->precision).value))
			places[count++] = i;
	return places;
}

/* A side that pools runs has a first iteration in each. Days of use have no warm-up. */
static bool *find_firsts(const struct pair *pair, const struct metric_test *test, enum role role)
{
	const struct member *member = pair->members[role];
	g_autofree guint *places = places_of_data(pair, test, role);
	bool *is_first = g_new0(bool, test->data[role]->len);
	for (guint i = 0; !member_is_by_day(member) && i < test->data[role]->len; i++)
		is_first[i] = !places[i] || g_strcmp0(run_of(member_iteration(member, places[i])),
						      run_of(member_iteration(member, places[i] - 1))) != 0;
	return is_first;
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

static void test_again(const struct pair *pair, struct metric_test *test, const struct comparison_options *options)
{
	g_autofree bool *baseline_firsts = find_firsts(pair, test, BASELINE);
	g_autofree bool *candidate_firsts = find_firsts(pair, test, CANDIDATE);
	struct iterations sides[] = { { .is_first = baseline_firsts }, { .is_first = candidate_firsts } };
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		guint count = test->data[role]->len;
		test->standings[role] = g_array_set_size(g_array_new(false, true, sizeof(enum standing)), count);
		sides[role].data = (const void *)test->data[role]->data;
		sides[role].standings = (void *)test->standings[role]->data;
		sides[role].count = count;
	}
	struct difference whole = test->difference;
	test->change_with_all = difference_change(&whole, whole.distance);
	test->difference =
		steady_difference_of(test->quantity.test_scale, sides, leniency_of(test), options->tests_whole_margin);
	test->difference.finding = whole.finding;
}

static void append_name(GString *text, const struct member *member, guint place)
{
	const struct observation *iteration = member_iteration(member, place);
	const char *label = iteration->app->key.labels.values[LABEL_ITERATION];
	if (member_is_by_day(member))
		g_string_append(text, phrase_day(iteration->app->key.day_unix_ms).text);
	else if (label && member->whole.report->catalog->runs->len > 1)
		g_string_append_printf(text, "%s of %s", label, run_of(iteration));
	else
		g_string_append(text, label ?: run_of(iteration));
}

/* "the baseline's iteration 1 and the candidate's iterations 1, 4". It is empty if none has the standing. */
static char *name_iterations(const struct pair *pair, const struct metric_test *test, enum standing standing)
{
	GString *text = g_string_new(NULL);
	for (enum role role = 0; role < ROLE_COUNT && test->standings[role]; role++) {
		g_autofree guint *places = places_of_data(pair, test, role);
		g_autoptr(GString) names = g_string_new(NULL);
		guint count = 0;
		for (guint i = 0; i < test->data[role]->len; i++)
			if (test_standing(test, role, i) == standing && count++ < MOST_NAMED_ITERATIONS)
				append_name(g_string_append(names, count > 1 ? ", " : ""), pair->members[role],
					    places[i]);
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
	for (guint i = 0; i < test->data[role]->len; i++)
		if (test_standing(test, role, i) == standing)
			g_array_append_val(data, g_array_index(test->data[role], struct datum, i));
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

void set_aside_odd_iterations(struct pair *pair, const struct comparison_options *options)
{
	const struct metric_test *slow_at_times = NULL;
	for (guint i = 0; i < pair->tests->len; i++) {
		struct metric_test *test = pair_test(pair, i);
		if (test->is_gated && difference_is_testable(&test->difference))
			test_again(pair, test, options);
		if (test->difference.is_slow_at_times && !slow_at_times)
			slow_at_times = test;
	}
	if (slow_at_times)
		remark(pair->remarks.cautions, "slow-at-times",
		       "The candidate is slow now and then: its %s is far worse in some %ss, more often or by more "
		       "than "
		       "the baseline's. If a rerun shows that again, suspect the build and not the device.",
		       slow_at_times->quantity.title, member_unit(pair->members[CANDIDATE]));
	remark_on_set_aside(pair, STANDING_WARM_UP, "warm-up", "a warm-up");
	remark_on_set_aside(pair, STANDING_DISTURBED, "outlier", "unusually slow");
	/* Some metric or other nearly always has a far value, so only the leading one and the doubted one get a note.
	 */
	if (pair->tests->len)
		remark_on_kept(pair, slow_at_times ?: pair_test(pair, 0));
}
