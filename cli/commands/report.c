#include "reports/json/report.h"
#include "cli/commands/commands.h"
#include "cli/evidence.h"
#include "cli/options.h"
#include "reports/text/report.h"

enum format {
	FORMAT_TEXT,
	FORMAT_JSON,
};

static const struct option_info own_options[] = {
	{ "format", "text|json", "The form of the output (default: text)" },
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	int format = option_choice(invocation, "format", error);
	AUTO_CLEAR(evidence) evidence = { 0 };
	if (format < 0 || !evidence_open(&evidence, invocation, invocation->operands, error))
		return false;
	AUTO_FREE(report) report = evidence_report(&evidence, invocation, error);
	if (!report)
		return false;
	if (format == FORMAT_JSON) {
		json_auto_t *document = json_of_report(report);
		json_write(stdout, document);
	} else {
		struct page page = page_of(stdout);
		write_report_text(&page, report);
	}
	return true;
}

const struct command report_command = {
	.name = "report",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Show how smooth each app was",
	.description = "Shows each app's frames, janky share, percentiles, causes and worst frames.\n"
		       "With PATHs it reads those, and needs no database.",
	.examples = (const char *const[]){ "--run build-412 --scenario feed", "gfx.txt",
					   "--package 'com.example.*' --format json", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							grouping_options, reading_options, override_options, NULL },
	.run = run,
};
