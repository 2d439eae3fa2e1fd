/* `gfxreport export`: tables, a timeline, and graphicsstats files. */
#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/daily.h"
#include "analyzer/results/view_rows.h"
#include "cli/commands/commands.h"
#include "cli/evidence.h"
#include "cli/options.h"
#include "reports/graphicsstats_file.h"
#include "reports/output_file.h"
#include "reports/row_writer.h"
#include "reports/trace_events.h"

#include <stdlib.h>
#include <sys/stat.h>

static const struct option_info own_options[] = {
	{ "frames", "FILE", "Write the frames view, a row per frame; - is standard output" },
	{ "summaries", "FILE", "Write the summaries view, a row per block of counters" },
	{ "cpu", "FILE", "Write the cpu_samples view, a row per sample and core" },
	{ "tasks", "FILE", "Write the task_samples view, a row per sample and process or thread" },
	{ "measurements", "FILE", "Write the measurements view" },
	{ "format", "csv|jsonl", "The form of those tables (default: jsonl for *.jsonl, else csv)" },
	{ "trace", "FILE", "Write a timeline of frames, stages and CPU load for Perfetto's UI" },
	{ "graphicsstats", "DIR", "Write DIR/<day>/<package>/<version>/total files that Android would read" },
	{ 0 },
};

struct export
{
	const struct invocation *invocation;
	const struct evidence *evidence;
	const struct catalog *catalog;
	const char *path;
	const char *view;
};

static bool is_capture(const struct catalog *catalog, const char *path)
{
	struct stat target;
	if (stat(path, &target) != 0 || !S_ISREG(target.st_mode))
		return false;
	for (guint r = 0; r < catalog->runs->len; r++) {
		const struct run *run = &g_array_index(catalog->runs, struct run, r);
		for (guint i = 0; i < catalog->origins->len; i++) {
			const struct origin *origin = &g_array_index(catalog->origins, struct origin, i);
			g_autofree char *location =
				origin->run_id == run->id ? g_strconcat(run->root, origin->path, NULL) : NULL;
			struct stat capture;
			if (location && stat(location, &capture) == 0 && capture.st_ino == target.st_ino &&
			    capture.st_dev == target.st_dev)
				return true;
		}
	}
	return false;
}

static bool is_operand(const struct invocation *invocation, const char *path)
{
	g_autofree char *target = realpath(path, NULL);
	for (char **operand = invocation->operands; target && *operand; operand++) {
		g_autofree char *input = realpath(*operand, NULL);
		if (g_strcmp0(input, target) == 0)
			return true;
	}
	return false;
}

static bool check_target(const struct export *export, const char *path, GError **error)
{
	/* The own database first: opening and closing it here would drop SQLite's locks. */
	if (store_uses_file(export->evidence->store, path) || store_is_at(path))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"%s is a gfxreport database, and is not overwritten; name another file", path);
	if (is_operand(export->invocation, path) || is_capture(export->catalog, path))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"%s is one of the captures, and is not overwritten; name another place", path);
	return true;
}

static bool export_view(const struct export *export, GError **error)
{
	if (g_str_has_suffix(export->path, ".json") && !option_given(export->invocation, "format"))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"a table is CSV or JSON Lines, so call %s *.csv or *.jsonl, or give --format",
				export->path);
	int is_lines = option_given(export->invocation, "format") ? option_choice(export->invocation, "format", error)
								  : g_str_has_suffix(export->path, ".jsonl");
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (is_lines < 0 || !output_stream_open(&stream, export->path, error))
		return false;
	struct page page = page_of(stream.file);
	AUTO_FREE(row_writer) writer = row_writer_new(&page, is_lines ? ROWS_JSON_LINES : ROWS_CSV);
	int64_t rows = send_view_rows(export->catalog, export->view, row_writer_sink(writer), error);
	if (rows == 0)
		catalog_fail_empty(export->catalog, phrase_printf("rows of %s", export->view).text, error);
	return rows > 0 && output_stream_finish(&stream, error);
}

