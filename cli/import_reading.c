#include "cli/import_reading.h"

#include "analyzer/base/error.h"
#include "cli/import_settings.h"
#include "cli/options.h"
#include "importers/input/walk.h"
#include "importers/registry/formats.h"

enum {
	LARGE_FILE_BYTES = 512 << 10 /* a smaller file takes about a millisecond, which is not worth a thread */
};

struct file_to_read {
	struct reader *reader; /* NULL if there is a problem */
	bool owns_reader;
	const char *problem;
	char *relative_path;
	struct reading_terms terms; /* its text is a copy */
};

static void show_progress(void *progress, size_t bytes)
{
	progress_add(progress, 0, (int64_t)bytes);
}

/* Exported graphicsstats look just like a device's, so only the default output folder tells them apart. */
static bool is_earlier_output(const char *relative_path)
{
	return g_str_has_prefix(relative_path, DEFAULT_OUTPUT_FOLDER "/") ||
	       strstr(relative_path, "/" DEFAULT_OUTPUT_FOLDER "/");
}

static struct digests read_records(const struct file_to_read *file, struct queued_sink *queued)
{
	struct sink *sink = &queued->sink;
	struct reader *reader = file->reader;
	reader_start_digest(reader, file->terms.stored_size);
	reader_watch(reader, show_progress, file->terms.progress);
	struct span head = reader_peek(reader, SNIFF_HEAD_BYTES);
	g_autofree char *name = g_path_get_basename(file->relative_path);
	if (store_recognises(head.data, head.size))
		sink_note(sink, UNKNOWN, "skipped: a gfxreport database; to merge it, name it as a PATH");
	else if (is_earlier_output(file->relative_path))
		sink_note(sink, UNKNOWN, "skipped: earlier output of gfxreport");
	else if (strcmp(name, SETTINGS_FILE) == 0)
		sink_note(sink, UNKNOWN,
			  "skipped: settings apply only at the top of the folder or archive that is named");
	else
		import_file(reader, file->relative_path, sink);
	/* A file without records, such as a video, is not read to its end just to hash it. */
	struct digests digests = queued->has_records ? reader_finish_digest(reader) : reader_digest(reader);
	const GError *failure = reader_error(reader);
	if (failure)
		sink_warn(sink, UNKNOWN, "reading stopped at byte %" PRId64 ": %s%s", digests.size_bytes,
			  failure->message,
			  failure->code == GFX_ERROR_INPUT ? "; what came before may be wrong too" : "");
	return digests;
}

static struct file_end read_and_free(void *pointer, struct queued_sink *queued)
{
	g_autofree struct file_to_read *file = pointer;
	struct sink *sink = &queued->sink;
	sink->given_period_ns = file->terms.given_period_ns;
	struct digests digests = { 0 };
	if (file->problem)
		sink_warn(sink, UNKNOWN, "cannot be read: %s", file->problem);
	else
		digests = read_records(file, queued);
	if (file->terms.unfit_layout && queued->has_records)
		sink_warn(sink, UNKNOWN, "does not fit the layout %s, and was imported without its labels",
			  file->terms.unfit_layout);
	if (file->owns_reader)
		reader_free(file->reader);
	g_free(file->relative_path);
	g_free((char *)file->terms.unfit_layout);
	return (struct file_end){ { digests.whole, digests.size_bytes }, digests.prefix };
}

static int64_t expected_memory_bytes(struct reader *reader, int64_t size_bytes)
{
	if (!is_known(size_bytes))
		return INT64_MAX;
	if (size_bytes < LARGE_FILE_BYTES)
		return 0;
	return import_memory_bytes(reader_peek(reader, SNIFF_HEAD_BYTES), size_bytes) +
	       (reader_holds_rest(reader) ? size_bytes : 0);
}

struct file_reading file_reading_of(const struct input *input, const struct reading_terms *terms)
{
	int64_t size_bytes = input_size_bytes(input);
	int64_t memory_bytes = expected_memory_bytes(input->reader, size_bytes);
	bool is_large = is_known(size_bytes) && size_bytes >= LARGE_FILE_BYTES;
	struct reader *detached = is_large && !terms->is_only_file ? reader_detach(input->reader, input->fd) : NULL;
	struct file_to_read *file = g_new(struct file_to_read, 1);
	*file = (struct file_to_read){ detached ?: input->reader, detached != NULL, input->problem,
				       g_strdup(input->relative_path), *terms };
	file->terms.unfit_layout = g_strdup(terms->unfit_layout);
	return (struct file_reading){ read_and_free, file, memory_bytes, .is_detached = detached != NULL };
}
