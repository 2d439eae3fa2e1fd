/* `gfxreport import`: captures into the database. */
#include "cli/commands/commands.h"
#include "cli/import_job.h"
#include "cli/import_settings.h"
#include "cli/options.h"
#include "reports/page/page.h"

static const struct option_info own_options[] = {
	{ "dry-run", NULL, "Say what would be imported, and change nothing" },
	{ "jobs", "N",
	  "Read at most this many large files at once (default: the cores and one more); 1 uses one thread" },
	{ 0 },
};

static bool run(struct invocation *invocation, GError **error)
{
	bool is_dry_run = option_given(invocation, "dry-run");
	struct import_request request = { invocation, invocation->operands, .takes_labels = true,
					  .is_stored = !is_dry_run };
	if (!option_integer(invocation, "jobs", 1, INT64_MAX, &request.jobs, error) ||
	    !import_into_database(&request, error))
		return false;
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
		"Reads files, folders, archives, other gfxreport databases or - (standard input). It recognises each "
		"format by its content.\n"
		"Every frame counts once, however the captures overlap and however often they are imported.\n"
		"A " SETTINGS_FILE " at the top of a folder can hold the same options, one `name = value` a line.",
	.examples = (const char *const[]){ "captures",
					   "nightly/412 --run build-412 --layout '{device}/{scenario}/{iteration}'",
					   "- --run quick < gfx.txt", "lab-a.db lab-b.db --db all.db", NULL },
	.options = (const struct option_info *const[]){ database_options, label_options, reading_options,
							override_options, own_options, NULL },
	.run = run,
};
