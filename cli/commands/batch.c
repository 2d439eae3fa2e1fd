/* `gfxreport batch`: one step for CI, from captures to a folder of results and a verdict. */
#include "analyzer/base/interrupt.h"
#include "cli/commands/commands.h"
#include "cli/gate/batch_files.h"
#include "cli/gate/options.h"
#include "cli/gate/sides.h"
#include "cli/import_job.h"
#include "cli/import_settings.h"
#include "cli/options.h"
#include "reports/charts/plot/fonts.h"

static const struct option_info own_options[] = {
	{ "output", "DIR", "The folder to write to (default: gfxreport-out)", 'o' },
	{ "budget", "FILE", "Check these limits" },
	{ "baseline", "SIDE", "Compare with this run, folder of captures or database" },
	{ "db", "FILE", "Also add the captures to this database, and look for a baseline run there" },
	{ 0 },
};

/* Each part borrows from those before it. */
struct batch {
	struct invocation *invocation;
	struct gate_options options;
	struct evidence evidence;
	struct report *report;
	struct report *by_run;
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
	g_clear_pointer(&batch->by_run, report_free);
	g_clear_pointer(&batch->report, report_free);
	evidence_clear(&batch->evidence);
	gate_options_clear(&batch->options);
}

static bool read_captures(struct batch *batch, GError **error)
{
	static const char *const keys[] = {
		"p50_ms", "p90_ms", "p99_ms", "janky_pct", "timeToInitialDisplayMs", "timeToFullDisplayMs", NULL
	};
	struct evidence *evidence = &batch->evidence;
	if (!evidence_import(evidence, batch->invocation, batch->invocation->operands, error))
		return false;
	batch->report = evidence_report(evidence, batch->invocation, error);
	if (batch->report)
		batch->by_run = report_build(
			evidence->store,
			&(struct report_request){ &evidence->selection, HISTORY_GROUPING, .skips_cpu = true }, error);
	if (batch->by_run) /* captures may well have none of these figures */
		batch->figures = history_build(batch->by_run,
					       &(struct history_options){ keys, NULL, batch->options.source }, NULL);
	return batch->by_run;
}

static bool check_budget(struct batch *batch, GError **error)
{
	const char *path = option_text(batch->invocation, "budget");
	batch->budget = path ? budget_load(path, error) : NULL;
	if (batch->budget)
		batch->check = budget_check_build(batch->budget, batch->report, batch->options.source, error);
	return !path || batch->check;
}

/* Stored under the baseline's name, the captures would become part of it. */
static bool check_runs_differ(const struct batch *batch, GError **error)
{
	const GArray *baseline = ((const struct side *)batch->sides.loaded->pdata[BASELINE])->pooled->catalog->runs;
	const GArray *candidate = batch->report->catalog->runs;
	if (!option_given(batch->invocation, "db") || !sides_is_stored(&batch->sides, BASELINE))
		return true;
	for (guint b = 0; b < baseline->len; b++)
		for (guint c = 0; c < candidate->len; c++)
			if (strcmp(g_array_index(baseline, struct run, b).name,
				   g_array_index(candidate, struct run, c).name) == 0)
				return gfx_fail(
					error, GFX_ERROR_USAGE,
					"the baseline and the captures are both run %s; name the captures with --run",
					g_array_index(baseline, struct run, b).name);
	return true;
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
	sides_add_evidence(&batch->sides, strcmp(name, baseline) == 0 ? "the captures" : name, &batch->evidence);
	if (!sides_load(&batch->sides, batch->options.source, error) || !check_runs_differ(batch, error) ||
	    !sides_separate(&batch->sides, batch->options.source, error))
		return false;
	void **sides = batch->sides.loaded->pdata;
	batch->comparison = comparison_build(sides[BASELINE], sides[CANDIDATE], &batch->options.comparison, error);
	return batch->comparison;
}

/* A problem with the data leaves what can be written, and does not hide a broken budget. */
static bool judge(struct batch *batch, bool *has_captures, GError **error)
{
	g_autoptr(GError) problem = NULL;
	(void)(read_captures(batch, &problem) && check_budget(batch, &problem) &&
	       compare_with_baseline(batch, &problem));
	struct gate_results gates = { batch->check, batch->comparison, problem ? problem->message : NULL };
	const char *folder = option_text(batch->invocation, "output") ?: "gfxreport-out";
	if (!write_batch_files(&(struct batch_results){ batch->report, batch->figures, gates }, folder, error))
		return false;
	bool lacks_data = g_error_matches(problem, GFX_ERROR, GFX_ERROR_NO_DATA);
	*has_captures = batch->report && !g_error_matches(problem, GFX_ERROR, GFX_ERROR_USAGE);
	enum gate_outcome outcome = MAX(batch->check ? batch->check->outcome : GATE_PASSED,
					batch->comparison ? batch->comparison->outcome : GATE_PASSED);
	bool is_fatal = problem && !(lacks_data && outcome == GATE_FAILED);
	gates.problem = is_fatal ? NULL : gates.problem;
	struct page page = page_of(stdout);
	if (tell_gates(&page, &gates, DETAIL_BRIEF) && batch->report)
		page_blank_line(&page);
	bool has_gate = option_given(batch->invocation, "budget") || option_given(batch->invocation, "baseline");
	if (batch->report)
		page_paragraph(&page, 0, "%sThe results are in %s; start with report.html.",
			       has_gate ? "" : "Nothing was gated, since there is no --budget or --baseline. ", folder);
	return is_fatal ? gfx_propagate(error, &problem) : conclude_gate(batch->invocation, outcome, error);
}

static bool store_captures(const struct invocation *invocation, GError **error)
{
	interrupt_catch();
	AUTO_FREE(store) store = store_open(database_path(invocation), STORE_CREATE, error);
	struct import_request request = { invocation, invocation->operands, .takes_labels = true, .is_stored = true };
	return store && run_import(store, &request, error) && store_commit(store, error);
}

static bool run(struct invocation *invocation, GError **error)
{
	bool is_kept = option_given(invocation, "db");
	if (is_kept && g_strv_contains((const char *const *)invocation->operands, "-"))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"with --db the captures are read twice, so they cannot come from -");
	fonts_preload();
	struct batch batch = { invocation, .sides = sides_new(invocation, NULL, true) };
	bool has_captures = false;
	g_autoptr(GError) verdict = NULL;
	(void)(gate_options_parse(&batch.options, invocation, &verdict) && judge(&batch, &has_captures, &verdict));
	batch_clear(&batch); /* which closes a baseline's database, before it is written to */
	if (is_kept && has_captures && !store_captures(invocation, error))
		return false;
	return !verdict || gfx_propagate(error, &verdict);
}

const struct command batch_command = {
	.name = "batch",
	.operands = "PATH...",
	.min_operands = 1,
	.max_operands = ANY_NUMBER,
	.summary = "Report, draw and gate in one step, for CI",
	.description =
		"Reads the captures and writes text, JSON, Markdown, JUnit XML, HTML and charts to a folder, also when "
		"a "
		"gate fails. It needs no database.\n"
		"Exits 1 if a budget is broken or the captures regressed from the baseline, and 3 if something could "
		"not be judged.",
	.examples = (const char *const[]){ "captures/ --baseline main-captures/ --budget budget.ini -o results",
					   "captures/ --run build-412 --baseline build-411 --db history.db", NULL },
	.options = (const struct option_info *const[]){ own_options, label_options, metric_options, comparing_options,
							source_options, reading_options, override_options, NULL },
	.run = run,
};
