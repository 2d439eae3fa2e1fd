#include "cli/export/job.h"

#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/catalog/view_rows.h"
#include "analyzer/results/frames/daily.h"
#include "cli/options.h"
#include "reports/export/graphicsstats_file.h"
#include "reports/export/row_writer.h"
#include "reports/export/trace_events.h"
#include "reports/page/output_file.h"

static bool choose_format(const struct export_job *job, enum format *format, GError **error)
{
	if (option_given(job->invocation, "format"))
		return format_of(job->invocation, format, error);
	*format = g_str_has_suffix(job->path, ".jsonl") ? FORMAT_JSON_LINES : FORMAT_CSV;
	return !g_str_has_suffix(job->path, ".json") ||
	       gfx_fail(error, GFX_ERROR_USAGE,
			"a table is CSV or JSON Lines, so call %s *.csv or *.jsonl, or give --format", job->path);
}

bool export_view(const struct export_job *job, GError **error)
{
	enum format format;
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (!choose_format(job, &format, error) || !output_stream_open(&stream, job->path, error))
		return false;
	struct page page = page_of(stream.file);
	AUTO_FREE(row_writer) writer = row_writer_new(&page, format == FORMAT_CSV ? ROWS_CSV : ROWS_JSON_LINES);
	int64_t rows = send_view_rows(job->catalog, job->view, row_writer_sink(writer), error);
	if (rows == 0)
		fail_no_match(job->catalog, phrase_printf("rows of %s", job->view).text, error);
	return rows > 0 && output_stream_finish(&stream, error);
}

bool export_trace(const struct export_job *job, GError **error)
{
	struct report_request request = { job->catalog->selection, DEFAULT_GROUPING | BY_ITERATION,
					  .skips_event_figures = true };
	AUTO_FREE(report) report = report_build(job->catalog->store, &request, error);
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (!report || !output_stream_open(&stream, job->path, error))
		return false;
	if (!write_trace_events(stream.file, report))
		return fail_no_match(job->catalog, "frames, events or CPU samples with times", error);
	return store_check(job->catalog->store, error) && output_stream_finish(&stream, error);
}

bool export_graphicsstats(const struct export_job *job, GError **error)
{
	const struct catalog *catalog = job->catalog;
	int64_t undated = 0;
	g_autoptr(GArray) records = daily_records_of(catalog, &undated);
	if (!store_check(catalog->store, error))
		return false;
	if (undated)
		g_message("left out %s of Android 6 or 7, which have no day or version",
			  phrase_plural(undated, "entry").text);
	FOR_EACH(const struct daily_record, record, records) {
		g_autofree char *relative_path = graphicsstats_file_path(record);
		g_autofree char *path = g_build_filename(job->path, relative_path, NULL);
		g_autoptr(GString) bytes = graphicsstats_file_bytes(record);
		if (!write_output_file(path, span_of_string(bytes), error))
			return false;
		puts(path);
	}
	return records->len || fail_no_match(catalog, "graphicsstats entries", error);
}
