/* `gfxreport batch`: one step for CI, from captures to a folder of results and a verdict. */
#include "cli/commands/commands.h"
#include "cli/gate/batch_folder.h"
#include "cli/gate/batch_job.h"
#include "cli/gate/options.h"
#include "cli/import_job.h"
#include "cli/import_settings.h"
#include "cli/options.h"
#include "cli/rereading.h"

static const struct option_info own_options[] = {
	{ "output", "DIR", "The folder to write to (default: " DEFAULT_OUTPUT_FOLDER ")", 'o' },
	{ "budget", "FILE", "Check these limits" },
	{ "baseline", "SIDE", "Compare with this run, folder of captures or database" },
	{ "db", "FILE", "Also add the captures to this database, and look for a baseline run there" },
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

/*
 * The captures are judged on their own, and then imported as `import` would. Merging the temporary database instead
 * would keep a grown file, or one with a new device label, beside its old version.
 */
static bool run(struct invocation *invocation, GError **error)
{
	bool is_kept = option_given(invocation, "db");
	char **paths = invocation->operands;
	if (!batch_folder_clear(option_text(invocation, "output") ?: DEFAULT_OUTPUT_FOLDER, error) ||
	    (is_kept && !prepare_rereading(paths, error)))
		return false;
	bool are_worth_keeping = false;
	g_autoptr(GError) problem = NULL;
	run_batch(invocation, &are_worth_keeping, &problem);
	struct import_request request = { invocation, paths, .takes_labels = true, .is_stored = true };
	if (is_kept && are_worth_keeping && !(begin_rereading(paths, error) && import_into_database(&request, error)))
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
	.options = (const struct option_info *const[]){ own_options, label_options, metric_options, comparing_options,
							reading_options, override_options, NULL },
	.run = run,
	.on_refusal = clear_named_folders,
};