static bool export_trace(const struct export *export, GError **error)
{
	struct report_request request = { &export->evidence->selection, DEFAULT_GROUPING | BY_ITERATION };
	AUTO_FREE(report) report = report_build(export->evidence->store, &request, error);
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (!report || !output_stream_open(&stream, export->path, error))
		return false;
	if (!write_trace_events(stream.file, report))
		return catalog_fail_empty(export->catalog, "frames or CPU samples with times", error);
	return store_check(export->evidence->store, error) && output_stream_finish(&stream, error);
}

static bool export_graphicsstats(const struct export *export, GError **error)
{
	const struct catalog *catalog = export->catalog;
	int64_t undated = 0;
	g_autoptr(GArray) records = daily_records_of(catalog, &undated);
	if (!store_check(catalog->store, error))
		return false;
	if (undated)
		g_message("left out %s of Android 6 or 7, which have no day or version",
			  phrase_plural(undated, "entry").text);
	for (guint i = 0; i < records->len; i++) {
		const struct daily_record *record = &g_array_index(records, struct daily_record, i);
		g_autofree char *relative_path = graphicsstats_file_path(record);
		g_autofree char *path = g_build_filename(export->path, relative_path, NULL);
		g_autoptr(GString) bytes = graphicsstats_file_bytes(record);
		if (!write_output_file(path, span_of_string(bytes), error))
			return false;
		puts(path);
	}
	return records->len || catalog_fail_empty(catalog, "graphicsstats entries", error);
}

static const struct {
	const char *option;
	bool (*write)(const struct export *export, GError **error);
	const char *view;
} targets[] = {
	{ "frames", export_view, "frames" },
	{ "summaries", export_view, "summaries" },
	{ "cpu", export_view, "cpu_samples" },
	{ "tasks", export_view, "task_samples" },
	{ "measurements", export_view, "measurements" },
	{ "trace", export_trace },
	{ "graphicsstats", export_graphicsstats },
};

static bool run(struct invocation *invocation, GError **error)
{
	bool has_target = false;
	for (size_t i = 0; i < G_N_ELEMENTS(targets); i++)
		has_target |= option_given(invocation, targets[i].option);
	if (!has_target)
		return gfx_fail(error, GFX_ERROR_USAGE,
				"say what to export, as in --frames frames.csv; see `gfxreport export --help`");
	AUTO_CLEAR(evidence) evidence = { 0 };
	if (!evidence_open(&evidence, invocation, invocation->operands, error))
		return false;
	AUTO_FREE(catalog) catalog = catalog_load(evidence.store, &evidence.selection, error);
	if (!catalog)
		return false;
	announce_default_run(catalog);

	/* An empty table does not keep the others from being written, but it is the outcome. */
	g_autoptr(GError) failure = NULL;
	for (size_t i = 0; i < G_N_ELEMENTS(targets) && (!failure || failure->code == GFX_ERROR_NO_DATA); i++) {
		struct export export = { invocation, &evidence, catalog, option_text(invocation, targets[i].option),
					 targets[i].view };
		g_autoptr(GError) cause = NULL;
		if (!export.path || (check_target(&export, export.path, &cause) && targets[i].write(&export, &cause)))
			continue;
		if (failure)
			g_message("%s", failure->message);
		g_clear_error(&failure);
		failure = g_steal_pointer(&cause);
	}
	return !failure || gfx_propagate(error, &failure);
}

const struct command export_command = {
	.name = "export",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Write tables, a timeline for Perfetto's UI, or graphicsstats files",
	.description = "Writes the selected data in other formats. Tables are streamed, and carry the labels.\n"
		       "Graphicsstats entries of one device replace each other; those of different devices are merged "
		       "by Android's rule.",
	.examples = (const char *const[]){ "--frames frames.csv --cpu cpu.csv --run '*'",
					   "--trace feed.json --scenario feed --iteration 3",
					   "--graphicsstats merged --run 'field-*'", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							reading_options, override_options, NULL },
	.run = run,
};
