/* `gfxreport import`: captures into the database. */
#include "analyzer/base/interrupt.h"
#include "cli/commands/commands.h"
#include "cli/import_job.h"
#include "cli/import_settings.h"
#include "cli/options.h"
#include "reports/page.h"

static const struct option_info own_options[] = {
	{ "dry-run", NULL, "Say what would be imported, and change nothing" },
	{ "jobs", "N", "Use at most this many threads (default: two, one reading and one writing)" },
	{ 0 },
};

static struct store *open_target(const char *path, bool is_dry_run, GError **error)
{
	/* A dry run on an existing database is an import that is never committed. */
	if (is_dry_run && !g_file_test(path, G_FILE_TEST_EXISTS))
		return store_open_temporary(NULL, error);
	return store_open(path, STORE_CREATE, error);
}

static bool run(struct invocation *invocation, GError **error)
{
	bool is_dry_run = option_given(invocation, "dry-run");
	const char *jobs_text = option_text(invocation, "jobs");
	int64_t jobs = 0;
	if (jobs_text && !(span_to_i64(span_of(jobs_text), &jobs) && jobs >= 1))
		return gfx_fail(error, GFX_ERROR_USAGE, "--jobs is '%s'; expected a whole number from 1 up", jobs_text);
	interrupt_catch();
	AUTO_FREE(store) store = open_target(database_path(invocation), is_dry_run, error);
	struct import_request request = { invocation, invocation->operands, .takes_labels = true,
					  .is_stored = !is_dry_run, .jobs = jobs };
	if (!store || !run_import(store, &request, error))
		return false;
	if (!is_dry_run && !store_commit(store, error)) {
		g_prefix_error(error, "nothing was stored: ");
		return false;
	}
	struct page page = page_of(stderr);
	const char *database = option_text(invocation, "db");
	if (is_dry_run)
		page_paragraph(&page, 0, "This was a dry run; nothing was stored.");
	else
		page_paragraph(&page, 0, "Next: gfxreport report%s%s", database ? " --db " : "", database ?: "");
	return true;
}

const struct command import_command = {
	.name = "import",
	.operands = "PATH...",
	.min_operands = 1,
	.max_operands = ANY_NUMBER,
	.summary = "Read captures into the database",
	.description =
		"Reads files, folders, archives, other gfxreport databases or - (standard input), by their content.\n"
		"Every frame counts once, however the captures overlap and however often they are imported.\n"
		"A " SETTINGS_FILE " at the top of a folder can hold the same options, one `name = value` a line.",
	.examples = (const char *const[]){ "captures",
					   "nightly/412 --run build-412 --layout '{device}/{scenario}/{iteration}'",
					   "- --run quick < gfx.txt", "lab-a.db lab-b.db --db all.db", NULL },
	.options = (const struct option_info *const[]){ database_options, label_options, reading_options,
							override_options, own_options, NULL },
	.run = run,
};
