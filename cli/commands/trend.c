/* `gfxreport trend`: metrics across runs. */
#include "analyzer/results/gate/outage_survey.h"
#include "analyzer/results/history/watch.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/gate/options.h"
#include "cli/gate/output.h"
#include "reports/charts/gate/history.h"
#include "reports/json/gate.h"
#include "reports/json/watch.h"
#include "reports/text/gate/history.h"
#include "reports/text/gate/watch.h"

static const struct option_info own_options[] = {
	FORMAT_OPTION("text|json|markdown"),
	{ "run", "NAME", "Select runs; names may repeat or be globs (default: all)", .repeats = true },
	{ "device", "NAME", "Select devices, as labelled by import, --layout or gfxreport.ini", .repeats = true },
	{ "scenario", "NAME", "Select scenarios", .repeats = true },
	{ "iteration", "NAME", "Select iterations", .repeats = true },
	SOURCE_OPTION,
	{ "list", NULL, "Also list every run of every scenario and device" },
	{ "fail-on-new", NULL, "Exit 1 on a new finding, and 3 if the latest run lost a scenario or cannot be judged" },
	{ 0 },
};

static void print_watch(const struct watch *watch, enum format format, bool lists_runs)
{
	if (format == FORMAT_JSON) {
		print_document(stdout, json_of_history(watch->history, json_of_findings(watch)));
		return;
	}
	struct page page = page_for(format);
	tell_watch(&page, watch, lists_runs);
	if (lists_runs) {
		page_blank_line(&page);
		tell_history(&page, watch->history);
	}
}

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
	AUTO_FREE(watch) watch = watch_build(history);
	print_watch(watch, format, option_given(invocation, "list"));
	struct chart_output output = gate_chart_output(invocation);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	if (output.folder && !write_history_charts(history, &output, paths, error))
		return false;
	announce_charts(paths);
	return !option_given(invocation, "fail-on-new") || conclude_gate(invocation, watch->outcome, error);
}

const struct command trend_command = {
	.name = "trend",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Watch metrics across runs, and say what got worse",
	.description = "Follows p90, the janky share, frozen frames, stalls, ANRs and start-up times over the runs. "
		       "Says what is new in the latest run, still open, creeping, missing or fixed, and shows each "
		       "scenario's level on each device. A finding changes the exit status only with --fail-on-new.\n"
		       "With PATHs it reads those, and needs no database.",
	.examples = (const char *const[]){ "--run 'nightly-*' --fail-on-new", "--scenario feed --list -o charts",
					   "--run 'nightly-*' --metric p99_ms --format json", NULL },
	.options =
		(const struct option_info *const[]){ own_options, metric_options, gate_chart_options, database_options,
						     subject_options, reading_options, override_options, NULL },
	.run = run,
};
