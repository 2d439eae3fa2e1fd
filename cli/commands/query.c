/* `gfxreport query`: the user's own SQL. */
#include "analyzer/store/query.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/options.h"
#include "reports/export/row_writer.h"

static const struct option_info own_options[] = {
	{ "format", "text|json|csv|markdown", "The form of the output (default: text); JSON is an array of objects" },
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	static const enum row_format row_formats[FORMAT_COUNT] = {
		[FORMAT_TEXT] = ROWS_TEXT,
		[FORMAT_JSON] = ROWS_JSON,
		[FORMAT_CSV] = ROWS_CSV,
		[FORMAT_MARKDOWN] = ROWS_MARKDOWN,
	};
	enum format format;
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!format_of(invocation, &format, error) || !dataset_open(&dataset, invocation, NULL, error))
		return false;
	struct page page = page_of(stdout);
	AUTO_FREE(row_writer) writer = row_writer_new(&page, row_formats[format]);
	if (!store_query(dataset.store, invocation->operands[0], row_writer_sink(writer), error))
		return false;
	row_writer_finish(writer);
	return true;
}

const struct command query_command = {
	.name = "query",
	.operands = "SQL",
	.min_operands = 1,
	.max_operands = 1,
	.summary = "Run read-only SQL on the database",
	.description = "Runs one SQL statement, which may only read.\n"
		       "The views are the stable interface: runs, files, diagnostics, summaries, buckets, frames, "
		       "cpu_samples, task_samples, measurements, events, trace_frames and frame_slices.",
	.examples =
		(const char *const[]){
			"'SELECT path, line, duration_ns / 1e6 AS ms FROM frames ORDER BY ms DESC LIMIT 10'",
			"'SELECT * FROM summaries WHERE NOT superseded' --format csv", "'PRAGMA table_info(frames)'",
			NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, NULL },
	.run = run,
};
