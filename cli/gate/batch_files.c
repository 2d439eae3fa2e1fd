#include "cli/gate/batch_files.h"

#include "analyzer/results/gate/failures_first.h"
#include "cli/gate/batch_folder.h"
#include "cli/gate/output.h"
#include "reports/charts/gate/comparison.h"
#include "reports/html/report.h"
#include "reports/json/gate/benchmarks.h"
#include "reports/json/gate/check.h"
#include "reports/json/gate/comparison.h"
#include "reports/json/gate/parts.h"
#include "reports/json/report.h"
#include "reports/page/buffer.h"
#include "reports/page/output_file.h"
#include "reports/text/gate/comment.h"
#include "reports/text/report.h"

static void tell_report(struct page page, const struct batch_results *results)
{
	if (!results->report)
		return;
	if (tell_outages(&page, results->gates.outages))
		page_blank_line(&page);
	write_report_text(&page, results->report);
}

static void report_text(FILE *out, const struct batch_results *results)
{
	tell_report(page_of(out), results);
}

static void report_markdown(FILE *out, const struct batch_results *results)
{
	tell_report(page_of_markdown(out), results);
}

static void report_json(FILE *out, const struct batch_results *results)
{
	if (!results->report)
		return;
	json_t *outages = json_object();
	if (results->gates.outages->obstacles->len)
		json_add_remarks(outages, results->gates.outages);
	write_report_json(out, results->report, outages);
}

static void summary_text(FILE *out, const struct batch_results *results)
{
	struct page page = page_of(out);
	tell_gates(&page, &results->gates, DETAIL_FULL);
}

static void summary_markdown(FILE *out, const struct batch_results *results)
{
	write_comment(out, &results->gates, results->report);
}

static void check_json(FILE *out, const struct batch_results *results)
{
	print_document(out, results->gates.check ? json_of_check(results->gates.check) : NULL);
}

static void compare_json(FILE *out, const struct batch_results *results)
{
	if (results->gates.comparison)
		write_comparison_json(out, results->gates.comparison);
}

static void benchmark_json(FILE *out, const struct batch_results *results)
{
	print_document(out, json_of_benchmarks(results->figures));
}

static void junit_xml(FILE *out, const struct batch_results *results)
{
	write_junit(out, &results->gates);
}

/* A document that writes nothing gets no file. */
static const struct {
	const char *name;
	void (*write)(FILE *out, const struct batch_results *results);
} documents[] = {
	{ "summary.txt", summary_text }, { "summary.md", summary_markdown }, { "junit.xml", junit_xml },
	{ "check.json", check_json },    { "compare.json", compare_json },   { "benchmark.json", benchmark_json },
	{ "report.txt", report_text },   { "report.md", report_markdown },   { "report.json", report_json },
};

static bool write_pictures(const struct batch_results *results, const char *folder, GPtrArray *paths, GError **error)
{
	struct chart_output output = DEFAULT_CHART_OUTPUT(folder);
	const struct gate_results *gates = &results->gates;
	AUTO_CLEAR(ranking) ranking = ranking_after_gates(results->report, gates->comparison, gates->check);
	g_autoptr(GArray) charts = charts_of_ranking(results->report, &ranking, NULL);
	return (!gates->comparison || write_comparison_charts(gates->comparison, &output, paths, error)) &&
	       write_charts(charts, &output, paths, error) &&
	       write_html_report(&(struct html_report){ results->report, charts, results->gates }, folder, paths,
				 error);
}

static bool print_documents(const struct batch_results *results, const char *folder, GPtrArray *paths, GError **error)
{
	for (size_t i = 0; i < G_N_ELEMENTS(documents); i++) {
		AUTO_FREE(buffer) buffer = buffer_new();
		documents[i].write(buffer->stream, results);
		struct span content = buffer_content(buffer);
		if (!content.size)
			continue;
		g_autofree char *path = g_build_filename(folder, documents[i].name, NULL);
		if (!write_output_file(path, content, error))
			return false;
		g_ptr_array_add(paths, g_steal_pointer(&path));
	}
	return true;
}

bool write_batch_files(const struct batch_results *results, const char *folder, GError **error)
{
	g_autofree char *staging = batch_folder_staging(folder);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	/* The verdicts go first, since drawing takes longest and may fail. */
	if (!print_documents(results, staging, paths, error) || !batch_folder_publish(folder, paths, error))
		return false;
	return !results->report ||
	       (write_pictures(results, staging, paths, error) && batch_folder_publish(folder, paths, error));
}
