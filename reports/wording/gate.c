#include "reports/wording/gate.h"

#include "reports/wording/frames.h"

#include <math.h>

char *subject_name(const struct app_key *key)
{
	g_autofree char *name = key_name(key);
	return g_strdup(*name ? name : key_title(key));
}

char *scenario_name(const struct app_key *key, bool has_package)
{
	struct app_key shown = *key;
	shown.labels.values[LABEL_DEVICE] = NULL;
	if (!has_package)
		shown.labels.values[LABEL_PACKAGE] = NULL;
	g_autofree char *name = key_name(&shown);
	return g_strdup(*name ? name : key_title(key));
}

static struct phrase value_phrase(const struct quantity *quantity, double value)
{
	if (!isfinite(value))
		return phrase_printf("n/a");
	if (strcmp(quantity->unit, "%") == 0 && fabs(value) < 1e6)
		return phrase_printf("%.2f%%", value);
	return phrase_printf("%s%s%s", measured_phrase(value).text, *quantity->unit ? " " : "", quantity->unit);
}

struct phrase bounded_phrase(const struct quantity *quantity, double value, bool is_lower_bound)
{
	return is_lower_bound ? phrase_printf("%s+ %s", phrase_count((int64_t)floor(value + 1e-6)).text, quantity->unit)
			      : value_phrase(quantity, value);
}

struct phrase change_unit(const struct quantity *quantity, enum transform transform)
{
	if (transform == TRANSFORM_LOG)
		return phrase_printf("%%");
	return phrase_printf("%s%s", *quantity->unit ? " " : "",
			     strcmp(quantity->unit, "%") == 0 ? "points" : quantity->unit);
}

static struct phrase change_number(enum transform transform, double change)
{
	if (!isfinite(change))
		return phrase_printf("n/a");
	if (fabs(change) >= 1e9)
		return phrase_printf("%+.3g", change);
	return phrase_printf("%+.*f", transform == TRANSFORM_SHARE ? 2 : 1, change == 0 ? 0 : change);
}

static struct phrase change_phrase(const struct quantity *quantity, enum transform transform, double change)
{
	return phrase_printf("%s%s", change_number(transform, change).text, change_unit(quantity, transform).text);
}

/* Whether the true change may be larger than it reads, because the higher level is only a lower bound. */
static bool is_understated(double change, bool before_is_lower_bound, bool after_is_lower_bound)
{
	return before_is_lower_bound != after_is_lower_bound && after_is_lower_bound == (change >= 0);
}

struct phrase step_change(const struct history_series *series, const struct step *step)
{
	struct step_bounds bounds = step_bounds_of(series, step);
	return phrase_printf(
		"%s%s", change_phrase(&series->quantity, series->quantity.test_scale.transform, step->change).text,
		is_understated(step->change, bounds.before_is_lower_bound, bounds.after_is_lower_bound) ? " or more"
													: "");
}

struct phrase size_phrase(const struct quantity *quantity, enum transform transform, double size)
{
	struct phrase number = size >= 100 ? measured_phrase(round(size))
					   : phrase_printf("%.3g", size < 0.01 ? size : round(size * 100) / 100);
	return phrase_printf("%s%s", number.text, change_unit(quantity, transform).text);
}

struct phrase test_value(const struct metric_test *test, enum role role)
{
	struct phrase value =
		bounded_phrase(&test->quantity, test->difference.samples[role].typical, test->is_lower_bound[role]);
	return phrase_printf("%s%s", test->is_upper_bound[role] ? "<" : "", value.text);
}

struct phrase test_change(const struct metric_test *test, double distance)
{
	return change_phrase(&test->quantity, test->difference.test_scale.transform,
			     difference_change(&test->difference, distance));
}

static bool test_is_understated(const struct metric_test *test)
{
	return is_understated(difference_change(&test->difference, test->difference.distance),
			      test->is_lower_bound[BASELINE], test->is_lower_bound[CANDIDATE]);
}

static bool test_is_unresolved(const struct metric_test *test)
{
	return test->difference.finding == FINDING_BELOW_RESOLUTION ||
	       (test->is_lower_bound[BASELINE] && test->is_lower_bound[CANDIDATE] && !test_is_flagged(test));
}

