/* `gfxreport trend`: metrics across runs. */
#include "reports/json/gate/trend.h"
#include "cli/commands/commands.h"
#include "cli/gate/output.h"
#include "cli/gate/watch_job.h"
#include "reports/charts/gate/history.h"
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
	{ "html", NULL, "Also write history.html, to the folder of -o; charts then need --png or --svg" },
	{ 0 },
};

static void print_watch(const struct watch *watch, enum format format, bool lists_runs)
{
	if (format == FORMAT_JSON) {
		write_trend_json(stdout, watch);
		return;
	}
	struct page page = page_for(format);
	tell_watch(&page, watch, lists_runs);
	if (lists_runs) {
		page_blank_line(&page);
		tell_history(&page, watch);
	}
}

static bool write_files(const struct watch_job *job, const struct invocation *invocation, GError **error)
{
	struct chart_output output = gate_chart_output(invocation);
	bool wants_charts =
		job->wants_page ? output.wants_svg || option_given(invocation, "png") : output.folder != NULL;
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	if ((job->wants_page && !watch_job_write_page(job, output.folder ?: DEFAULT_OUTPUT_FOLDER, paths, error)) ||
	    (wants_charts && !write_history_charts(job->watch, &output, paths, error)))
		return false;
	announce_charts(paths);
	return true;
}

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	AUTO_CLEAR(watch_job) job = { 0 };
	if (!format_of(invocation, &format, error) || !watch_job_begin(&job, invocation, "html", error) ||
	    !dataset_open(&job.dataset, invocation, invocation->operands, error) || !watch_job_find(&job, error))
		return false;
	announce_selection(job.history->catalog);
	print_watch(job.watch, format, option_given(invocation, "list"));
	return write_files(&job, invocation, error) &&
	       (!option_given(invocation, "fail-on-new") || conclude_gate(invocation, job.watch->outcome, error));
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
	.examples = (const char *const[]){ "--run 'nightly-*' --fail-on-new", "--html -o morning",
					   "--scenario feed --list -o charts",
					   "--run 'nightly-*' --metric p99_ms --format json", NULL },
	.options = (const struct option_info *const[]){ own_options, history_page_options, metric_options,
							gate_chart_options, database_options, subject_options,
							reading_options, override_options, NULL },
	.run = run,
};
