/* `gfxreport runs`: the list of runs. */
#include "cli/commands/commands.h"
#include "cli/options.h"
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
	g_autoptr(GArray) runs = store_load_runs(store, strings);
	g_autofree struct listed_run *listed = g_new(struct listed_run, runs->len + 1);
	size_t count = 0;
	for (guint i = 0; i < runs->len; i++) {
		const struct run *one = &g_array_index(runs, struct run, i);
		if (!patterns_allow(option_list(invocation, "run"), one->name))
			continue;
		g_autoptr(GPtrArray) packages = g_ptr_array_new();
		store_load_names(store, one->id, NAME_PACKAGE, strings, packages);
		listed[count++] = (struct listed_run){ *one, store_count_run(store, one->id), packages->len };
	}
	if (!store_check(store, error))
		return false;
	if (!count && option_given(invocation, "run"))
		return gfx_fail(error, GFX_ERROR_NO_DATA, "no run matches %s", option_text(invocation, "run"));
	struct page page = page_of(stdout);
	if (format == FORMAT_JSON)
		write_runs_json(stdout, listed, count);
	else if (count)
		write_runs_text(&page, listed, count);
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
