#include "reports/text/gate/comparison.h"

#include "analyzer/base/array.h"
#include "analyzer/results/gate/single_captures.h"
#include "analyzer/results/gate/urgency.h"
#include "reports/charts/captions.h"
#include "reports/charts/gate/comparison.h"
#include "reports/page/table.h"
#include "reports/text/gate/grid.h"
#include "reports/text/gate/grown_slices.h"
#include "reports/wording/gate.h"

enum {
	LONGEST_COLUMN_TITLE = 24,
	MOST_PAIRS_WITHOUT_GRID = 3,
};

static bool could_hide_regression(const struct metric_test *test)
{
	return test->difference.finding == FINDING_UNCLEAR && test->difference.high > test->difference.margin;
}

static void tell_iterations_needed(const struct page *page, const struct pair *pair)
{
	g_autoptr(GString) advice = g_string_new(NULL);
	for (guint i = 0; i < pair->tests->len; i++) {
		const struct metric_test *test = pair_test(pair, i);
		const struct difference *difference = &test->difference;
		double needed = difference->iterations_needed;
		if (!could_hide_regression(test) || difference_is_blurred(difference) ||
		    !(needed > MIN(test->value_counts[BASELINE], test->value_counts[CANDIDATE]) && needed < G_MAXINT))
			continue;
		struct phrase size = size_phrase(&test->quantity, difference->test_scale.transform,
						 difference_margins(difference, TARGET_MARGINS));
		if (advice->len)
			g_string_append_printf(advice, ", and %.0f would show %s in %s", needed, size.text,
					       test->quantity.title);
		else
			g_string_printf(advice, "About %.0f %ss a side would show a change of %s in %s", needed,
					member_unit(pair->members[BASELINE]), size.text, test->quantity.title);
	}
	if (advice->len)
		page_paragraph(page, PAGE_INDENT, "%s.", advice->str);
}

static struct phrase verdict_phrase(const struct metric_test *test)
{
	const struct difference *difference = &test->difference;
	struct phrase margin =
		size_phrase(&test->quantity, difference->test_scale.transform, difference_margins(difference, 1));
	switch (difference->finding) {
	case FINDING_REGRESSED:
		if (difference->rests_on_all_devices)
			return phrase_printf("REGRESSED across devices, margin %s", margin.text);
		if (difference->test_scale.counts_rare_events && !difference->samples[BASELINE].above_zero &&
		    test->quantity.kind == QUANTITY_EVENTS)
			return phrase_printf("REGRESSED: new");
		if (difference->distance < difference->margin)
			return phrase_printf("REGRESSED, in more iterations");
		return phrase_printf("REGRESSED, margin %s", margin.text);
	case FINDING_SUSPECT:
		if (test_is_suspect_at_times(test))
			return phrase_printf("suspect: slow now and then");
		if (difference->distance < difference->margin)
			return phrase_printf("suspect: new");
		return phrase_printf("suspect, margin %s", margin.text);
	case FINDING_SAME:
		return phrase_printf("same within %s", margin.text);
	case FINDING_IMPROVED:
		return phrase_printf("improved%s", difference->rests_on_all_devices ? " across devices" : "");
	case FINDING_UNCLEAR:
		return could_hide_regression(test)
			       ? phrase_printf("unclear; could hide %s", test_change(test, difference->high).text)
			       : phrase_printf("unclear; no worse, maybe better");
	case FINDING_BELOW_RESOLUTION:
		return phrase_printf("not gated: below the histogram's resolution");
	case FINDING_NOT_GATED:
		return phrase_printf("not gated%s", test->is_thin ? ": too few frames beyond it" : "");
	default:
		return phrase_printf("no verdict");
	}
}

/* Returns the side's name, or its role if either name is long: long paths would look alike when cut. */
static const char *column_title(const struct comparison *comparison, enum role role)
{
	bool are_short = MAX(strlen(comparison->sides[BASELINE]->name), strlen(comparison->sides[CANDIDATE]->name)) <=
			 LONGEST_COLUMN_TITLE;
	return are_short ? comparison->sides[role]->name : role_name(role);
}

static void tell_table(const struct page *page, const struct comparison *comparison, const struct pair *pair)
{
	bool has_bounds = difference_is_testable(&pair_test(pair, 0)->difference);
	AUTO_FREE(table) table = table_new();
	table_column(table, "Metric", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, column_title(comparison, BASELINE), column_title(comparison, CANDIDATE),
		      has_bounds ? "Change (90% bounds)" : "Change", NULL);
	table_column(table, "Verdict", ALIGN_LEFT);
	for (guint i = 0; i < pair->tests->len; i++) {
		const struct metric_test *test = pair_test(pair, i);
		table_cell(table, test->quantity.title);
		for (enum role role = 0; role < ROLE_COUNT; role++)
			table_cell(table, test_value(test, role).text);
		table_cell(table, test_change_with_bounds(test).text);
		table_cell(table, pair_is_of_single_captures(pair) ? NULL : verdict_phrase(test).text);
	}
	table_write(table, page, PAGE_INDENT);
}

