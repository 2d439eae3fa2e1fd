#include "cli/gate/batch_files.h"

#include "analyzer/base/error.h"
#include "reports/gate/buffer.h"
#include "reports/gate/check_text.h"
#include "reports/gate/comparison_charts.h"
#include "reports/gate/comparison_text.h"
#include "reports/gate/documents.h"
#include "reports/html/page.h"
#include "reports/json/report.h"
#include "reports/markdown_report.h"
#include "reports/output_file.h"

#include <errno.h>
#include <unistd.h>

enum {
	MOST_FULL_ENTRIES = 6 /* in the summary, which must fit a comment on a pull request */
};

void tell_gates(struct bulletin *bulletin, const struct gate_results *gates, enum detail detail)
{
	if (gates->problem) {
		bulletin_heading(bulletin, "INCOMPLETE: a gate could not run");
		bulletin_paragraph(bulletin, true, "%s", gates->problem);
	}
	if (gates->comparison)
		tell_comparison(bulletin, gates->comparison, detail);
	if (gates->check)
		tell_check(bulletin, gates->check, detail);
}

static void write_gates(struct page page, const struct gate_results *gates, enum detail detail)
{
	AUTO_FREE(bulletin) bulletin = bulletin_new();
	tell_gates(bulletin, gates, detail);
	bulletin_write(bulletin, &page);
}

static void write_document(FILE *out, json_t *document)
{
	if (document)
		json_write(out, document);
	json_decref(document);
}

static void report_text(FILE *out, const struct batch_results *results)
{
	struct page page = page_of(out);
	if (results->report)
		write_report_text(&page, results->report);
}

static void report_markdown(FILE *out, const struct batch_results *results)
{
	if (results->report)
		write_report_markdown(out, results->report);
}

static void report_json(FILE *out, const struct batch_results *results)
{
	write_document(out, results->report ? json_of_report(results->report) : NULL);
}

static void summary_text(FILE *out, const struct batch_results *results)
{
	write_gates(page_of(out), &results->gates, DETAIL_FULL);
}

static void summary_markdown(FILE *out, const struct batch_results *results)
{
	const struct gate_results *gates = &results->gates;
	guint entries =
		(gates->check ? gates->check->apps->len : 0) + (gates->comparison ? gates->comparison->pairs->len : 0);
	write_gates(page_of_markdown(out), gates, entries > MOST_FULL_ENTRIES ? DETAIL_PROBLEMS : DETAIL_FULL);
	if (!gates->check && !gates->comparison)
		report_markdown(out, results);
}

static void check_json(FILE *out, const struct batch_results *results)
{
	write_document(out, results->gates.check ? json_of_check(results->gates.check) : NULL);
}

static void compare_json(FILE *out, const struct batch_results *results)
{
	write_document(out, results->gates.comparison ? json_of_comparison(results->gates.comparison) : NULL);
}

static void benchmark_json(FILE *out, const struct batch_results *results)
{
	write_document(out, json_of_benchmarks(results->figures));
}

static void junit_xml(FILE *out, const struct batch_results *results)
{
	write_junit(out, &results->gates);
}

/* One that writes nothing has no file. */
static const struct {
	const char *name;
	void (*write)(FILE *out, const struct batch_results *results);
} documents[] = {
	{ "summary.txt", summary_text }, { "summary.md", summary_markdown }, { "junit.xml", junit_xml },
	{ "check.json", check_json },    { "compare.json", compare_json },   { "benchmark.json", benchmark_json },
	{ "report.txt", report_text },   { "report.md", report_markdown },   { "report.json", report_json },
};

static bool write_or_remove(const char *folder, const char *name, struct span content, GError **error)
{
	g_autofree char *path = g_build_filename(folder, name, NULL);
	if (content.size)
		return write_output_file(path, content, error);
	return unlink(path) == 0 || errno == ENOENT || errno == ENOTDIR ||
	       gfx_fail(error, GFX_ERROR_IO, "cannot remove the earlier %s: %s", path, g_strerror(errno));
}

static bool write_pictures(const struct batch_results *results, const char *folder, GError **error)
{
	struct chart_output output = DEFAULT_CHART_OUTPUT(folder);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GArray) charts = charts_of(results->report, NULL);
	AUTO_FREE(bulletin) bulletin = bulletin_new();
	g_autoptr(GString) lead = g_string_new(NULL);
	tell_gates(bulletin, &results->gates, DETAIL_FULL);
	bulletin_append_html(bulletin, lead);
	return write_charts(charts, &output, paths, error) &&
	       (!results->gates.comparison ||
		write_comparison_charts(results->gates.comparison, &output, paths, error)) &&
	       write_html_page(&(struct html_page){ results->report, charts, lead->str }, folder, paths, error);
}

bool write_batch_files(const struct batch_results *results, const char *folder, GError **error)
{
	for (size_t i = 0; i < G_N_ELEMENTS(documents); i++) {
		AUTO_FREE(buffer) buffer = buffer_new();
		documents[i].write(buffer->stream, results);
		if (!write_or_remove(folder, documents[i].name, buffer_content(buffer), error))
			return false;
	}
	return results->report ? write_pictures(results, folder, error)
			       : write_or_remove(folder, "report.html", span_of(""), error);
}
