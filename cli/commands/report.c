/* `gfxreport report`: the report as text, Markdown, CSV or JSON. */
#include "reports/json/report.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/options.h"
#include "reports/export/report_rows.h"
#include "reports/export/row_writer.h"
#include "reports/text/report.h"

static const struct option_info own_options[] = {
	FORMAT_OPTION("text|json|csv|markdown"),
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!format_of(invocation, &format, error) || !dataset_open(&dataset, invocation, invocation->operands, error))
		return false;
	AUTO_FREE(report) report = dataset_report_to_show(&dataset, invocation, error);
	if (!report || !keep_chosen_source(invocation, report, error))
		return false;
	announce_selection(report->catalog);
	struct page page = page_for(format);
	if (format == FORMAT_JSON) {
		write_report_json(stdout, report, NULL);
	} else if (format == FORMAT_CSV) {
		if (!report->apps->len)
			return gfx_fail(error, GFX_ERROR_NO_DATA,
					"the CSV report has a row per app, and there are no frames; "
					"use `gfxreport export --cpu FILE` or `--events FILE`");
		AUTO_FREE(row_writer) writer = row_writer_new(&page, ROWS_CSV);
		send_report_rows(report, row_writer_sink(writer));
	} else {
		write_report_text(&page, report);
	}
	return store_check(dataset.store, error);
}

const struct command report_command = {
	.name = "report",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Show how smooth each app was",
	.description = "Shows each app's frames, janky share, percentiles, causes and worst frames.\n"
		       "With PATHs it reads those, and needs no database.",
	.examples = (const char *const[]){ "--run build-412 --scenario feed", "bugreport.zip",
					   "--detail --from 2 --by iteration",
					   "--package 'com.example.*' --format json", NULL },
	.options = (const struct option_info *const[]){ own_options, detail_options, database_options, place_options,
							subject_options, grouping_options, reading_options,
							override_options, NULL },
	.run = run,
};