char *pair_headline(const struct pair *pair)
{
	g_autofree char *name = subject_name(pair_key(pair, BASELINE));
	const struct metric_test *test = pair_telling_test(pair);
	if (pair_is_of_single_captures(pair)) {
		g_autofree char *changes = pair_changes(pair);
		return g_strdup_printf("%s: %s", name, changes);
	}
	if (pair->outcome == GATE_INCOMPLETE)
		return g_strdup_printf("NO VERDICT  %s", name);
	if (!test)
		return g_strdup_printf("%s  %s", pair_clearest(pair, FINDING_UNCLEAR) ? "No regression found" : "Same",
				       name);
	g_autofree char *sentence = test_sentence(test);
	const char *word = pair->outcome == GATE_FAILED ? "REGRESSED" : test_is_flagged(test) ? "Suspect" : "Improved";
	return g_strdup_printf("%s  %s: %s", word, name, sentence);
}

static struct phrase growth_phrase(const struct stage_growth *stage)
{
	const struct stage_times *times = stage->times;
	return phrase_printf("mean from %s to %s ms, p90 from %s to %s ms", phrase_ms(times[BASELINE].mean_ns).text,
			     phrase_ms(times[CANDIDATE].mean_ns).text,
			     phrase_ms(times[BASELINE].percentiles_ns[PERCENTILE_90]).text,
			     phrase_ms(times[CANDIDATE].percentiles_ns[PERCENTILE_90]).text);
}

/* A wait is never blamed, since its time belongs to whatever kept the thread busy. */
static void tell_grown_stage(const struct page *page, const struct pair *pair)
{
	bool has_wait_grown_most = pair->stage.name != pair->work.name;
	if (pair->work.name)
		page_paragraph(page, PAGE_INDENT, "%s grew most%s: %s.", phrase_capitalized(pair->work.name).text,
			       has_wait_grown_most ? " of the frames' own work" : "", growth_phrase(&pair->work).text);
	if (has_wait_grown_most)
		page_paragraph(
			page, PAGE_INDENT, "Frames waited longer behind the frame or the work before them: %s.%s",
			growth_phrase(&pair->stage).text,
			pair->work.name ? ""
					: " Their own work did not grow; a trace would show what ran between them.");
}

void tell_explanation(const struct page *page, const struct pair *pair)
{
	if (pair_flagged(pair) || pair->outcome == GATE_INCOMPLETE)
		tell_grown_slices(page, &pair->grown_slices);
	tell_grown_stage(page, pair);
	g_autoptr(GString) threads = g_string_new(NULL);
	for (size_t i = 0; i < pair->busier_thread_count; i++) {
		const struct thread_growth *thread = &pair->busier_threads[i];
		g_string_append_printf(threads, "%s%s from %.0f to %.0f", i ? ", " : "", thread->name,
				       thread->core_pct[BASELINE], thread->core_pct[CANDIDATE]);
	}
	if (threads->len)
		page_paragraph(page, PAGE_INDENT, "Busier threads, in percent of a core: %s.", threads->str);
}

static void tell_other_devices(const struct page *page, const struct pair *pair)
{
	const struct metric_test *test = pair_telling_test(pair);
	if (!test || !test->across_devices || test_is_suspect_at_times(test))
		return;
	page_paragraph(page, PAGE_INDENT, "Over all devices of this scenario, %s changed by %s.%s",
		       test->quantity.title, test_change_with_bounds(test->across_devices).text,
		       test->difference.rests_on_all_devices
			       ? " The verdict rests on that: this device alone leaves doubt."
			       : "");
}

static bool needs_attention(const struct pair *pair)
{
	return pair_urgency(pair) > URGENCY_NONE;
}

