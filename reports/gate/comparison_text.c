#include "reports/gate/comparison_text.h"

#include "analyzer/base/names.h"
#include "reports/charts/captions.h"
#include "reports/gate/comparison_charts.h"
#include "reports/gate/phrases.h"

#include <math.h>

enum {
	LONGEST_COLUMN_TITLE = 24,
	MOST_ITERATIONS_ADVISED = 200,
};

static struct phrase unclear_phrase(const struct metric_test *test, const char *unit)
{
	const struct difference *difference = &test->difference;
	struct phrase hidden = phrase_printf("unclear; could hide %s", test_change(test, difference->high).text);
	size_t iterations = MIN(difference->samples[BASELINE].count, difference->samples[CANDIDATE].count);
	if (difference->high <= difference->margin)
		return phrase_printf("unclear; no worse, and may be better");
	if (!(difference->iterations_needed > (double)iterations &&
	      difference->iterations_needed <= MOST_ITERATIONS_ADVISED))
		return hidden;
	return phrase_printf("%s; %.0f %ss would show %s", hidden.text, difference->iterations_needed, unit,
			     size_phrase(&test->quantity, difference->yardstick.transform,
					 difference_margins(difference, TARGET_MARGINS))
				     .text);
}

static struct phrase verdict_phrase(const struct metric_test *test, const struct pair *pair)
{
	const struct difference *difference = &test->difference;
	struct phrase margin =
		size_phrase(&test->quantity, difference->yardstick.transform, difference_margins(difference, 1));
	switch (difference->finding) {
	case FINDING_REGRESSED:
		return phrase_printf("REGRESSED, margin %s", margin.text);
	case FINDING_SUSPECT:
		return phrase_printf("suspect, margin %s", margin.text);
	case FINDING_SAME:
		return phrase_printf("same within %s", margin.text);
	case FINDING_IMPROVED:
		return phrase_printf("improved");
	case FINDING_UNCLEAR:
		return unclear_phrase(test, member_unit(pair->members[BASELINE]));
	case FINDING_BELOW_RESOLUTION:
		return phrase_printf("not gated: below the histogram's resolution");
	case FINDING_NOT_GATED:
		return phrase_printf("not gated%s", test->is_thin ? ": too few frames beyond it" : "");
	default:
		return phrase_printf("no verdict");
	}
}

static char *column_title(const struct side *side)
{
	g_autofree char *printable = name_printable(side->name);
	g_autofree char *shortened = text_shortened(printable, LONGEST_COLUMN_TITLE);
	return g_strconcat(">", shortened, NULL);
}

static void add_table(struct bulletin *bulletin, const struct comparison *comparison, const struct pair *pair)
{
	g_autofree char *baseline = column_title(comparison->sides[BASELINE]);
	g_autofree char *candidate = column_title(comparison->sides[CANDIDATE]);
	bool has_bounds = difference_is_testable(&pair_test(pair, 0)->difference);
	bulletin_table(bulletin,
		       (const char *const[]){ "Metric", baseline, candidate,
					      has_bounds ? ">Change (90% bounds)" : ">Change", "Verdict", NULL });
	for (guint i = 0; i < pair->tests->len; i++) {
		const struct metric_test *test = pair_test(pair, i);
		bulletin_cell(bulletin, test->quantity.title);
		for (enum role role = 0; role < ROLE_COUNT; role++) {
			struct phrase value = value_phrase(&test->quantity, test->difference.samples[role].typical);
			bulletin_cell(bulletin,
				      phrase_printf("%s%s", test->is_upper_bound[role] ? "<" : "", value.text).text);
		}
		bool is_unresolved = test->difference.finding == FINDING_BELOW_RESOLUTION;
		bulletin_cell(bulletin, is_unresolved ? "n/a" : test_change_with_bounds(test).text);
		bulletin_cell(bulletin, verdict_phrase(test, pair).text);
	}
}

