/* `gfxreport export`: tables, a timeline, and graphicsstats files. */
#include "analyzer/results/catalog/load.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/export/overwrite.h"
#include "cli/options.h"

static const struct option_info own_options[] = {
	{ "frames", "FILE", "Write a table of the frames; - is standard output" },
	{ "summaries", "FILE", "Write a table of the phone's counters, as each dump printed them" },
	{ "cpu", "FILE", "Write a table of the load of the machine and of each core" },
	{ "tasks", "FILE", "Write a table of the load of each process and thread" },
	{ "measurements", "FILE", "Write a table of benchmarks' other values, such as start-up times" },
	{ "events", "FILE", "Write a table of the stalls, ANRs, launches, waits and kills" },
	{ "trace-frames", "FILE", "Write a table of the frames of traces, with their threads' times" },
	{ "frame-slices", "FILE", "Write a table of the slices in traces' slow frames" },
	{ "format", "csv|jsonl", "The form of those tables (default: jsonl for *.jsonl, else csv)" },
	{ "trace", "FILE", "Write a timeline of frames, stages, events and CPU load for Perfetto's UI" },
	{ "graphicsstats", "DIR", "Write DIR/<day>/<package>/<version>/total files that Android would read" },
	{ 0 },
};

static const struct {
	const char *option;
	bool (*write)(const struct export_job *job, GError **error);
	const char *view;
} targets[] = {
	{ "frames", export_view, "frames" },
	{ "summaries", export_view, "summaries" },
	{ "cpu", export_view, "cpu_samples" },
	{ "tasks", export_view, "task_samples" },
	{ "measurements", export_view, "measurements" },
	{ "events", export_view, "events" },
	{ "trace-frames", export_view, "trace_frames" },
	{ "frame-slices", export_view, "frame_slices" },
	{ "trace", export_trace },
	{ "graphicsstats", export_graphicsstats },
};

static bool check_targets(const struct invocation *invocation, GError **error)
{
	g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
		const char *path = option_text(invocation, targets[i].option);
		if (path && !g_hash_table_add(paths, g_canonicalize_filename(path, NULL)) && strcmp(path, "-") != 0)
			return gfx_fail(error, GFX_ERROR_USAGE, "%s is named twice; give each export a file of its own",
					path);
	}
	return g_hash_table_size(paths) ||
	       gfx_fail(error, GFX_ERROR_USAGE,
			"say what to export, as in --frames frames.csv; see `gfxreport export --help`");
}

static bool run(struct invocation *invocation, GError **error)
{
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!check_targets(invocation, error) || !dataset_open(&dataset, invocation, invocation->operands, error))
		return false;
	AUTO_FREE(catalog) catalog = catalog_load(dataset.store, &dataset.selection, error);
	if (!catalog)
		return false;
	announce_selection(catalog);

	/* An empty table does not keep the others from being written, but its error is still returned. */
	g_autoptr(GError) failure = NULL;
	for (size_t i = 0; i < G_N_ELEMENTS(targets) && (!failure || failure->code == GFX_ERROR_NO_DATA); i++) {
		struct export_job job = { invocation, catalog, option_text(invocation, targets[i].option),
					  targets[i].view };
		g_autoptr(GError) cause = NULL;
		if (!job.path || (check_overwrite(&job, &cause) && targets[i].write(&job, &cause)))
			continue;
		if (failure)
			g_message("%s", failure->message);
		g_clear_error(&failure);
		failure = g_steal_pointer(&cause);
	}
	return !failure || gfx_propagate(error, &failure);
}

const struct command export_command = {
	.name = "export",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Write tables, a timeline for Perfetto's UI, or graphicsstats files",
	.description =
		"Writes the selected data in other formats. Each table is one of the SQL views, with its labels.\n"
		"With PATHs it reads those, and needs no database.\n"
		"--graphicsstats takes each device's latest counters of a day, and adds the devices as Android would.",
	.examples = (const char *const[]){ "--frames frames.csv --cpu cpu.csv --run '*'",
					   "--trace feed.json --scenario feed --iteration 3",
					   "--graphicsstats merged --run 'field-*'", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							reading_options, override_options, NULL },
	.run = run,
};