void tell_pair(const struct page *page, const struct comparison *comparison, const struct pair *pair,
	       enum detail detail)
{
	g_autofree char *headline = pair_headline(pair);
	if (detail != DETAIL_FULL && !needs_attention(pair)) {
		page_paragraph(page, 0, "%s", headline);
		return;
	}
	page_subheading(page, "%s", headline);
	tell_other_devices(page, pair);
	tell_explanation(page, pair);
	if (detail != DETAIL_BRIEF && pair->tests->len) {
		g_autofree char *basis = pair_basis(pair);
		tell_table(page, comparison, pair);
		page_paragraph(page, PAGE_INDENT, "%s.", basis);
		if (MAX(pair->iteration_counts[BASELINE], pair->iteration_counts[CANDIDATE]) > 1)
			page_paragraph(page, PAGE_INDENT,
				       "Each value is a mean over %ss, not the value of all frames together that "
				       "`report` shows.",
				       member_unit(pair->members[BASELINE]));
		tell_iterations_needed(page, pair);
	}
	tell_remarks(page, &pair->remarks, detail);
	struct pair_chart chart = { comparison, pair };
	for (const struct pair_chart_kind *kind = pair_chart_kinds; kind->name; kind++)
		if (kind->has_data(pair))
			page_figure(page, kind->draw, &chart);
}

char *comparison_headline(const struct comparison *comparison)
{
	const char *baseline = comparison->sides[BASELINE]->name;
	const char *candidate = comparison->sides[CANDIDATE]->name;
	if (comparison->outcome == GATE_FAILED)
		return g_strdup_printf("FAILED: %s regressed from %s", candidate, baseline);
	if (comparison_is_of_single_captures(comparison))
		return g_strdup_printf("One capture a side, so no verdict: how %s differs from %s", candidate,
				       baseline);
	if (comparison->outcome == GATE_INCOMPLETE)
		return g_strdup_printf("INCOMPLETE: %s could not be fully compared with %s", candidate, baseline);
	return g_strdup_printf("PASSED: no regression found from %s to %s", baseline, candidate);
}

char *comparison_counts(const struct comparison *comparison)
{
	g_autoptr(GPtrArray) counts = g_ptr_array_new_with_free_func(g_free);
	for (enum finding finding = FINDING_REGRESSED; finding < FINDING_COUNT; finding++)
		if (comparison->findings[finding])
			g_ptr_array_add(counts,
					g_strdup_printf("%zu %s", comparison->findings[finding], finding_key(finding)));
	g_autofree char *list = join_texts(", ", counts);
	if (!counts->len)
		return g_strdup("");
	return g_strdup_printf("%s%s: %s.", phrase_plural((int64_t)comparison->family_size, "test").text,
			       comparison->options->tests_whole_margin ? " against the whole margin" : "", list);
}

static void tell_reruns(const struct page *page, const struct comparison *comparison)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	int64_t iterations = 0;
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs) {
		if (!pair_flagged(pair) || member_is_by_day(pair->members[BASELINE]))
			continue;
		g_ptr_array_add(names, subject_name(pair_key(pair, BASELINE)));
		iterations = MAX(iterations, pair_rerun_iterations(pair));
	}
	if (!names->len)
		return;
	g_autofree char *list = join_texts("; ", names);
	page_blank_line(page);
	page_paragraph(page, 0, "To confirm, rerun %" PRId64 " times a side, alternating the builds on one device: %s.",
		       iterations, list);
}

/* What a reader must know to trust a verdict, where the pairs' own notes are left out. */
static void tell_doubts(const struct page *page, const struct comparison *comparison, enum detail detail)
{
	g_autoptr(GArray) digest = digest_new();
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs) {
		g_autofree char *name = subject_name(pair_key(pair, BASELINE));
		if (!shows_notes(detail, needs_attention(pair)))
			digest_add(digest, pair->remarks.cautions, comparison->pairs->len > 1 ? name : NULL);
	}
	tell_digest(page, digest);
}

void tell_comparison(const struct page *page, const struct comparison *comparison, enum detail detail)
{
	g_autofree char *headline = comparison_headline(comparison);
	g_autofree char *counts = comparison_counts(comparison);
	page_heading(page, "%s", headline);
	page_paragraph(page, PAGE_INDENT, "%s", counts);
	tell_gate_remarks(page, &comparison->remarks, detail);
	/* A comment and a web page have the grid at their top. */
	if (page->format == PAGE_TEXT && comparison->pairs->len > MOST_PAIRS_WITHOUT_GRID) {
		page_blank_line(page);
		tell_grid(page, comparison, NULL);
		page_blank_line(page);
	}
	tell_doubts(page, comparison, detail);
	g_autoptr(GPtrArray) pairs = pairs_by_urgency(comparison);
	bool is_folded = false;
	FOR_EACH_POINTER(const struct pair, pair, pairs) {
		if (detail == DETAIL_BRIEF && !needs_attention(pair))
			continue;
		if (!needs_attention(pair))
			begin_passes(page, pairs->len, &is_folded);
		page_blank_line(page);
		tell_pair(page, comparison, pair, detail);
	}
	if (is_folded)
		page_end_fold(page);
	if (detail != DETAIL_BRIEF)
		tell_reruns(page, comparison);
}
