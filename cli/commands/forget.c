/* `gfxreport forget`: removes runs, or parts of them. */
#include "analyzer/ingest/forget.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/load.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/stored/refill.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/prune.h"
#include "reports/page/page.h"

static const struct option_info own_options[] = {
	{ "run", "NAME", "The runs, if not given as operands; names may repeat or be globs", .repeats = true },
	{ "device", "NAME", "Forget only these devices", .repeats = true },
	{ "scenario", "NAME", "Forget only these scenarios", .repeats = true },
	{ "iteration", "NAME", "Forget only these iterations", .repeats = true },
	{ "older-than", "AGE", "Forget the runs from before this age or date: 12h, 30d, 8w or 2026-03-10" },
	{ "keep", "N", "Forget all but the newest N runs; with --older-than, keep at least these" },
	{ "dry-run", NULL, "Say what would be forgotten, and change nothing" },
	{ 0 },
};

static void add_runs(struct selection *selection, char **names)
{
	g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
	for (char **name = selection->patterns[LABEL_RUN]; name && *name; name++)
		g_strv_builder_add(builder, *name);
	for (char **name = names; *name; name++)
		g_strv_builder_add(builder, *name);
	g_strfreev(selection->patterns[LABEL_RUN]);
	selection->patterns[LABEL_RUN] = g_strv_builder_end(builder);
}

static bool check_names(struct store *store, const struct selection *selection, GError **error)
{
	AUTO_FREE(catalog) catalog = catalog_load(store, selection, error);
	return catalog && check_each_name_matches((const struct catalog *[]){ catalog }, 1, selection, error);
}

static bool run(struct invocation *invocation, GError **error)
{
	AUTO_CLEAR(selection) selection = { 0 };
	if (!selection_of(invocation, &selection, error))
		return false;
	if (*invocation->operands)
		add_runs(&selection, invocation->operands);
	interrupt_catch();
	if (option_given(invocation, "keep") || option_given(invocation, "older-than"))
		return prune_runs(invocation, selection.patterns[LABEL_RUN], error);
	if (!selection.patterns[LABEL_RUN])
		return gfx_fail(error, GFX_ERROR_USAGE, "name the run to forget; `gfxreport runs` lists them");
	AUTO_FREE(store) store = store_open(database_path(invocation), STORE_WRITE, error);
	if (!store || !check_names(store, &selection, error))
		return false;
	int64_t files = forget_selection(store, &selection);
	g_autofree char *selected = selection_describe(&selection);
	if (!store_check(store, error))
		return false;
	if (!files)
		return gfx_fail(error, GFX_ERROR_NO_DATA, "nothing matches %s; `gfxreport runs` lists the runs",
				selected);
	bool is_dry_run = option_given(invocation, "dry-run");
	if (!is_dry_run)
		store_reports_after_forgetting(store, &selection);
	if (!is_dry_run && !store_commit_and_shrink(store, error))
		return false;
	struct page page = page_of(stderr);
	page_paragraph(&page, 0, "%s what %s held for %s.", is_dry_run ? "Would forget" : "Forgot",
		       phrase_plural(files, "file").text, selected);
	return true;
}

const struct command forget_command = {
	.name = "forget",
	.operands = "[RUN...]",
	.max_operands = ANY_NUMBER,
	.summary = "Remove runs, or parts of them, from the database",
	.description = "Removes runs, or the parts of them that labels select, and gives the space back. The captures "
		       "are not touched.\n"
		       "A frame that a remaining dump also prints passes to that dump.",
	.examples = (const char *const[]){ "build-411", "--run build-412 --scenario feed --iteration 3",
					   "'nightly-*' --older-than 90d --keep 10", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, NULL },
	.run = run,
};