char *pair_headline(const struct pair *pair)
{
	g_autofree char *name = subject_name(pair_app(pair, BASELINE));
	const struct metric_test *test = pair_flagged(pair) ?: pair_clearest(pair, FINDING_IMPROVED);
	if (pair->outcome == GATE_INCOMPLETE)
		return g_strdup_printf("NO VERDICT  %s", name);
	if (!test)
		return g_strdup_printf("%s  %s", pair_clearest(pair, FINDING_UNCLEAR) ? "No regression found" : "Same",
				       name);
	g_autofree char *sentence = test_sentence(test);
	const char *word = pair->outcome == GATE_FAILED ? "REGRESSED" : test_is_flagged(test) ? "Suspect" : "Improved";
	return g_strdup_printf("%s  %s: %s", word, name, sentence);
}

static void add_explanation(struct bulletin *bulletin, const struct pair *pair)
{
	const struct stage_times *times = pair->stage.times;
	if (pair->stage.name)
		bulletin_paragraph(bulletin, true, "%s grew most: mean from %s to %s ms, p90 from %s to %s ms.",
				   capitalized(pair->stage.name).text, phrase_ms(times[BASELINE].mean_ns).text,
				   phrase_ms(times[CANDIDATE].mean_ns).text,
				   phrase_ms(times[BASELINE].percentiles_ns[PERCENTILE_90]).text,
				   phrase_ms(times[CANDIDATE].percentiles_ns[PERCENTILE_90]).text);
	g_autoptr(GString) threads = g_string_new(NULL);
	for (size_t i = 0; i < pair->busier_thread_count; i++) {
		const struct thread_growth *thread = &pair->busier_threads[i];
		g_string_append_printf(threads, "%s%s from %.0f to %.0f", i ? ", " : "", thread->name,
				       thread->core_pct[BASELINE], thread->core_pct[CANDIDATE]);
	}
	if (threads->len)
		bulletin_paragraph(bulletin, true, "Busier threads, in percent of a core: %s.", threads->str);
}

static bool needs_attention(const struct pair *pair)
{
	return pair->outcome != GATE_PASSED || pair_flagged(pair);
}

void tell_pair(struct bulletin *bulletin, const struct comparison *comparison, const struct pair *pair,
	       enum detail detail)
{
	g_autofree char *headline = pair_headline(pair);
	if (detail != DETAIL_FULL && !needs_attention(pair) && !pair->is_identical) {
		if (detail == DETAIL_PROBLEMS)
			bulletin_paragraph(bulletin, false, "%s", headline);
		return;
	}
	bulletin_heading(bulletin, "%s", headline);
	add_explanation(bulletin, pair);
	if (detail != DETAIL_BRIEF && pair->tests->len) {
		g_autofree char *basis = pair_basis(pair);
		add_table(bulletin, comparison, pair);
		bulletin_paragraph(bulletin, true, "%s.", basis);
	}
	bulletin_remarks(bulletin, &pair->remarks, pair->is_identical ? DETAIL_FULL : detail);
	struct pair_chart chart = { comparison, pair };
	for (const struct pair_chart_kind *kind = pair_chart_kinds; kind->name; kind++)
		if (kind->has_data(pair))
			bulletin_figure(bulletin, kind->draw, &chart, sizeof chart);
}

static int urgency(const struct pair *pair)
{
	return pair->outcome == GATE_PASSED ? needs_attention(pair) : 1 + (int)pair->outcome;
}

static void add_headline(struct bulletin *bulletin, const struct comparison *comparison)
{
	const char *baseline = comparison->sides[BASELINE]->name;
	const char *candidate = comparison->sides[CANDIDATE]->name;
	if (comparison->outcome == GATE_FAILED)
		bulletin_heading(bulletin, "FAILED: %s regressed from %s", candidate, baseline);
	else if (comparison->outcome == GATE_INCOMPLETE)
		bulletin_heading(bulletin, "INCOMPLETE: %s could not be fully compared with %s", candidate, baseline);
	else
		bulletin_heading(bulletin, "PASSED: no regression found from %s to %s", baseline, candidate);
	g_autoptr(GPtrArray) counts = g_ptr_array_new_with_free_func(g_free);
	for (enum finding finding = FINDING_REGRESSED; finding < FINDING_COUNT; finding++)
		if (comparison->findings[finding])
			g_ptr_array_add(counts,
					g_strdup_printf("%zu %s", comparison->findings[finding], finding_key(finding)));
	g_autofree char *list = join_texts(", ", counts);
	if (counts->len)
		bulletin_paragraph(bulletin, true, "%s%s: %s.",
				   phrase_plural((int64_t)comparison->family_size, "test").text,
				   comparison->options->tests_whole_margin ? " against the whole margin" : "", list);
}

