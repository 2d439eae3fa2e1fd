/*
 * Reading a file starts with a question to the store: is a version of it there? Waiting for each answer would leave
 * nothing to overlap, so the reader keeps the hashes of the locations that a run holds, and asks only about those.
 */
#include "analyzer/ingest/pipeline.h"

#include "analyzer/base/identity.h"
#include "analyzer/ingest/queued_sink.h"

#include <stdatomic.h>

enum {
	/* A run's locations are listed only after this many files, so that adding a few to a large run stays cheap. */
	FILES_BEFORE_LISTING = 16
};

/* What the queue's calls work on. */
struct writer {
	struct queue_target target;
	struct store *store;
	struct ingest *ingest;
	struct incoming_file incoming;
	GStringChunk *strings; /* of the incoming file */
	GError *error;
	atomic_bool has_failed;
};

struct pipeline {
	struct writer writer;
	struct call_queue *queue;
	struct queued_sink sink;
	int64_t stored_size;
	GHashTable *files_by_run; /* how many were opened, by the run's name */
	GHashTable *places;       /* hashes of a run and a location; a collision only costs one needless query */
};

struct file_end {
	struct file_content content;
	uint64_t prefix_digest;
};

struct pipeline *pipeline_new(struct store *store, struct ingest *ingest, bool may_use_thread)
{
	struct pipeline *pipeline = g_new0(struct pipeline, 1);
	pipeline->writer.store = store;
	pipeline->writer.ingest = ingest;
	pipeline->writer.strings = g_string_chunk_new(1024);
	pipeline->queue = call_queue_new(&pipeline->writer, may_use_thread);
	pipeline->files_by_run = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	pipeline->places = g_hash_table_new(NULL, NULL);
	return pipeline;
}

void pipeline_free(struct pipeline *pipeline)
{
	call_queue_free(pipeline->queue);
	g_string_chunk_free(pipeline->writer.strings);
	g_clear_error(&pipeline->writer.error);
	g_hash_table_unref(pipeline->files_by_run);
	g_hash_table_unref(pipeline->places);
	g_free(pipeline);
}

static void copy_texts(struct incoming_file *incoming, const char *(*copy)(void *owner, const char *text), void *owner)
{
	incoming->location = copy(owner, incoming->location);
	incoming->origin = copy(owner, incoming->origin);
	incoming->root = copy(owner, incoming->root);
	for (int label = 0; label < LABEL_COUNT; label++)
		incoming->options.labels.values[label] = copy(owner, incoming->options.labels.values[label]);
}

static const char *copy_to_strings(void *strings, const char *text)
{
	return text ? g_string_chunk_insert(strings, text) : NULL;
}

/* Copies a run's notes into the queue. The copies need last only while the file is being opened. */
static char **copy_notes(struct call_queue *queue, char *const *notes)
{
	size_t count = notes ? g_strv_length((char **)notes) : 0;
	char **copies = (char **)call_queue_copy(queue, (const void *)notes, (count + 1) * sizeof *notes);
	for (size_t i = 0; i < count; i++)
		copies[i] = call_queue_copy(queue, notes[i], strlen(notes[i]) + 1);
	return copies;
}

static void open_file(void *context, void *incoming)
{
	struct writer *writer = context;
	if (writer->error)
		return;
	writer->incoming = *(struct incoming_file *)incoming;
	g_string_chunk_clear(writer->strings);
	copy_texts(&writer->incoming, copy_to_strings, writer->strings);
	writer->has_failed = !ingest_open_file(writer->ingest, &writer->incoming, &writer->error);
}

static void begin_records(void *context, G_GNUC_UNUSED void *argument)
{
	struct writer *writer = context;
	writer->target.sink = writer->error ? NULL : ingest_begin_records(writer->ingest);
}

static void end_records(void *context, void *argument)
{
	const struct writer *writer = context;
	const struct file_end *end = argument;
	if (!writer->error)
		ingest_end_records(writer->ingest, end->content, end->prefix_digest);
}

static bool drain(struct pipeline *pipeline, GError **error)
{
	call_queue_drain(pipeline->queue);
	if (pipeline->writer.error)
		g_propagate_error(error, g_error_copy(pipeline->writer.error));
	return !pipeline->writer.error;
}

/* Returns false if the run and location were in the set already. */
static bool add_place(struct pipeline *pipeline, const char *run, const char *location)
{
	return g_hash_table_add(pipeline->places,
				GSIZE_TO_POINTER(identity_add_text(identity_add_text(0, run), location)));
}

static void add_stored_place(const char *location, void *context)
{
	struct pipeline *pipeline = context;
	add_place(pipeline, pipeline->writer.incoming.options.labels.values[LABEL_RUN], location);
}

bool pipeline_open_file(struct pipeline *pipeline, const struct incoming_file *incoming, GError **error)
{
	struct incoming_file *copy = call_queue_copy(pipeline->queue, incoming, sizeof *incoming);
	copy_texts(copy, call_queue_copy_text, pipeline->queue);
	copy->run_notes = copy_notes(pipeline->queue, incoming->run_notes);
	call_queue_post(pipeline->queue, open_file, copy);

	const char *run = incoming->options.labels.values[LABEL_RUN];
	int64_t *files = g_hash_table_lookup(pipeline->files_by_run, run);
	if (!files) {
		files = g_new0(int64_t, 1);
		g_hash_table_insert(pipeline->files_by_run, g_strdup(run), files);
	}
	++*files;
	bool is_new = add_place(pipeline, run, incoming->location) && *files > FILES_BEFORE_LISTING;
	pipeline->stored_size = UNKNOWN;
	if (is_new && !pipeline->writer.has_failed)
		return true;
	if (!drain(pipeline, error))
		return false;
	pipeline->stored_size = ingest_stored_size(pipeline->writer.ingest);
	if (*files == FILES_BEFORE_LISTING)
		store_each_location(pipeline->writer.store, run, add_stored_place, pipeline);
	return true;
}

int64_t pipeline_stored_size(const struct pipeline *pipeline)
{
	return pipeline->stored_size;
}

bool pipeline_skip_unchanged(struct pipeline *pipeline, struct file_content content)
{
	return ingest_skip_unchanged(pipeline->writer.ingest, content);
}

struct sink *pipeline_begin_records(struct pipeline *pipeline)
{
	call_queue_post(pipeline->queue, begin_records, NULL);
	pipeline->sink = queued_sink_of(pipeline->queue);
	return &pipeline->sink.sink;
}

bool pipeline_has_records(const struct pipeline *pipeline)
{
	return pipeline->sink.has_records;
}

void pipeline_end_records(struct pipeline *pipeline, struct file_content content, uint64_t prefix_digest)
{
	struct file_end end = { content, prefix_digest };
	call_queue_post(pipeline->queue, end_records, call_queue_copy(pipeline->queue, &end, sizeof end));
}

bool pipeline_drain(struct pipeline *pipeline, GError **error)
{
	/* The caller may now add files of its own, so each run is listed anew. */
	g_hash_table_remove_all(pipeline->files_by_run);
	return drain(pipeline, error);
}
