#include "cli/gate/batch_files.h"

#include "analyzer/base/error.h"
#include "reports/gate/buffer.h"
#include "reports/gate/comparison_charts.h"
#include "reports/gate/documents.h"
#include "reports/html/report.h"
#include "reports/json/report.h"
#include "reports/output_file.h"
#include "reports/text/report.h"

#include <errno.h>
#include <unistd.h>

/* Names the files of the last batch, one a line, so that the next removes those and no others. */
#define MANIFEST ".gfxreport-batch"

enum {
	MOST_FULL_ENTRIES = 6 /* in the summary, which must fit a comment on a pull request */
};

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
	struct page page = page_of_markdown(out);
	if (results->report)
		write_report_text(&page, results->report);
}

static void report_json(FILE *out, const struct batch_results *results)
{
	write_document(out, results->report ? json_of_report(results->report) : NULL);
}

static void summary_text(FILE *out, const struct batch_results *results)
{
	struct page page = page_of(out);
	tell_gates(&page, &results->gates, DETAIL_FULL);
}

static void summary_markdown(FILE *out, const struct batch_results *results)
{
	const struct gate_results *gates = &results->gates;
	guint entries =
		(gates->check ? gates->check->apps->len : 0) + (gates->comparison ? gates->comparison->pairs->len : 0);
	struct page page = page_of_markdown(out);
	tell_gates(&page, gates, entries > MOST_FULL_ENTRIES ? DETAIL_PROBLEMS : DETAIL_FULL);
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

/* The manifest may have been edited, so it is not trusted to name other folders or other kinds of file. */
static bool may_be_ours(const char *name)
{
	for (size_t i = 0; i < G_N_ELEMENTS(documents); i++)
		if (strcmp(name, documents[i].name) == 0)
			return true;
	return strcmp(name, "report.html") == 0 || (g_str_has_suffix(name, ".png") && !strchr(name, '/'));
}

static bool remove_earlier_files(const char *folder, const char *manifest, GError **error)
{
	g_autofree char *content = NULL;
	if (!g_file_test(manifest, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(manifest, &content, NULL, NULL))
		return true;
	for (char *rest = content; rest;) {
		const char *name = strsep(&rest, "\n");
		g_autofree char *path = g_build_filename(folder, name, NULL);
		if (may_be_ours(name) && unlink(path) != 0 && errno != ENOENT)
			return gfx_fail(error, GFX_ERROR_IO, "cannot remove the earlier %s: %s", path,
					g_strerror(errno));
	}
	return true;
}

static bool write_manifest(const char *manifest, const GPtrArray *paths, GError **error)
{
	g_autoptr(GString) names = g_string_new(NULL);
	for (guint i = 0; i < paths->len; i++) {
		g_autofree char *name = g_path_get_basename(paths->pdata[i]);
		g_string_append_printf(names, "%s\n", name);
	}
	return write_output_file(manifest, span_of(names->str), error);
}

static bool write_pictures(const struct batch_results *results, const char *folder, GPtrArray *paths, GError **error)
{
	struct chart_output output = DEFAULT_CHART_OUTPUT(folder);
	g_autoptr(GArray) charts = charts_of(results->report, NULL);
	return write_charts(charts, &output, paths, error) &&
	       (!results->gates.comparison ||
		write_comparison_charts(results->gates.comparison, &output, paths, error)) &&
	       write_html_report(&(struct html_report){ results->report, charts, results->gates }, folder, paths,
				 error);
}

static bool write_documents(const struct batch_results *results, const char *folder, GPtrArray *paths, GError **error)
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
	g_autofree char *manifest = g_build_filename(folder, MANIFEST, NULL);
	if (!remove_earlier_files(folder, manifest, error))
		return false;
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	bool is_written = write_documents(results, folder, paths, error) &&
			  (!results->report || write_pictures(results, folder, paths, error));
	return write_manifest(manifest, paths, is_written ? error : NULL) && is_written;
}
