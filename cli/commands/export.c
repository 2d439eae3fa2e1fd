#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/daily.h"
#include "cli/commands/commands.h"
#include "cli/evidence.h"
#include "cli/options.h"
#include "reports/graphicsstats_file.h"
#include "reports/output_file.h"

#include <stdio.h>

static const struct option_info own_options[] = {
	{ "graphicsstats", "DIR", "Write DIR/<day>/<package>/<version>/total files that Android would read" },
	{ 0 },
};

static bool export_graphicsstats(const struct catalog *catalog, const char *folder, GError **error)
{
	int64_t undated = 0;
	g_autoptr(GArray) records = daily_records_of(catalog, &undated);
	if (!store_check(catalog->store, error))
		return false;
	if (undated)
		g_message("left out %s of Android 6 or 7, which have no day or version",
			  phrase_plural(undated, "entry").text);
	for (guint i = 0; i < records->len; i++) {
		const struct daily_record *record = &g_array_index(records, struct daily_record, i);
		g_autofree char *relative_path = graphicsstats_file_path(record);
		g_autofree char *path = g_build_filename(folder, relative_path, NULL);
		g_autoptr(GString) bytes = graphicsstats_file_bytes(record);
		if (!write_output_file(path, span_of_string(bytes), error))
			return false;
		puts(path);
	}
	return records->len || catalog_fail_empty(catalog, "graphicsstats entries", error);
}

static bool run(struct invocation *invocation, GError **error)
{
	const char *folder = option_text(invocation, "graphicsstats");
	if (!folder)
		return gfx_fail(error, GFX_ERROR_USAGE, "say what to export; see `gfxreport export --help`");
	AUTO_CLEAR(evidence) evidence = { 0 };
	if (!evidence_open(&evidence, invocation, NULL, error))
		return false;
	AUTO_FREE(catalog) catalog = catalog_load(evidence.store, &evidence.selection, error);
	if (!catalog)
		return false;
	announce_default_run(catalog);
	return export_graphicsstats(catalog, folder, error);
}

const struct command export_command = {
	.name = "export",
	.operands = "",
	.summary = "Write the data in other formats",
	.description = "Writes the selected data in another format.\n"
		       "Graphicsstats entries of one device replace each other; those of different devices are merged "
		       "by Android's rule.",
	.examples = (const char *const[]){ "--graphicsstats merged --run 'field-*'", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							NULL },
	.run = run,
};
