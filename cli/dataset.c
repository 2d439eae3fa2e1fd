#include "cli/dataset.h"

#include "analyzer/base/phrase.h"
#include "analyzer/ingest/rejudge.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/report/selection.h"
#include "analyzer/results/stored/stored_report.h"
#include "cli/import_job.h"
#include "cli/options.h"
#include "importers/registry/formats.h"

bool dataset_read_paths(struct dataset *dataset, const struct invocation *invocation, char *const *paths,
			bool takes_labels, GError **error)
{
	*dataset = (struct dataset){ 0 };
	if (takes_labels)
		select_only(&dataset->selection, LABEL_PACKAGE, option_text(invocation, "package"));
	else if (!selection_of(invocation, &dataset->selection, error))
		return false;
	select_all_runs_by_default(&dataset->selection);
	dataset->store = store_open_temporary(NULL, error);
	struct import_request request = { invocation, paths, takes_labels, .is_quiet = true };
	return dataset->store && run_import(dataset->store, &request, error) &&
	       check_labels_exist(dataset->store, &dataset->selection, error);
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

bool dataset_open_database(struct dataset *dataset, const struct invocation *invocation, const char *path,
			   GError **error)
{
	*dataset = (struct dataset){ 0 };
	struct replay_overrides once;
	if (!selection_of(invocation, &dataset->selection, error) || !overrides_of(invocation, &once, error))
		return false;
	dataset->store = store_open(path, STORE_READ, error);
	if (dataset->store)
		rejudge_for_reading(dataset->store, once);
	return dataset->store && store_check(dataset->store, error);
}

bool dataset_open(struct dataset *dataset, const struct invocation *invocation, char *const *paths, GError **error)
{
	*dataset = (struct dataset){ 0 };
	if (!paths || !*paths)
		return refuse_reading_options(invocation, error) &&
		       dataset_open_database(dataset, invocation, database_path(invocation), error);
	if (!strchr(*paths, '/') && strcmp(*paths, "-") != 0 && !g_file_test(*paths, G_FILE_TEST_EXISTS) &&
	    store_is_at(database_path(invocation)))
		return gfx_fail(error, GFX_ERROR_IO,
				"there is no file or folder %s; for a run of the database, write --run %s", *paths,
				*paths);
	if (option_given(invocation, "db"))
		g_message("the PATHs are read on their own; to add them to %s, use `gfxreport import`",
			  option_text(invocation, "db"));
	return dataset_read_paths(dataset, invocation, paths, false, error);
}

void dataset_clear(struct dataset *dataset)
{
	g_clear_pointer(&dataset->store, store_close);
	selection_clear(&dataset->selection);
}

static void announce_old_files(const struct catalog *catalog)
{
	int64_t files = 0;
	FOR_EACH(const struct run, run, catalog->runs)
		files += store_count_files_older_than(catalog->store, run->id, IMPORTERS_VERSION);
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

typedef struct report *report_maker(struct store *store, const struct report_request *request, GError **error);

static struct report *make_report(report_maker *make, const struct dataset *dataset,
				  const struct invocation *invocation, bool is_judged, GError **error)
{
	struct report_request request = { &dataset->selection, .skips_event_figures = !is_judged };
	if (!read_grouping(invocation, &request, error))
		return NULL;
	AUTO_FREE(report) report = make(dataset->store, &request, error);
	return report && report_check_not_empty(report, error) ? g_steal_pointer(&report) : NULL;
}

struct report *dataset_report(const struct dataset *dataset, const struct invocation *invocation, GError **error)
{
	return make_report(report_build, dataset, invocation, true, error);
}

struct report *dataset_report_to_draw(const struct dataset *dataset, const struct invocation *invocation,
				      GError **error)
{
	return make_report(report_build, dataset, invocation, false, error);
}

struct report *dataset_report_to_show(const struct dataset *dataset, const struct invocation *invocation,
				      GError **error)
{
	return make_report(report_to_show, dataset, invocation, false, error);
}
