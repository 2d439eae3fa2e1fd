/* `gfxreport batch`: one step for CI, from captures to a folder of results and a verdict. */
#include "cli/commands/commands.h"
#include "cli/gate/batch_folder.h"
#include "cli/gate/batch_job.h"
#include "cli/gate/watch_job.h"
#include "cli/import_job.h"
#include "cli/options.h"
#include "cli/rereading.h"

static const struct option_info own_options[] = {
	{ "output", "DIR", "The folder to write to (default: " DEFAULT_OUTPUT_FOLDER ")", 'o' },
	{ "budget", "FILE", "Check these limits" },
	{ "baseline", "SIDE", "Compare with this run, folder of captures or database" },
	{ "db", "FILE", "Also add the captures to this database, and look for a baseline run there" },
	{ "history", NULL, "Also write history.html, of all the runs in --db" },
	SOURCE_OPTION,
	{ 0 },
};

/* Clears the output folder when the command line is refused, so that an earlier verdict is not taken for this one. */
static void clear_named_folders(char **argv)
{
	g_auto(GStrv) folders = salvage_option(command_option(&batch_command, "output"), argv);
	if (folders && !*folders)
		batch_folder_clear(DEFAULT_OUTPUT_FOLDER, NULL);
	for (char **folder = folders; folder && *folder; folder++)
		if (**folder)
			batch_folder_clear(*folder, NULL);
}

/* --run and the like have labelled the captures. Here they would select, so only --package is kept. */
static bool write_history(struct watch_job *job, const struct invocation *invocation, const char *folder,
			  GError **error)
{
	if (!dataset_open_database(&job->dataset, invocation, option_text(invocation, "db"), error))
		return false;
	for (enum label label = 0; label < LABEL_PACKAGE; label++)
		select_only(&job->dataset.selection, label, NULL);
	g_autoptr(GError) problem = NULL;
	if (!watch_job_find(job, &problem)) {
		if (!g_error_matches(problem, GFX_ERROR, GFX_ERROR_NO_DATA))
			return gfx_propagate(error, &problem);
		g_message("there is no history.html: %s", problem->message);
		return true;
	}
	g_autofree char *staging = batch_folder_staging(folder);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	return watch_job_write_page(job, staging, paths, error) && batch_folder_publish(folder, paths, error);
}

/*
 * The captures are judged on their own, and then imported as `import` would. Merging the temporary database instead
 * would keep a grown file, or one with a new device label, beside its old version.
 */
static bool run(struct invocation *invocation, GError **error)
{
	bool is_kept = option_given(invocation, "db");
	char **paths = invocation->operands;
	bool wants_history = option_given(invocation, "history");
	const char *folder = option_text(invocation, "output") ?: DEFAULT_OUTPUT_FOLDER;
	AUTO_CLEAR(watch_job) job = { 0 };
	if (!batch_folder_clear(folder, error) || !watch_job_begin(&job, invocation, "history", error))
		return false;
	if (wants_history && !is_kept)
		return gfx_fail(error, GFX_ERROR_USAGE, "--history needs --db, which holds the earlier runs");
	if (is_kept && !prepare_rereading(paths, error))
		return false;
	bool are_worth_keeping = false;
	g_autoptr(GError) problem = NULL;
	run_batch(invocation, &are_worth_keeping, &problem);
	struct import_request request = { invocation, paths, .takes_labels = true, .is_stored = true };
	if (is_kept && are_worth_keeping && !(begin_rereading(paths, error) && import_into_database(&request, error)))
		return false;
	if (wants_history && are_worth_keeping && !write_history(&job, invocation, folder, error))
		return false;
	return !problem || gfx_propagate(error, &problem);
}

const struct command batch_command = {
	.name = "batch",
	.operands = "PATH...",
	.min_operands = 1,
	.max_operands = ANY_NUMBER,
	.summary = "Report, draw and gate in one step, for CI",
	.description =
		"Reads the captures and writes text, JSON, Markdown, JUnit XML, HTML and charts to a folder, "
		"also when a gate fails. It needs no database.\n"
		"--run and the like label the captures, as on import. --package also selects the app that is judged.\n"
		"Exits 1 if a budget is broken or the captures regressed from the baseline, "
		"and 3 if something could not be judged.",
	.examples = (const char *const[]){ "captures/ --baseline main-captures/ --budget budget.ini -o results",
					   "captures/ --run build-412 --baseline build-411 --db history.db", NULL },
	.options =
		(const struct option_info *const[]){ own_options, history_page_options, label_options, metric_options,
						     comparing_options, reading_options, override_options, NULL },
	.run = run,
	.on_refusal = clear_named_folders,
};
