#include "reports/text/gate/calibration.h"

#include "reports/page/table.h"
#include "reports/text/gate/remarks.h"
#include "reports/wording/gate.h"

static struct phrase size_of(const struct metric_drift *metric, double size)
{
	return size_phrase(&metric->quantity, metric->quantity.test_scale.transform, size);
}

static void tell_metrics(const struct page *page, const struct calibration *calibration)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "Metric", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Largest difference", "Drift of a run", "Margin", "Suggested", NULL);
	FOR_EACH(const struct metric_drift, metric, calibration->metrics) {
		const double sizes[] = { metric->largest_change, metric->drift, metric->margin,
					 metric->suggested_margin };
		table_cell(table, metric->quantity.key);
		for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++)
			table_cell(table, size_of(metric, sizes[s]).text);
	}
	table_write(table, page, PAGE_INDENT);
	page_paragraph(page, PAGE_INDENT, "With these margins, %zu of the %zu pairings of the runs fail the gate.",
		       calibration->failures, calibration->pairings);
}

static void tell_subjects(const struct page *page, const struct calibration *calibration)
{
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Scenario", "Wider margins", NULL);
	FOR_EACH_POINTER(const struct calibrated_subject, subject, calibration->subjects) {
		g_autoptr(GString) margins = g_string_new(NULL);
		FOR_EACH(const struct metric_drift, metric, subject->metrics)
			if (metric->suggested_margin > metric->margin)
				g_string_append_printf(margins, "%s%s %s", margins->len ? ", " : "",
						       metric->quantity.title,
						       size_of(metric, metric->suggested_margin).text);
		if (!margins->len)
			continue;
		g_autofree char *name = key_name(&subject->key);
		table_cell(table, name);
		table_cell(table, margins->str);
	}
	page_paragraph(page, 0,
		       "One margin for all blunts the gate in the quiet scenarios. With a margin for each scenario and "
		       "device, %zu fail, and %zu of the %u need a wider one:",
		       calibration->failures_with_own_margins, table_row_count(table), calibration->subjects->len);
	table_write(table, page, PAGE_INDENT);
}

static void tell_suggestions(const struct page *page, const struct calibration *calibration)
{
	g_autoptr(GString) arguments = g_string_new(NULL);
	FOR_EACH(const struct margin_rule, rule, calibration->margins) {
		g_autofree char *argument = margin_argument(rule);
		g_string_append_printf(arguments, " --margin %s", argument);
	}
	if (arguments->len)
		page_paragraph(page, 0, "With the suggested margins, %zu fail:%s",
			       calibration->failures_with_suggestions, arguments->str);
	else if (!calibration->own_margins->len)
		page_paragraph(page, 0, "The margins absorb the drift between these runs; keep them.");
	if (calibration->own_margins->len && calibration->subjects->len > 1)
		tell_subjects(page, calibration);
}

void tell_calibration(const struct page *page, const struct calibration *calibration, const char *saved_path)
{
	page_heading(page, "Calibration on %zu runs of unchanged code", calibration->runs);
	if (calibration->metrics->len)
		tell_metrics(page, calibration);
	tell_remarks(page, &calibration->remarks, DETAIL_FULL);
	if (!calibration->metrics->len)
		return;
	page_blank_line(page);
	tell_suggestions(page, calibration);
	if (saved_path)
		page_paragraph(page, 0, "The margins are in %s. Give it to compare or batch with --margins.",
			       saved_path);
	else if (calibration->own_margins->len && !calibration->remarks.obstacles->len)
		page_paragraph(page, 0, "--save-margins FILE writes them for compare and batch.");
}
