#include "reports/text/gate/check.h"

#include "reports/page/table.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"

#include <math.h>

static char *checked_name(const struct checked_app *checked)
{
	const struct app_key *key = &checked->app->key;
	g_autofree char *name = subject_name(&checked->app->key);
	struct phrase version = phrase_printf(", version %" PRId64, key->version_code);
	return g_strdup_printf("%s%s, run %s", name, is_known(key->version_code) ? version.text : "",
			       key->labels.values[LABEL_RUN]);
}

static struct phrase exact_phrase(const struct quantity *quantity, double value, int digits)
{
	bool has_gap = *quantity->unit && *quantity->unit != '%';
	struct phrase number = value == round(value) ? measured_phrase(value) : phrase_printf("%.*g", digits, value);
	return phrase_printf("%s%s%s", number.text, has_gap ? " " : "", quantity->unit);
}

/* Adds digits where rounding would hide which side of the limit the value is on. */
static struct phrase result_phrase(const struct limit_result *result)
{
	bool is_close = result->value != result->limit.value && fabs(result->value - result->limit.value) < 0.051;
	return (is_close || (result->is_label && !isnan(result->value))) && !result->is_lower_bound
		       ? exact_phrase(&result->limit.quantity, result->value, 8)
		       : bounded_phrase(&result->limit.quantity, result->value, result->is_lower_bound);
}

static struct phrase limit_phrase(const struct limit *limit)
{
	return exact_phrase(&limit->quantity, limit->value, 12);
}

char *checked_headline(const struct checked_app *checked)
{
	static const char *const words[] = { "Within budget", "NO VERDICT", "OVER BUDGET" };
	g_autofree char *name = checked_name(checked);
	GString *text = g_string_new(NULL);
	g_string_printf(text, "%s  %s", words[checked->outcome], name);
	const char *separator = ": ";
	FOR_EACH(const struct limit_result, result, checked->results) {
		if (result->outcome != GATE_FAILED)
			continue;
		g_string_append_printf(text, "%s%s is %s, %s %s", separator, result->limit.quantity.key,
				       result_phrase(result).text, result->limit.is_minimum ? "under" : "over",
				       limit_phrase(&result->limit).text);
		separator = "; ";
	}
	return g_string_free(text, false);
}