static void add_reruns(struct bulletin *bulletin, const struct comparison *comparison)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	int64_t iterations = 0;
	for (guint i = 0; i < comparison->pairs->len; i++) {
		const struct pair *pair = comparison->pairs->pdata[i];
		if (!pair_flagged(pair) || member_is_by_day(pair->members[BASELINE]))
			continue;
		g_ptr_array_add(names, subject_name(pair_app(pair, BASELINE)));
		iterations = MAX(iterations, pair_rerun_iterations(pair));
	}
	g_autofree char *list = join_texts("; ", names);
	if (names->len)
		bulletin_paragraph(bulletin, false,
				   "To confirm, rerun %" PRId64
				   " times a side, alternating the builds on one device: %s.",
				   iterations, list);
}

void tell_comparison(struct bulletin *bulletin, const struct comparison *comparison, enum detail detail)
{
	add_headline(bulletin, comparison);
	bulletin_remarks(bulletin, &comparison->remarks, DETAIL_FULL);
	for (int level = 1 + GATE_FAILED; level >= 0; level--)
		for (guint i = 0; i < comparison->pairs->len; i++)
			if (urgency(comparison->pairs->pdata[i]) == level)
				tell_pair(bulletin, comparison, comparison->pairs->pdata[i], detail);
	if (detail != DETAIL_BRIEF)
		add_reruns(bulletin, comparison);
}

char *margin_argument(const struct margin_rule *rule)
{
	bool is_relative = rule->margin.relative > 0;
	return g_strdup_printf("%s=%g%s", rule->key, is_relative ? 100 * rule->margin.relative : rule->margin.absolute,
			       is_relative ? "%" : "");
}

void tell_calibration(struct bulletin *bulletin, const struct calibration *calibration)
{
	bulletin_heading(bulletin, "Calibration on %zu runs of unchanged code", calibration->runs);
	bulletin_table(bulletin, (const char *const[]){ "Metric", ">Largest difference", ">Drift of a run", ">Margin",
							">Suggested", NULL });
	for (guint i = 0; i < calibration->metrics->len; i++) {
		const struct metric_drift *metric = &g_array_index(calibration->metrics, struct metric_drift, i);
		const double sizes[] = { metric->largest_change, metric->drift, metric->margin,
					 metric->suggested_margin };
		bulletin_cell(bulletin, metric->quantity.key);
		for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++)
			bulletin_cell(
				bulletin,
				size_phrase(&metric->quantity, metric->quantity.yardstick.transform, sizes[s]).text);
	}
	if (calibration->metrics->len)
		bulletin_paragraph(bulletin, true,
				   "With these margins, %zu of the %zu pairings of the runs fail the gate.",
				   calibration->failures, calibration->pairings);
	bulletin_remarks(bulletin, &calibration->remarks, DETAIL_FULL);
	g_autoptr(GString) arguments = g_string_new(NULL);
	for (guint i = 0; i < calibration->margins->len; i++) {
		g_autofree char *argument =
			margin_argument(&g_array_index(calibration->margins, struct margin_rule, i));
		g_string_append_printf(arguments, " --margin %s", argument);
	}
	if (arguments->len)
		bulletin_paragraph(bulletin, false, "With the suggested margins, %zu fail:%s",
				   calibration->failures_with_suggestions, arguments->str);
	else if (calibration->metrics->len)
		bulletin_paragraph(bulletin, false, "The margins absorb the drift between these runs; keep them.");
}
