#include "cli/evidence.h"

#include "analyzer/ingest/upkeep.h"
#include "cli/import_job.h"
#include "cli/options.h"

static bool read_paths(struct evidence *evidence, const struct invocation *invocation, char *const *paths,
		       GError **error)
{
	evidence->store = store_open_temporary(NULL, error);
	if (paths == invocation->operands && option_given(invocation, "db"))
		g_message("the PATHs are read on their own; to add them to %s, use `gfxreport import`",
			  option_text(invocation, "db"));
	evidence->selection.are_runs_implied = !evidence->selection.patterns[LABEL_RUN];
	if (evidence->selection.are_runs_implied)
		evidence->selection.patterns[LABEL_RUN] = g_strsplit("*", " ", 1);
	return evidence->store &&
	       run_import(evidence->store, &(struct import_request){ invocation, paths, .is_quiet = true }, error);
}

static bool refuse_reading_options(const struct invocation *invocation, GError **error)
{
	for (const struct option_info *option = reading_options; option->name; option++)
		if (option_given(invocation, option->name) && strcmp(option->name, "strict") != 0)
			return gfx_fail(error, GFX_ERROR_USAGE,
					"--%s says how PATHs are read; give it with a PATH, or to `gfxreport import`",
					option->name);
	return true;
}

/* Other rules than the stored ones apply to a copy, so that reading never changes the database. */
static bool open_database(struct evidence *evidence, const struct invocation *invocation, GError **error)
{
	struct replay_overrides once;
	if (!overrides_of(invocation, &once, error) || !refuse_reading_options(invocation, error))
		return false;
	AUTO_FREE(store) stored = store_open(database_path(invocation), STORE_READ, error);
	if (!stored)
		return false;
	if (overrides_equal(&once, &NO_OVERRIDES) && store_rules_version(stored) == RULES_VERSION) {
		evidence->store = g_steal_pointer(&stored);
		return true;
	}
	evidence->store = store_open_temporary(stored, error);
	if (evidence->store)
		rejudge_all(evidence->store, once);
	return evidence->store && store_check(evidence->store, error);
}

static bool check_days(char *const *days, GError **error)
{
	for (; days && *days; days++)
		if (!strpbrk(*days, "*?[") && !g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d$", *days, G_REGEX_RAW, 0))
			return gfx_fail(error, GFX_ERROR_USAGE,
					"--day is '%s'; expected a form like 2026-03-09, or a glob", *days);
	return true;
}

bool evidence_open(struct evidence *evidence, const struct invocation *invocation, char *const *paths, GError **error)
{
	*evidence = (struct evidence){ .selection = selection_of(invocation) };
	if (!check_days(evidence->selection.days, error))
		return false;
	return paths && *paths ? read_paths(evidence, invocation, paths, error)
			       : open_database(evidence, invocation, error);
}

void evidence_clear(struct evidence *evidence)
{
	g_clear_pointer(&evidence->store, store_close);
	selection_clear(&evidence->selection);
}

void announce_default_run(const struct catalog *catalog)
{
	if (catalog->is_default_run)
		g_message("using run %s, which was imported last; choose others with --run",
			  g_array_index(catalog->runs, struct run, 0).name);
}

struct report *evidence_report(const struct evidence *evidence, const struct invocation *invocation, GError **error)
{
	struct report_request request = { &evidence->selection };
	if (!read_slicing(invocation, &request, error))
		return NULL;
	AUTO_FREE(report) report = report_build(evidence->store, &request, error);
	if (!report)
		return NULL;
	if (!report->apps->len && !report->cpu->recordings->len) {
		catalog_fail_empty(report->catalog,
				   row_filter_has_range(&request.rows)
					   ? "rows in that range of time (summaries and graphicsstats have no rows)"
					   : "frames or samples",
				   error);
		return NULL;
	}
	announce_default_run(report->catalog);
	return g_steal_pointer(&report);
}
