/* `gfxreport replay`: the replay beside the device's counters. */
#include "reports/json/replay.h"
#include "analyzer/results/catalog/load.h"
#include "analyzer/results/catalog/no_match.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/options.h"
#include "reports/text/replay.h"

static const struct option_info own_options[] = {
	FORMAT_OPTION("text|json"),
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!format_of(invocation, &format, error) || !dataset_open(&dataset, invocation, invocation->operands, error))
		return false;
	AUTO_FREE(catalog) catalog = catalog_load(dataset.store, &dataset.selection, error);
	if (!catalog)
		return false;
	announce_selection(catalog);
	struct page page = page_of(stdout);
	int64_t count = format == FORMAT_JSON ? write_replay_json(stdout, catalog) : write_replay_text(&page, catalog);
	return store_check(dataset.store, error) &&
	       (count ||
		fail_no_match(catalog, "rows to replay (they come from `dumpsys gfxinfo PACKAGE framestats`)", error));
}

const struct command replay_command = {
	.name = "replay",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Check that gfxreport judges frames as the phone did",
	.description =
		"Applies Android's jank rules to the single frames of `dumpsys gfxinfo PACKAGE framestats`, and sets "
		"the totals beside the phone's own counters.\n"
		"With PATHs it reads those, and needs no database. "
		"--model and the options after it apply to this command only; give them to `import` to keep them.",
	.examples = (const char *const[]){ "--scenario feed", "gfx.txt --refresh-hz 90", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							reading_options, override_options, NULL },
	.run = run,
};
