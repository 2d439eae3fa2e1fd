/* `gfxreport runs`: the list of runs. */
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "reports/json/run_list.h"
#include "reports/text/run_list.h"

static const struct option_info own_options[] = {
	FORMAT_OPTION("text|json"),
	{ "run", "NAME", "List only these runs; names may repeat or be globs", .repeats = true },
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	if (!format_of(invocation, &format, error))
		return false;
	AUTO_FREE(store) store = store_open(database_path(invocation), STORE_READ, error);
	if (!store)
		return false;
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = list_runs(store, option_list(invocation, "run"), strings);
	const struct listed_run *listed = (void *)runs->data;
	if (!store_check(store, error))
		return false;
	if (!runs->len && option_given(invocation, "run"))
		return gfx_fail(error, GFX_ERROR_NO_DATA, "no run matches %s", option_text(invocation, "run"));
	struct page page = page_of(stdout);
	if (format == FORMAT_JSON)
		write_runs_json(stdout, listed, runs->len);
	else if (runs->len)
		write_runs_text(&page, listed, runs->len);
	else
		g_message("the database has no runs");
	return true;
}

const struct command runs_command = {
	.name = "runs",
	.operands = "",
	.summary = "List the runs in the database",
	.description = "Lists the runs, oldest first.",
	.examples = (const char *const[]){ "--db nightly.db", "--run 'build-*' --format json", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, NULL },
	.run = run,
};
