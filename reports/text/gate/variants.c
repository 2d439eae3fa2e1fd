#include "reports/text/gate/variants.h"

#include "analyzer/results/gate/single_captures.h"
#include "analyzer/results/gate/urgency.h"
#include "reports/page/table.h"
#include "reports/text/gate/comparison.h"
#include "reports/text/gate/doubts.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"

enum {
	LONGEST_COLUMN_TITLE = 24
};

/* One app, scenario and device of the baseline, beside each of its variants. */
struct lineup {
	char *name;
	const struct pair **pairs; /* one for each variant; NULL where the variant does not have it */
};

static void lineup_free(void *lineup)
{
	g_free(((struct lineup *)lineup)->name);
	g_free(((struct lineup *)lineup)->pairs);
	g_free(lineup);
}

static GPtrArray *lineups_of(const struct variants *variants)
{
	GPtrArray *lineups = g_ptr_array_new_with_free_func(lineup_free);
	g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
	for (guint v = 0; v < variants->comparisons->len; v++) {
		FOR_EACH_POINTER(const struct pair, pair, variant_at(variants, v)->pairs) {
			g_autofree char *name = key_name(pair_key(pair, BASELINE));
			struct lineup *lineup = g_hash_table_lookup(by_name, name);
			if (!lineup) {
				lineup = g_new(struct lineup, 1);
				*lineup = (struct lineup){ g_steal_pointer(&name),
							   g_new0(const struct pair *, variants->comparisons->len) };
				g_ptr_array_add(lineups, lineup);
				g_hash_table_insert(by_name, lineup->name, lineup);
			}
			lineup->pairs[v] = pair;
		}
	}
	return lineups;
}

static const struct metric_test *test_named(const struct pair *pair, const char *key)
{
	for (guint i = 0; pair && i < pair->tests->len; i++)
		if (strcmp(pair_test(pair, i)->quantity.key, key) == 0)
			return pair_test(pair, i);
	return NULL;
}

/* Returns a test of each metric that is gated for some variant, or with --all of every metric. */
static GPtrArray *metrics_of(const struct variants *variants, const struct lineup *lineup)
{
	GPtrArray *tests = g_ptr_array_new();
	g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
	for (guint v = 0; v < variants->comparisons->len; v++)
		for (guint i = 0; lineup->pairs[v] && i < lineup->pairs[v]->tests->len; i++) {
			struct metric_test *test = pair_test(lineup->pairs[v], i);
			if ((test->is_gated || variant_at(variants, v)->options->reports_all) &&
			    g_hash_table_add(keys, (char *)test->quantity.key))
				g_ptr_array_add(tests, test);
		}
	return tests;
}

/* What a comparison sets aside, and how exact it is, depends on both its sides. Returns whether the values differ. */
static bool add_baseline_cell(struct table *table, const struct lineup *lineup, guint count, const char *key)
{
	g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
	bool differ = false;
	for (guint v = 0; v < count; v++) {
		const struct metric_test *test = test_named(lineup->pairs[v], key);
		if (!test)
			continue;
		g_ptr_array_add(values, g_strdup(test_value(test, BASELINE).text));
		differ |= strcmp(values->pdata[0], values->pdata[values->len - 1]) != 0;
	}
	g_autofree char *all = join_texts(" / ", values);
	table_cell(table, differ ? all : values->pdata[0]);
	return differ;
}

static const char *verdict_word(const struct pair *pair, const struct metric_test *test)
{
	enum finding finding = test->difference.finding;
	if (pair_is_of_single_captures(pair) || !test->is_gated)
		return NULL;
	return finding == FINDING_REGRESSED  ? "REGRESSED"
	       : finding_is_verdict(finding) ? finding_key(finding)
					     : "no verdict";
}

static void add_variant_cells(struct table *table, const struct pair *pair, const char *key, bool has_bounds)
{
	const struct metric_test *test = test_named(pair, key);
	table_cell(table, test ? test_value(test, CANDIDATE).text : "\u2013");
	table_cell(table, !test        ? NULL
			  : has_bounds ? test_change_with_bounds(test).text
				       : test_change_found(test).text);
	table_cell(table, test ? verdict_word(pair, test) : NULL);
	if (test && test->difference.finding == FINDING_REGRESSED)
		table_stress_last_cell(table);
}

