#include "cli/gate/batch_job.h"

#include "analyzer/results/gate/outage_survey.h"
#include "analyzer/results/gate/overlap.h"
#include "analyzer/results/history/load.h"
#include "cli/gate/batch_files.h"
#include "cli/gate/options.h"
#include "cli/gate/output.h"
#include "cli/gate/sides.h"
#include "reports/charts/plot/fonts.h"

/* Each part borrows from those before it. */
struct batch {
	struct invocation *invocation;
	struct gate_options options;
	struct dataset dataset;
	struct report *report;
	struct outage_survey survey;
	struct remarks outages;
	struct history *figures;
	struct budget *budget;
	struct budget_check *check;
	struct sides sides;
	struct comparison *comparison;
};

static void batch_clear(struct batch *batch)
{
	g_clear_pointer(&batch->comparison, comparison_free);
	sides_clear(&batch->sides);
	g_clear_pointer(&batch->check, budget_check_free);
	g_clear_pointer(&batch->budget, budget_free);
	g_clear_pointer(&batch->figures, history_free);
	remarks_clear(&batch->outages);
	outage_survey_clear(&batch->survey);
	g_clear_pointer(&batch->report, report_free);
	dataset_clear(&batch->dataset);
	gate_options_clear(&batch->options);
}

static bool read_captures(struct batch *batch, GError **error)
{
	static const char *const keys[] = {
		"p50_ms", "p90_ms", "p99_ms", "janky_pct", "timeToInitialDisplayMs", "timeToFullDisplayMs", NULL
	};
	struct dataset *dataset = &batch->dataset;
	if (dataset_read_paths(dataset, batch->invocation, batch->invocation->operands, true, error))
		batch->report = dataset_report(dataset, batch->invocation, error);
	if (!batch->report) {
		explain_lack_of_data(dataset->store, &dataset->selection, error);
		return false;
	}
	if (!outage_survey_load(&batch->survey, batch->report, error))
		return false;
	for (guint i = 0; i < batch->survey.outages->len; i++)
		remark_on_outage(&batch->outages, &g_array_index(batch->survey.outages, struct outage, i), NULL);
	/* Captures may well have none of these figures. */
	batch->figures = history_load(dataset->store, &dataset->selection,
				      &(struct history_options){ keys, NULL, batch->options.source }, NULL);
	return store_check(dataset->store, error);
}

static bool check_budget(struct batch *batch, GError **error)
{
	const char *path = option_text(batch->invocation, "budget");
	batch->budget = path ? budget_load(path, error) : NULL;
	if (batch->budget)
		batch->check = budget_check_build(batch->budget, batch->report, batch->survey.outages,
						  batch->options.source, error);
	return !path || batch->check;
}

/* Stored under the baseline's name, the captures would become part of it. */
static bool check_runs_differ(const struct batch *batch, GError **error)
{
	const struct side *baseline = batch->sides.loaded->pdata[BASELINE];
	const char *run = run_of_both(baseline->pooled->catalog, batch->report->catalog);
	return !run || !option_given(batch->invocation, "db") || !sides_is_stored(&batch->sides, BASELINE) ||
	       gfx_fail(error, GFX_ERROR_USAGE,
			"the baseline and the captures are both run %s; name the captures with --run", run);
}

static bool compare_with_baseline(struct batch *batch, GError **error)
{
	const char *baseline = option_text(batch->invocation, "baseline");
	if (!baseline)
		return true;
	const GArray *runs = batch->report->catalog->runs;
	const char *name = runs->len == 1 ? g_array_index(runs, struct run, 0).name : "the captures";
	if (!sides_add(&batch->sides, baseline, error))
		return false;
	sides_add_dataset(&batch->sides, strcmp(name, baseline) == 0 ? "the captures" : name, &batch->dataset);
	if (!sides_load(&batch->sides, batch->options.source, error) || !check_runs_differ(batch, error) ||
	    !sides_separate(&batch->sides, batch->options.source, error))
		return false;
	void **sides = batch->sides.loaded->pdata;
	batch->comparison = comparison_build(sides[BASELINE], sides[CANDIDATE], &batch->options.comparison, error);
	return batch->comparison;
}

static void print_summary(const struct batch *batch, const char *problem, const char *folder)
{
	struct page page = page_of(stdout);
	bool has_told =
		tell_gates(&page, &(struct gate_results){ batch->check, batch->comparison, problem, &batch->outages },
			   DETAIL_BRIEF);
	if (!batch->report)
		return;
	if (has_told)
		page_blank_line(&page);
	bool has_gate = option_given(batch->invocation, "budget") || option_given(batch->invocation, "baseline");
	page_paragraph(&page, 0, "%sThe results are in %s; start with report.html.",
		       has_gate ? "" : "Nothing was gated, since there is no --budget or --baseline. ", folder);
	if (!batch->figures)
		page_paragraph(&page, 0,
			       "There is no benchmark.json, since the captures have no frame times or start-up times.");
}

bool run_batch(struct invocation *invocation, bool *are_worth_keeping, GError **error)
{
	AUTO_CLEAR(batch) batch = { invocation, .outages = remarks_new(), .sides = sides_new(invocation, NULL, true) };
	if (!gate_options_parse(&batch.options, invocation, error))
		return false;
	fonts_preload();

	/* After a problem, whatever was made is still written. */
	g_autoptr(GError) problem = NULL;
	if (read_captures(&batch, &problem) && check_budget(&batch, &problem))
		compare_with_baseline(&batch, &problem);
	struct gate_results gates = { batch.check, batch.comparison, problem ? problem->message : NULL,
				      &batch.outages };
	const char *folder = option_text(invocation, "output") ?: DEFAULT_OUTPUT_FOLDER;
	if (!write_batch_files(&(struct batch_results){ batch.report, batch.figures, gates }, folder, error))
		return false;
	*are_worth_keeping = batch.report && !g_error_matches(problem, GFX_ERROR, GFX_ERROR_USAGE);

	enum gate_outcome outcome = MAX(batch.check ? batch.check->outcome : GATE_PASSED,
					batch.comparison ? batch.comparison->outcome : GATE_PASSED);
	/* A baseline that lacks data does not hide a broken budget. */
	bool is_fatal = problem && !(outcome == GATE_FAILED && g_error_matches(problem, GFX_ERROR, GFX_ERROR_NO_DATA));
	print_summary(&batch, is_fatal ? NULL : gates.problem, folder);
	if (is_fatal)
		return gfx_propagate(error, &problem);
	return batch.comparison && (!batch.check || batch.check->outcome == GATE_PASSED)
		       ? conclude_comparison(invocation, batch.comparison, error)
		       : conclude_gate(invocation, outcome, error);
}