struct phrase test_change_found(const struct metric_test *test)
{
	if (test_is_unresolved(test))
		return phrase_printf("n/a");
	return phrase_printf("%s%s", test_change(test, test->difference.distance).text,
			     test_is_understated(test) ? " or more" : "");
}

struct phrase test_change_with_bounds(const struct metric_test *test)
{
	const struct difference *difference = &test->difference;
	struct phrase change = test_change_found(test);
	if (test_is_unresolved(test) || !difference_is_testable(difference) || difference_is_eventless(difference))
		return change;
	double one = difference_change(difference, difference->low);
	double other = difference_change(difference, difference->high);
	enum transform transform = difference->test_scale.transform;
	return phrase_printf("%s (%s to %s)", change.text, change_number(transform, fmin(one, other)).text,
			     change_number(transform, fmax(one, other)).text);
}

char *test_sentence(const struct metric_test *test)
{
	static const char *const words[2][2] = { { "lower", "higher" }, { "faster", "slower" } };
	const struct moments *samples = test->difference.samples;
	if (test->quantity.metric == METRIC_FROZEN_FRAMES || test->difference.test_scale.counts_rare_events)
		return g_strdup_printf("%s went from %.0f to %.0f, and are in %zu of %zu iterations",
				       test->quantity.title, samples[BASELINE].mean * (double)samples[BASELINE].count,
				       samples[CANDIDATE].mean * (double)samples[CANDIDATE].count,
				       samples[CANDIDATE].above_zero, samples[CANDIDATE].count);
	if (test_is_suspect_at_times(test))
		return g_strdup_printf("%s is far worse now and then", test->quantity.title);
	struct phrase change = test_change(test, test->difference.distance);
	bool is_time = strcmp(test->quantity.unit, "ms") == 0;
	return g_strdup_printf("%s is %s%s %s", test->quantity.title, test_is_understated(test) ? "at least " : "",
			       change.text + strspn(change.text, "+-"), words[is_time][*change.text == '+']);
}

char *pair_changes(const struct pair *pair)
{
	enum {
		MOST_CHANGES = 4
	};
	g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test->is_gated && !difference_is_eventless(&test->difference) && changes->len < MOST_CHANGES)
			g_ptr_array_add(changes,
					g_strdup_printf("%s %s", test->quantity.title, test_change_found(test).text));
	return changes->len ? join_texts(", ", changes) : g_strdup("no change");
}

const char *precision_phrase(enum precision precision)
{
	static const char *const phrases[] = { "percentiles as the device prints them",
					       "percentiles estimated from the device's histogram",
					       "exact percentiles" };
	return phrases[precision];
}

static struct phrase both_counts(int64_t baseline, int64_t candidate, const char *noun)
{
	if (baseline == candidate)
		return phrase_printf("%s a side", phrase_plural(baseline, noun).text);
	return phrase_printf("%s and %s %ss", phrase_count(baseline).text, phrase_count(candidate).text, noun);
}

char *pair_basis(const struct pair *pair)
{
	int64_t frames[] = { pair->members[BASELINE]->frames, pair->members[CANDIDATE]->frames };
	struct phrase iterations = both_counts(pair->iteration_counts[BASELINE], pair->iteration_counts[CANDIDATE],
					       member_unit(pair->members[BASELINE]));
	const char *source = source_name(pair_key(pair, BASELINE)->source);
	if (!frames[BASELINE] && !frames[CANDIDATE])
		return g_strdup_printf("%s; %s", iterations.text, source);
	return g_strdup_printf("%s, %s; %s, %s", iterations.text,
			       both_counts(frames[BASELINE], frames[CANDIDATE], "frame").text, source,
			       precision_phrase(pair->precision));
}

char *margin_argument(const struct margin_rule *rule)
{
	bool is_relative = rule->margin.relative > 0;
	return g_strdup_printf("%s=%g%s", rule->key, is_relative ? 100 * rule->margin.relative : rule->margin.absolute,
			       is_relative ? "%" : "");
}
