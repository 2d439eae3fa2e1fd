#include "analyzer/ingest/ingest.h"

#include "analyzer/base/error.h"
#include "analyzer/ingest/cpu_assembly.h"
#include "analyzer/ingest/event_counting.h"
#include "analyzer/ingest/file_sink.h"
#include "analyzer/ingest/forget.h"
#include "analyzer/ingest/rejudge.h"
#include "analyzer/store/removal.h"
#include "analyzer/store/runs.h"
#include "analyzer/store/stored_reports.h"

struct ingest {
	struct store *store;
	struct frame_writer *frames;
	struct import_tally tally;
	bool has_marked_files;

	GStringChunk *strings;
	struct run run; /* of the open file; kept, since the next file is mostly in it too */
	const char *claimed_origin;
	int64_t claimed_time_unix_ms;
	const struct incoming_file *incoming;
	GArray *versions;
	struct file_sink file;
};

static void run_tally_clear(void *run)
{
	g_free(((struct run_tally *)run)->name);
}

struct ingest *ingest_new(struct store *store)
{
	rejudge_outdated(store);
	struct ingest *ingest = g_new0(struct ingest, 1);
	ingest->store = store;
	ingest->frames = frame_writer_new(store);
	ingest->tally.runs = array_new_with_clear(sizeof(struct run_tally), run_tally_clear);
	ingest->tally.formats = g_array_new(false, false, sizeof(struct format_tally));
	ingest->strings = g_string_chunk_new(1024);
	ingest->versions = g_array_new(false, false, sizeof(struct file_version));
	return ingest;
}

void ingest_free(struct ingest *ingest)
{
	frame_writer_free(ingest->frames);
	g_array_unref(ingest->tally.runs);
	g_array_unref(ingest->tally.formats);
	g_string_chunk_free(ingest->strings);
	g_array_unref(ingest->versions);
	g_free(ingest);
}

static struct run_tally *tally_of_run(struct ingest *ingest, bool is_new)
{
	GArray *runs = ingest->tally.runs;
	for (guint i = runs->len; i-- > 0;)
		if (g_array_index(runs, struct run_tally, i).id == ingest->run.id)
			return &g_array_index(runs, struct run_tally, i);
	g_array_append_vals(runs, &(struct run_tally){ ingest->run.id, g_strdup(ingest->run.name), is_new, INT64_MAX },
			    1);
	return &g_array_index(runs, struct run_tally, runs->len - 1);
}

static const char *common_root(GStringChunk *strings, const char *a, const char *b)
{
	size_t length = 0;
	for (size_t i = 0; a[i] && a[i] == b[i]; i++)
		if (a[i] == '/')
			length = i + 1;
	return g_string_chunk_insert_len(strings, a, (gssize)length);
}

static bool is_current_run(const struct ingest *ingest, const struct incoming_file *incoming)
{
	return g_strcmp0(ingest->run.name, incoming->options.labels.values[LABEL_RUN]) == 0 &&
	       strcmp(ingest->claimed_origin, incoming->origin) == 0 &&
	       ingest->claimed_time_unix_ms == incoming->run_time_unix_ms &&
	       g_str_has_prefix(incoming->root, ingest->run.root);
}

static bool claim_run(struct ingest *ingest, const struct incoming_file *incoming, GError **error)
{
	const char *name = incoming->options.labels.values[LABEL_RUN];
	struct run *run = &ingest->run;
	g_string_chunk_clear(ingest->strings);
	ingest->claimed_origin = g_string_chunk_insert(ingest->strings, incoming->origin);
	ingest->claimed_time_unix_ms = incoming->run_time_unix_ms;
	bool is_new = !store_find_run(ingest->store, name, ingest->strings, run);
	if (is_new)
		*run = (struct run){ UNKNOWN, g_string_chunk_insert(ingest->strings, name), ingest->claimed_origin,
				     incoming->root, g_get_real_time() / 1000 };
	else if (incoming->is_run_defaulted && strcmp(run->origin, incoming->origin) != 0)
		return gfx_fail(
			error, GFX_ERROR_USAGE,
			"the run %s came from %s, and %s would get the same name. Name this run with --run NAME, "
			"or add to that one with --run %s",
			name, run->origin, incoming->origin, name);
	run->root = common_root(ingest->strings, run->root, incoming->root);
	if (is_new || !incoming->is_from_database || incoming->run_time_unix_ms < run->time_unix_ms)
		run->time_unix_ms = known_or(incoming->run_time_unix_ms, run->time_unix_ms);
	store_put_run(ingest->store, run);
	for (char *const *note = incoming->run_notes; note && *note; note++) {
		g_auto(GStrv) parts = g_strsplit(*note, "=", 2);
		store_set_run_note(ingest->store, run->id, parts[0], parts[1]);
	}
	tally_of_run(ingest, is_new);
	return true;
}

bool ingest_open_file(struct ingest *ingest, const struct incoming_file *incoming, GError **error)
{
	if (!is_current_run(ingest, incoming) && !claim_run(ingest, incoming, error))
		return false;
	ingest->incoming = incoming;
	ingest->tally.files++;
	store_find_versions(ingest->store, ingest->run.id, incoming->location, &incoming->options, ingest->versions);
	for (guint i = ingest->versions->len; incoming->is_from_database && i-- > 0;)
		if (!g_array_index(ingest->versions, struct file_version, i).has_same_device)
			g_array_remove_index(ingest->versions, i);
	return store_check(ingest->store, error);
}

static const struct file_version *latest_version(const struct ingest *ingest)
{
	GArray *versions = ingest->versions;
	return versions->len ? &g_array_index(versions, struct file_version, versions->len - 1) : NULL;
}