static void tell_table(const struct page *page, const struct budget_check *check, const struct checked_app *checked)
{
	static const char *const verdicts[] = { "ok", "no verdict", "FAILED" };
	AUTO_FREE(table) table = table_new();
	table_column(table, "Metric", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Value", "Exact, of rows", "Limit", NULL);
	table_columns(table, ALIGN_LEFT, "Verdict", "Set at", NULL);
	FOR_EACH(const struct limit_result, result, checked->results) {
		const struct limit *limit = &result->limit;
		g_autofree char *place = place_text(check->budget->path, limit->line_number);
		bool is_thin = result->is_thin && result->outcome != GATE_INCOMPLETE;
		table_cell(table, limit->quantity.key);
		table_cell(table, result_phrase(result).text);
		table_cell(table, isnan(result->exact_value)
					  ? NULL
					  : bounded_phrase(&limit->quantity, result->exact_value, false).text);
		table_cell(
			table,
			phrase_printf("at %s %s", limit->is_minimum ? "least" : "most", limit_phrase(limit).text).text);
		table_cell(table, phrase_printf("%s%s", verdicts[result->outcome],
						is_thin ? ", on under 5 frames beyond it" : "")
					  .text);
		table_cell(table, limit->section ? place : "default");
	}
	table_write(table, page, PAGE_INDENT);
}

static void tell_labels(const struct page *page, const struct checked_app *checked)
{
	bool has_labels = false;
	bool has_exact = false;
	FOR_EACH(const struct limit_result, result, checked->results) {
		has_labels |= result->is_label && !isnan(result->value);
		has_exact |= !isnan(result->exact_value);
	}
	if (has_labels)
		page_paragraph(page, PAGE_INDENT, "A percentile's value is the label of its bucket on the device.%s",
			       has_exact ? " To limit the exact one, put rows_ before its key." : "");
}

void tell_checked_app(const struct page *page, const struct budget_check *check, const struct checked_app *checked,
		      enum detail detail)
{
	g_autofree char *headline = checked_headline(checked);
	if (detail != DETAIL_FULL && checked->outcome == GATE_PASSED) {
		page_paragraph(page, 0, "%s", headline);
		return;
	}
	page_subheading(page, "%s", headline);
	if (detail != DETAIL_BRIEF) {
		const struct app *app = checked->app;
		tell_table(page, check, checked);
		page_paragraph(page, PAGE_INDENT, "%s together; %s, from %s.",
			       phrase_plural(app_frames(app), "frame").text, source_name(app->key.source),
			       app->basis == BASIS_DEVICE ? "the device's counters" : "rows");
		tell_labels(page, checked);
	}
	tell_remarks(page, &checked->remarks, detail);
}

static void tell_doubts(const struct page *page, const struct budget_check *check, enum detail detail)
{
	g_autoptr(GArray) digest = digest_new();
	FOR_EACH_POINTER(const struct checked_app, checked, check->apps) {
		g_autofree char *name = checked_name(checked);
		if (!shows_notes(detail, checked->outcome != GATE_PASSED))
			digest_add(digest, checked->remarks.cautions, check->apps->len > 1 ? name : NULL);
	}
	tell_digest(page, digest);
}

char *check_headline(const struct budget_check *check)
{
	static const char *const leads[] = { "PASSED: within", "INCOMPLETE: not everything could be checked against",
					     "FAILED: over" };
	return g_strdup_printf("%s the budget in %s", leads[check->outcome], check->budget->path);
}

char *check_counts(const struct budget_check *check)
{
	const size_t *limits = check->limits;
	return g_strdup_printf("%s met, %zu broken, %zu without a verdict.",
			       phrase_plural((int64_t)limits[GATE_PASSED], "limit").text, limits[GATE_FAILED],
			       limits[GATE_INCOMPLETE]);
}

void tell_check(const struct page *page, const struct budget_check *check, enum detail detail)
{
	g_autofree char *headline = check_headline(check);
	g_autofree char *counts = check_counts(check);
	page_heading(page, "%s", headline);
	page_paragraph(page, PAGE_INDENT, "%s", counts);
	tell_gate_remarks(page, &check->remarks, detail);
	tell_doubts(page, check, detail);
	bool is_folded = false;
	for (int outcome = GATE_FAILED; outcome >= GATE_PASSED; outcome--) {
		FOR_EACH_POINTER(const struct checked_app, checked, check->apps) {
			if ((int)checked->outcome != outcome || (detail == DETAIL_BRIEF && outcome == GATE_PASSED))
				continue;
			if (outcome == GATE_PASSED)
				begin_passes(page, check->apps->len, &is_folded);
			page_blank_line(page);
			tell_checked_app(page, check, checked, detail);
		}
	}
	if (is_folded)
		page_end_fold(page);
}

void tell_metrics(const struct page *page)
{
	g_autoptr(GArray) quantities = standard_quantities();
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Key", "Unit", "A bare limit is", "Meaning", NULL);
	FOR_EACH(const struct quantity, quantity, quantities) {
		if (quantity->kind == QUANTITY_STAGE && quantity->figure != STAGE_MEAN)
			continue;
		table_cell(table, quantity->key);
		table_cell(table, quantity->unit);
		table_cell(table, quantity->test_scale.is_higher_better ? "a minimum" : "a maximum");
		table_cell(table, quantity->kind == QUANTITY_MEASUREMENT
					  ? "Macrobenchmark's, as any other of its values per iteration"
					  : quantity->title);
	}
	table_write(table, page, PAGE_INDENT);
	page_blank_line(page);
	page_paragraph(page, 0, "Each stage also has p50, p90, p95, p99 and max in place of mean.");
}