/* Long names would look alike when cut, so they are numbered. */
static bool are_numbered(const struct variants *variants)
{
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		if (text_width(variant_name(comparison)) > LONGEST_COLUMN_TITLE)
			return true;
	return false;
}

static void tell_table(const struct page *page, const struct variants *variants)
{
	guint count = variants->comparisons->len;
	bool has_bounds = count == 1 && !variants_are_of_single_captures(variants);
	const char *baseline = variants_baseline_name(variants);
	g_autoptr(GPtrArray) lineups = lineups_of(variants);
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Scenario", "Metric", NULL);
	table_column(table, text_width(baseline) > LONGEST_COLUMN_TITLE ? "baseline" : baseline, ALIGN_RIGHT);
	for (guint v = 0; v < count; v++) {
		struct phrase number = phrase_printf("variant %u", v + 1);
		table_columns(table, ALIGN_RIGHT,
			      are_numbered(variants) ? number.text : variant_name(variant_at(variants, v)),
			      has_bounds ? "Change (90% bounds)" : "Change", NULL);
		table_column(table, "Verdict", ALIGN_LEFT);
	}
	bool baselines_differ = false;
	FOR_EACH_POINTER(const struct lineup, lineup, lineups) {
		g_autoptr(GPtrArray) metrics = metrics_of(variants, lineup);
		for (guint i = 0; i < metrics->len; i++) {
			const struct quantity *quantity = &((const struct metric_test *)metrics->pdata[i])->quantity;
			table_cell(table, i ? NULL : lineup->name);
			table_cell(table, quantity->title);
			baselines_differ |= add_baseline_cell(table, lineup, count, quantity->key);
			for (guint v = 0; v < count; v++)
				add_variant_cells(table, lineup->pairs[v], quantity->key, has_bounds);
		}
	}
	table_write(table, page, PAGE_INDENT);
	if (table_row_count(table) && !variants_are_of_single_captures(variants))
		page_paragraph(
			page, PAGE_INDENT, "Each value is a mean over iterations.%s%s",
			count > 1 ? " Each variant is judged against the baseline, and not against the others." : "",
			baselines_differ ? " Where the baseline has a value for each variant, their comparisons use "
					   "different iterations or rows of it."
					 : "");
}

static void tell_headline(const struct page *page, const struct variants *variants)
{
	const char *baseline = variants_baseline_name(variants);
	guint count = variants->comparisons->len;
	guint failed = 0;
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		failed += comparison->outcome == GATE_FAILED;
	struct phrase all = phrase_plural(count, "variant");
	if (failed && count == 1)
		page_heading(page, "FAILED: the variant regressed from the baseline, %s", baseline);
	else if (failed)
		page_heading(page, "FAILED: %u of %s regressed from the baseline, %s", failed, all.text, baseline);
	else if (variants_are_of_single_captures(variants))
		page_heading(page, "One capture a side, so no verdict: %s beside the baseline, %s", all.text, baseline);
	else if (variants_outcome(variants) == GATE_INCOMPLETE)
		page_heading(page, "INCOMPLETE: not every variant could be fully compared with the baseline, %s",
			     baseline);
	else
		page_heading(page, "PASSED: no regression found in %s from the baseline, %s", all.text, baseline);
}

static void tell_variant(const struct page *page, const struct variants *variants, guint index)
{
	const struct comparison *comparison = variant_at(variants, index);
	g_autofree char *counts = comparison_counts(comparison);
	page_blank_line(page);
	page_subheading(page, "%s%s", are_numbered(variants) ? phrase_printf("Variant %u: ", index + 1).text : "",
			variant_name(comparison));
	page_paragraph(page, PAGE_INDENT, "%s", counts);
	g_autoptr(GPtrArray) pairs = pairs_by_urgency(comparison);
	FOR_EACH_POINTER(const struct pair, pair, pairs) {
		g_autofree char *headline = pair_headline(pair);
		if (!pair_flagged(pair))
			continue;
		page_paragraph(page, PAGE_INDENT, "%s.", headline);
		tell_explanation(page, pair);
	}
	tell_doubts_briefly(page, &(struct gate_results){ .comparison = comparison });
}

void tell_variants(const struct page *page, const struct variants *variants)
{
	tell_headline(page, variants);
	tell_gate_remarks(page, &variants->remarks, DETAIL_FULL);
	page_blank_line(page);
	tell_table(page, variants);
	for (guint i = 0; i < variants->comparisons->len; i++)
		tell_variant(page, variants, i);
}
