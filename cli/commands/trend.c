/* `gfxreport trend`: metrics across runs. */
#include "analyzer/results/gate/outage_survey.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/gate/options.h"
#include "cli/gate/output.h"
#include "reports/charts/gate/history.h"
#include "reports/json/gate.h"
#include "reports/text/gate/history.h"

static const struct option_info own_options[] = {
	FORMAT_OPTION("text|json|markdown"),
	{ "run", "NAME", "Select runs; names may repeat or be globs (default: all)", .repeats = true },
	{ "device", "NAME", "Select devices, as labelled by import, --layout or gfxreport.ini", .repeats = true },
	{ "scenario", "NAME", "Select scenarios", .repeats = true },
	{ "iteration", "NAME", "Select iterations", .repeats = true },
	SOURCE_OPTION,
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	AUTO_CLEAR(gate_options) options = { 0 };
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!format_of(invocation, &format, error) || !gate_options_parse(&options, invocation, error) ||
	    !dataset_open(&dataset, invocation, invocation->operands, error))
		return false;
	select_all_runs_by_default(&dataset.selection);
	AUTO_FREE(report) report =
		report_build(dataset.store, &(struct report_request){ &dataset.selection, HISTORY_GROUPING }, error);
	AUTO_CLEAR(outage_survey) survey = { 0 };
	if (!report || !outage_survey_load(&survey, report, error))
		return false;
	struct history_options wanted = { (const char *const *)options.keys, options.comparison.margins, options.source,
					  survey.outages };
	AUTO_FREE(history) history = history_build(report, &wanted, error);
	if (!history)
		return false;
	announce_selection(report->catalog);
	struct page page = page_for(format);
	if (format == FORMAT_JSON)
		print_document(stdout, json_of_history(history));
	else
		tell_history(&page, history);
	struct chart_output output = gate_chart_output(invocation);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	if (output.folder && !write_history_charts(history, &output, paths, error))
		return false;
	announce_charts(paths);
	return true;
}

const struct command trend_command = {
	.name = "trend",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Show metrics across runs, and where they stepped",
	.description = "Shows p90, the janky share, frozen frames and start-up times of each run, oldest first, and "
		       "names each run at which "
		       "one moved to a new level. It is not a gate: a step does not change the exit status.\n"
		       "With PATHs it reads those, and needs no database.",
	.examples = (const char *const[]){ "--scenario feed -o charts",
					   "--run 'nightly-*' --metric p99_ms --format json", NULL },
	.options =
		(const struct option_info *const[]){ own_options, metric_options, gate_chart_options, database_options,
						     subject_options, reading_options, override_options, NULL },
	.run = run,
};