int64_t ingest_stored_size(const struct ingest *ingest)
{
	return latest_version(ingest) ? latest_version(ingest)->content.size_bytes : UNKNOWN;
}

static const struct file_version *version_with(const struct ingest *ingest, struct file_content content)
{
	FOR_EACH(const struct file_version, version, ingest->versions)
		if (version->content.digest == content.digest && version->content.size_bytes == content.size_bytes)
			return version;
	return NULL;
}

bool ingest_skip_unchanged(struct ingest *ingest, struct file_content content)
{
	/* A file without records is read again, so that its warnings are repeated and a later importer can try it. */
	const struct file_version *version = version_with(ingest, content);
	if (!version || !version->has_same_options || version->record_count <= 0 ||
	    version->importers_version < ingest->incoming->importers_version)
		return false;
	tally_of_run(ingest, false)->file_bytes += content.size_bytes;
	ingest->tally.unchanged_files++;
	ingest->tally.usable_files++;
	return true;
}

struct sink *ingest_begin_records(struct ingest *ingest)
{
	const struct incoming_file *incoming = ingest->incoming;
	int64_t file_id = store_add_file(ingest->store, ingest->run.id, incoming->location, &incoming->options,
					 incoming->importers_version);
	struct run_tally *run = tally_of_run(ingest, false);
	if (run->first_file_id == INT64_MAX)
		store_drop_report(ingest->store, run->id);
	run->first_file_id = MIN(run->first_file_id, file_id);
	file_sink_begin(&ingest->file, ingest->store, ingest->frames, ingest->run.id, file_id, incoming->location,
			&incoming->options);
	return &ingest->file.sink;
}

static void retire_old_version(struct ingest *ingest, struct file_content content, uint64_t prefix_digest)
{
	const struct file_version *same = version_with(ingest, content);
	const struct file_version *latest = latest_version(ingest);
	if (!latest)
		return;
	bool has_grown =
		!same && content.size_bytes > latest->content.size_bytes && prefix_digest == latest->content.digest;
	const struct file_version *old = same ? same : latest;
	if (same || has_grown || old->record_count == 0) {
		store_mark_file(ingest->store, old->id);
		ingest->has_marked_files = true;
	} else if (!ingest->incoming->is_stream && !ingest->incoming->is_from_database) {
		sink_warn(&ingest->file.sink, UNKNOWN,
			  "this file was replaced since it was imported, and the run now holds both contents; to keep "
			  "only the new one, forget the run and import it again");
	}
	if (old->record_count > 0) {
		bool is_reread = same && same->importers_version < ingest->incoming->importers_version;
		ingest->tally.grown_files += has_grown;
		ingest->tally.reread_files += is_reread;
		ingest->tally.relabelled_files += same && !same->has_same_options;
		ingest->tally.unchanged_files += same && same->has_same_options && !is_reread;
	}
}

static void tally_file(struct import_tally *tally, const struct format_tally *found)
{
	guint i = 0;
	while (i < tally->formats->len &&
	       strcmp(g_array_index(tally->formats, struct format_tally, i).format, found->format) != 0)
		i++;
	if (i == tally->formats->len)
		g_array_append_vals(tally->formats, &(struct format_tally){ .format = found->format }, 1);
	struct format_tally *sum = &g_array_index(tally->formats, struct format_tally, i);
	sum->files++;
	sum->summaries += found->summaries;
	sum->rows += found->rows;
	sum->samples += found->samples;
	sum->measurements += found->measurements;
	sum->events += found->events;
}

void ingest_end_records(struct ingest *ingest, struct file_content content, uint64_t prefix_digest)
{
	struct file_sink *file = &ingest->file;
	if (!file->found.format && file->has_facts)
		file->found.format = "properties";
	if (!file->found.format && !file->has_diagnostics)
		sink_note(&file->sink, UNKNOWN, "skipped: %s", content.size_bytes ? "not a capture" : "empty");
	int64_t record_count = file_sink_record_count(file);
	store_finish_file(ingest->store, file->file_id, content, file->found.format,
			  record_count && file->needs_rereading ? UNKNOWN : record_count);
	retire_old_version(ingest, content, prefix_digest);
	tally_of_run(ingest, false)->file_bytes += content.size_bytes;
	ingest->tally.has_facts |= file->has_facts;
	ingest->tally.usable_files += record_count > 0;
	if (file->found.format)
		tally_file(&ingest->tally, &file->found);
	else
		ingest->tally.unknown_files++;
}

/* Stray files outside a `{run}` layout, or a PATH with nothing usable, must not become the run imported last. */
static void demote_empty_runs(struct ingest *ingest)
{
	GArray *runs = ingest->tally.runs;
	FOR_EACH(struct run_tally, run, runs) {
		run->is_empty = !store_run_has_records(ingest->store, run->id);
		if (run->is_empty)
			store_demote_run(ingest->store, run->id);
	}
}

static int64_t first_new_file_id(const GArray *runs)
{
	int64_t first = INT64_MAX;
	for (guint i = 0; i < runs->len; i++)
		first = MIN(first, g_array_index(runs, struct run_tally, i).first_file_id);
	return first;
}

void ingest_finish(struct ingest *ingest)
{
	ingest->tally.repeated_rows = frame_writer_finish(ingest->frames);
	if (ingest->has_marked_files)
		remove_marked(ingest->store);
	assemble_stale_recordings(ingest->store);
	count_events_since(ingest->store, first_new_file_id(ingest->tally.runs));
	demote_empty_runs(ingest);
}

const struct import_tally *ingest_tally(const struct ingest *ingest)
{
	return &ingest->tally;
}
