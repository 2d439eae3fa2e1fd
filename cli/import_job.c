#include "cli/import_job.h"

#include "analyzer/base/heap.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/base/phrase.h"
#include "analyzer/ingest/database_merge.h"
#include "analyzer/ingest/labelling.h"
#include "analyzer/ingest/pipeline.h"
#include "analyzer/results/stored/refill.h"
#include "cli/import_reading.h"
#include "cli/import_settings.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "importers/input/walk.h"
#include "importers/registry/formats.h"
#include "reports/text/import.h"

enum {
	ADDRESS_BYTES_PER_JOB = 128 << 20 /* under `ulimit -v`, which also counts libraries and threads' stacks */
};

struct import_job {
	const struct import_request *request;
	struct store *store;
	struct ingest *ingest;
	struct pipeline *pipeline;
	struct progress progress;
	int64_t unread_files;
	bool has_met_database;
	GStringChunk *labels;       /* those made from files' names */
	GHashTable *origins_by_run; /* of the default names so far */

	const struct input_root *root; /* this and the rest are of the current PATH */
	const struct import_settings *settings;
	const char *default_run;
};

static bool is_unchanged(struct import_job *job, const struct input *input)
{
	struct file_content content = { .size_bytes = pipeline_stored_size(job->pipeline) };
	return is_known(content.size_bytes) && input_digest(input, content.size_bytes, &content.digest) &&
	       pipeline_skip_unchanged(job->pipeline, content);
}

static bool import_input(const struct input *input, void *context, GError **error)
{
	struct import_job *job = context;
	const struct import_settings *settings = job->settings;
	if (strcmp(input->relative_path, SETTINGS_FILE) == 0)
		return true;
	struct incoming_file incoming = {
		.location = input->location,
		.origin = job->root->origin,
		.root = job->root->prefix,
		.is_stream = job->root->is_stream,
		.importers_version = IMPORTERS_VERSION,
		.run_time_unix_ms = settings->run_time_unix_ms,
		.run_notes = settings->run_notes,
		.options = settings->options,
	};
	struct labelling labelling = { settings->layout, job->root->top_folder, settings->default_package,
				       job->default_run, job->labels };
	bool fits_layout = label_file(&labelling, input->label_path, &incoming);

	if (!pipeline_open_file(job->pipeline, &incoming, error))
		return false;
	int64_t stored_size = pipeline_stored_size(job->pipeline);
	bool is_skipped = is_unchanged(job, input);
	progress_add(&job->progress, 1, is_skipped ? stored_size : 0);
	struct reading_terms terms = {
		.stored_size = stored_size,
		.given_period_ns = known_or(settings->options.given.interval_ns, 0),
		.unfit_layout = fits_layout ? NULL : option_text(&settings->merged, "layout"),
		.is_only_file = job->root->kind == ROOT_FILE && !job->request->paths[1],
		.progress = &job->progress,
	};
	if (!is_skipped)
		pipeline_read(job->pipeline, file_reading_of(input, &terms));
	return true;
}

static bool is_own_database(const struct stat *file, void *context)
{
	struct import_job *job = context;
	bool is_own = store_uses_inode(job->store, file);
	job->has_met_database |= is_own;
	return is_own;
}

static bool is_named_after_top(const struct input_root *root)
{
	struct span top = span_of(root->top_folder);
	return span_take_prefix(&top, root->default_name) && span_equals(top, "/");
}

static bool is_meant_for_captures(const struct import_settings *settings)
{
	const struct file_options *options = &settings->options;
	return settings->layout || settings->run_notes || is_known(settings->run_time_unix_ms) ||
	       option_given(&settings->merged, "exclude") || options->labels.values[LABEL_PACKAGE] ||
	       options->since_first_dump || options->cores || !overrides_equal(&options->given, &NO_OVERRIDES);
}

static bool import_database(struct import_job *job, const char *path, GError **error)
{
	AUTO_CLEAR(import_settings) settings = { 0 };
	if (!import_settings_load(&settings, job->request->invocation, job->request->takes_labels,
				  &(struct input_root){ .path = path }, error))
		return false;
	if (is_meant_for_captures(&settings))
		g_message("%s keeps the options that it was imported with; "
			  "only --run, --device, --scenario and --iteration apply to a database",
			  path);
	AUTO_FREE(store) other = store_open(path, STORE_READ, error);
	if (!other)
		return false;
	if (merge_database(job->ingest, job->store, other, &settings.options.labels, error))
		return true;
	g_prefix_error(error, "merging %s: ", path);
	return false;
}

