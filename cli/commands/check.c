/* `gfxreport check`: absolute budgets. */
#include "reports/text/gate/check.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/gate/outage_survey.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/gate/options.h"
#include "cli/gate/output.h"
#include "reports/export/junit.h"
#include "reports/json/gate/check.h"

static const struct option_info own_options[] = {
	{ "budget", "FILE", "The limits, as an INI file" },
	FORMAT_OPTION("text|json|markdown|junit"),
	{ "list-metrics", NULL, "List the keys that a budget or --metric can name" },
	SOURCE_OPTION,
	{ 0 },
};

static bool list_metrics(enum format format, GError **error)
{
	if (format != FORMAT_TEXT && format != FORMAT_MARKDOWN)
		return gfx_fail(error, GFX_ERROR_USAGE, "--list-metrics has no JSON or JUnit form");
	struct page page = page_for(format);
	tell_metrics(&page);
	return true;
}

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	AUTO_CLEAR(gate_options) options = { 0 };
	if (!format_of(invocation, &format, error) || !gate_options_parse(&options, invocation, error))
		return false;
	if (option_given(invocation, "list-metrics") == option_given(invocation, "budget"))
		return gfx_fail(error, GFX_ERROR_USAGE, "check needs either --budget FILE or --list-metrics");
	if (option_given(invocation, "list-metrics"))
		return list_metrics(format, error);
	AUTO_FREE(budget) budget = budget_load(option_text(invocation, "budget"), error);
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!budget)
		return false;
	bool is_open = dataset_open(&dataset, invocation, invocation->operands, error);
	AUTO_FREE(report) report = is_open ? dataset_report(&dataset, invocation, error) : NULL;
	if (!report) {
		explain_lack_of_data(dataset.store, &dataset.selection, error);
		return false;
	}
	AUTO_CLEAR(outage_survey) survey = { 0 };
	if (!check_each_name_matches((const struct catalog *[]){ report->catalog }, 1, &dataset.selection, error) ||
	    !outage_survey_load(&survey, report, error))
		return false;
	AUTO_FREE(budget_check) check = budget_check_build(budget, report, survey.outages, options.source, error);
	if (!check)
		return false;
	announce_selection(report->catalog);
	struct page page = page_for(format);
	if (format == FORMAT_JUNIT)
		write_junit(stdout, &(struct gate_results){ .check = check });
	else if (format == FORMAT_JSON)
		print_document(stdout, json_of_check(check));
	else
		tell_check(&page, check, DETAIL_FULL);
	return conclude_gate(invocation, check->outcome, error);
}

const struct command check_command = {
	.name = "check",
	.operands = "--budget FILE [PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Hold each scenario against absolute limits",
	.description = "Holds the results against the limits in a budget file. Exits 1 if a limit is broken, and 3 if "
		       "one could not be judged.\n"
		       "A budget has lines such as janky_pct = 5, under sections such as "
		       "[package=com.example.app, scenario=feed] or [*].\n"
		       "With PATHs it reads those, and needs no database.",
	.examples = (const char *const[]){ "--budget budget.ini --run build-412",
					   "--budget budget.ini captures/ --format junit", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							reading_options, override_options, NULL },
	.run = run,
};
