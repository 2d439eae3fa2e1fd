#include "cli/evidence.h"

#include "analyzer/base/phrase.h"
#include "analyzer/ingest/rejudge.h"
#include "analyzer/results/catalog/no_match.h"
#include "cli/import_job.h"
#include "cli/options.h"
#include "importers/registry/formats.h"

static bool has_label(struct store *store, enum label label)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = store_load_runs(store, strings);
	for (guint i = 0; i < runs->len; i++) {
		struct run_contents run = store_count_run(store, g_array_index(runs, struct run, i).id);
		if (label == LABEL_DEVICE ? run.devices : label == LABEL_SCENARIO ? run.scenarios : run.iterations)
			return true;
	}
	return false;
}

/* Taking --scenario feed for a label instead would pass off a folder of all the tests as that one. */
static bool check_labels_exist(const struct evidence *evidence, GError **error)
{
	for (enum label label = LABEL_DEVICE; label <= LABEL_ITERATION; label++)
		if (evidence->selection.patterns[label] && !has_label(evidence->store, label))
			return gfx_fail(
				error, GFX_ERROR_NO_DATA,
				"--%s only selects here, and these captures have no such label. "
				"Leave it out, or label them with --layout, a gfxreport.ini or `gfxreport import`",
				label_name(label));
	return true;
}

bool evidence_read_paths(struct evidence *evidence, const struct invocation *invocation, char *const *paths,
			 bool takes_labels, GError **error)
{
	*evidence = (struct evidence){ 0 };
	if (takes_labels)
		select_only(&evidence->selection, LABEL_PACKAGE, option_text(invocation, "package"));
	else if (!selection_of(invocation, &evidence->selection, error))
		return false;
	select_all_runs_by_default(&evidence->selection);
	evidence->store = store_open_temporary(NULL, error);
	struct import_request request = { invocation, paths, takes_labels, .is_quiet = true };
	return evidence->store && run_import(evidence->store, &request, error) && check_labels_exist(evidence, error);
}

bool refuse_reading_options(const struct invocation *invocation, GError **error)
{
	for (const struct option_info *option = reading_options; option->name; option++)
		if (option_given(invocation, option->name) && strcmp(option->name, "strict") != 0)
			return gfx_fail(error, GFX_ERROR_USAGE,
					"--%s says how PATHs are read; give it with a PATH, or to `gfxreport import`",
					option->name);
	return true;
}

bool evidence_open_database(struct evidence *evidence, const struct invocation *invocation, const char *path,
			    GError **error)
{
	*evidence = (struct evidence){ 0 };
	struct replay_overrides once;
	if (!selection_of(invocation, &evidence->selection, error) || !overrides_of(invocation, &once, error))
		return false;
	evidence->store = store_open(path, STORE_READ, error);
	if (evidence->store)
		rejudge_for_reading(evidence->store, once);
	return evidence->store && store_check(evidence->store, error);
}

bool evidence_open(struct evidence *evidence, const struct invocation *invocation, char *const *paths, GError **error)
{
	*evidence = (struct evidence){ 0 };
	if (!paths || !*paths)
		return refuse_reading_options(invocation, error) &&
		       evidence_open_database(evidence, invocation, database_path(invocation), error);
	if (!strchr(*paths, '/') && strcmp(*paths, "-") != 0 && !g_file_test(*paths, G_FILE_TEST_EXISTS) &&
	    store_is_at(database_path(invocation)))
		return gfx_fail(error, GFX_ERROR_IO,
				"there is no file or folder %s; for a run of the database, write --run %s", *paths,
				*paths);
	if (option_given(invocation, "db"))
		g_message("the PATHs are read on their own; to add them to %s, use `gfxreport import`",
			  option_text(invocation, "db"));
	return evidence_read_paths(evidence, invocation, paths, false, error);
}

void evidence_clear(struct evidence *evidence)
{
	g_clear_pointer(&evidence->store, store_close);
	selection_clear(&evidence->selection);
}

static void announce_old_files(const struct catalog *catalog)
{
	int64_t files = 0;
	for (guint i = 0; i < catalog->runs->len; i++)
		files += store_count_files_older_than(catalog->store, g_array_index(catalog->runs, struct run, i).id,
						      IMPORTERS_VERSION);
	if (files)
		g_message("an older gfxreport imported %s of this data, and may have read less than this one does; "
			  "import the captures again to add the rest",
			  phrase_plural(files, "file").text);
}

void announce_selection(const struct catalog *catalog)
{
	announce_old_files(catalog);
	g_autoptr(GError) unmatched = NULL;
	if (!check_each_name_matches(&catalog, 1, catalog->selection, &unmatched))
		g_message("%s", unmatched->message);
	if (catalog->is_default_run)
		g_message("using run %s, which was imported last; choose others with --run",
			  g_array_index(catalog->runs, struct run, 0).name);
}

static const char *what_is_wanted(const struct report *report)
{
	if (row_filter_has_range(&report->request.rows))
		return "rows in that range of time (summaries and graphicsstats have no rows)";
	if (report->request.grouping & BY_WINDOW)
		return "frames of single windows (graphicsstats and the counters of Android 6 and 7 are per app)";
	return report->cpu->recordings->len ? "frames" : "frames or samples";
}

struct report *evidence_report(const struct evidence *evidence, const struct invocation *invocation, GError **error)
{
	struct report_request request = { &evidence->selection };
	if (!read_slicing(invocation, &request, error))
		return NULL;
	AUTO_FREE(report) report = report_build(evidence->store, &request, error);
	if (!report)
		return NULL;
	const struct selection *selection = &evidence->selection;
	bool wants_only_frames = report_is_of_windows(report) || selection->versions || selection->days;
	if (!report->apps->len && (wants_only_frames || !report->cpu->recordings->len)) {
		fail_no_match(report->catalog, what_is_wanted(report), error);
		return NULL;
	}
	if (!report->apps->len && selection->patterns[LABEL_PACKAGE])
		g_message("no frames match --package %s; there is only CPU data", *selection->patterns[LABEL_PACKAGE]);
	return g_steal_pointer(&report);
}