static bool import_path(struct import_job *job, const char *path, GError **error)
{
	struct stat file;
	if (stat(path, &file) == 0 && is_own_database(&file, job)) {
		g_message("%s is the database that is being imported into, and is skipped", path);
		return true;
	}
	if (store_is_at(path))
		return pipeline_drain(job->pipeline, error) && import_database(job, path, error);
	AUTO_CLEAR(input_root) root = { 0 };
	AUTO_CLEAR(import_settings) settings = { 0 };
	if (!input_root_open(&root, path, SETTINGS_FILE, error) ||
	    !import_settings_load(&settings, job->request->invocation, job->request->takes_labels, &root, error))
		return false;
	if (settings.layout && *root.top_folder && !root.settings && !is_named_after_top(&root))
		g_message("%s holds only the folder %s, so the layout is tried on the paths below that first", path,
			  root.top_folder);
	job->root = &root;
	job->settings = &settings;
	job->default_run = job->request->takes_labels
				   ? root.default_name
				   : distinct_run_name(job->origins_by_run, root.default_name, root.origin);
	struct walk_options options = { option_list(&settings.merged, "exclude"), import_input, is_own_database, job,
					&job->unread_files };
	bool is_done = walk_inputs(&root, &options, error);
	job->root = NULL;
	job->settings = NULL;
	return is_done;
}

static bool conclude(const struct import_job *job, GError **error)
{
	struct store *store = job->store;
	const struct import_request *request = job->request;
	const struct import_tally *tally = ingest_tally(job->ingest);
	AUTO_CLEAR(import_outcome) outcome = import_outcome_of(store, tally);
	outcome.unread_files = job->unread_files;
	outcome.has_met_database = job->has_met_database;
	if (!store_check(store, error))
		return false;
	struct page page = page_of(stderr);
	bool is_refused = outcome.messages.warnings && option_given(request->invocation, "strict");
	bool is_kept = request->is_stored && tally->usable_files && !is_refused;
	if (tally->usable_files && !request->is_quiet && !is_refused)
		write_import_summary(&page, &outcome);
	else if (tally->usable_files)
		write_skipped_count(&page, &outcome);
	write_import_messages(&page, &outcome, SEVERITY_NOTE, is_kept);
	write_import_messages(&page, &outcome, SEVERITY_WARNING, is_kept);

	const char *consequence = request->is_stored ? "; nothing was stored" : "";
	if (!tally->usable_files)
		return gfx_fail(error, GFX_ERROR_NO_DATA, "nothing usable in %s (%s)%s",
				request->paths[1] ? "these paths" : request->paths[0],
				phrase_plural(tally->files, "file").text, consequence);
	if (is_refused)
		return gfx_fail(error, GFX_ERROR_INPUT, "%s under --strict%s",
				phrase_plural(outcome.messages.warnings, "warning").text, consequence);
	return true;
}

/* A file that has been read waits for those before it, so one more file than there are cores keeps them all busy. */
static int64_t default_jobs(void)
{
	int64_t cores = g_get_num_processors();
	int64_t affordable = heap_address_limit_bytes() / ADDRESS_BYTES_PER_JOB;
	return cores > 1 && affordable > 1 ? MIN(cores + 1, affordable) : 1;
}

bool run_import(struct store *store, const struct import_request *request, GError **error)
{
	AUTO_FREE(ingest) ingest = ingest_new(store);
	g_autoptr(GHashTable) origins_by_run = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	AUTO_FREE(pipeline) pipeline = pipeline_new(store, ingest, request->jobs ?: default_jobs());
	g_autoptr(GStringChunk) labels = g_string_chunk_new(1024);
	struct import_job job = {
		request, store, ingest, pipeline, progress_start(), .labels = labels, .origins_by_run = origins_by_run
	};
	bool is_read = true;
	for (char *const *path = request->paths; *path && is_read; path++)
		is_read = import_path(&job, *path, error);
	is_read = pipeline_drain(pipeline, is_read ? error : NULL) && is_read;
	if (is_read && interrupt_requested())
		is_read = gfx_fail(error, GFX_ERROR_IO, "interrupted");
	if (is_read)
		ingest_finish(ingest);
	g_clear_pointer(&pipeline, pipeline_free); /* its buffers make room for a report */
	if (is_read && request->is_stored)
		store_reports_after_import(store, ingest_tally(ingest));
	progress_clear(&job.progress);
	return is_read && conclude(&job, error);
}

bool import_into_database(const struct import_request *request, GError **error)
{
	const char *path = database_path(request->invocation);
	interrupt_catch();
	/* A dry run on an existing database is an import that is never committed. */
	AUTO_FREE(store) store = request->is_stored || g_file_test(path, G_FILE_TEST_EXISTS)
					 ? store_open(path, STORE_CREATE, error)
					 : store_open_temporary(NULL, error);
	if (!store || !run_import(store, request, error))
		return false;
	if (!request->is_stored || store_commit(store, error))
		return true;
	g_prefix_error(error, "nothing was stored: ");
	return false;
}
