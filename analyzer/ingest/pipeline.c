/*
 * Reading a file starts with a question to the store: is a version of it there? Waiting for each answer would leave
 * nothing to overlap, so the reader keeps the hashes of the locations that a run holds, and asks only about those.
 */
#include "analyzer/ingest/pipeline.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"
#include "analyzer/store/runs.h"

#include <stdatomic.h>

enum {
	/* A run's locations are listed only after this many files, so that adding a few to a large run stays cheap. */
	FILES_BEFORE_LISTING = 16,
	/* For the files that are read at once. The store, and a file that is being unpacked, need up to 60 MiB more. */
	SHARED_MEMORY_BYTES = 64 << 20,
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

/* What the reader knows of a run without asking the writer. */
struct known_run {
	char *origin;
	int64_t opened_files;
	bool is_listed; /* `places` has all its locations */
};

/* A file that is read on a thread of its own. */
struct side_reading {
	struct file_reading reading;
	struct call_branch *branch;
};

struct pipeline {
	struct writer writer;
	struct call_queue *queue;
	int64_t jobs;
	GPtrArray *side_readings; /* the oldest first, which is the order in which they are stored */
	int64_t side_memory_bytes;

	GHashTable *runs;      /* of struct known_run, by name; NULL until a file is opened */
	GHashTable *places;    /* hashes of a run and a location; a collision only costs one needless query */
	struct known_run *run; /* this and the next are of the open file */
	int64_t stored_size;
};

struct pipeline *pipeline_new(struct store *store, struct ingest *ingest, int64_t jobs)
{
	struct pipeline *pipeline = g_new0(struct pipeline, 1);
	pipeline->writer.store = store;
	pipeline->writer.ingest = ingest;
	pipeline->writer.strings = g_string_chunk_new(1024);
	pipeline->queue = call_queue_new(&pipeline->writer, jobs > 1);
	pipeline->jobs = jobs;
	pipeline->side_readings = g_ptr_array_new_with_free_func(g_free);
	pipeline->places = g_hash_table_new(NULL, NULL);
	return pipeline;
}

void pipeline_free(struct pipeline *pipeline)
{
	pipeline_drain(pipeline, NULL);
	call_queue_free(pipeline->queue);
	g_string_chunk_free(pipeline->writer.strings);
	g_clear_error(&pipeline->writer.error);
	g_ptr_array_unref(pipeline->side_readings);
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

/* Waits until at most so many files are being read on the side, and they leave that much of the shared memory. */
static void make_room(struct pipeline *pipeline, int64_t most_readings, int64_t memory_bytes)
{
	GPtrArray *readings = pipeline->side_readings;
	while (readings->len &&
	       (readings->len > most_readings || memory_bytes > SHARED_MEMORY_BYTES - pipeline->side_memory_bytes)) {
		const struct side_reading *oldest = readings->pdata[0];
		call_queue_join(pipeline->queue, oldest->branch);
		pipeline->side_memory_bytes -= oldest->reading.memory_bytes;
		g_ptr_array_remove_index(readings, 0);
	}
}

static bool drain(struct pipeline *pipeline, GError **error)
{
	make_room(pipeline, 0, 0);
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

/* Lists the open file's run. The queue must be drained, as it is after each file of a run that is not listed. */
static void list_run(struct pipeline *pipeline)
{
	const char *name = pipeline->writer.incoming.options.labels.values[LABEL_RUN];
	store_each_location(pipeline->writer.store, name, add_stored_place, pipeline);
	pipeline->run->is_listed = true;
}

static void known_run_free(void *run)
{
	g_free(((struct known_run *)run)->origin);
	g_free(run);
}

static struct known_run *add_run(struct pipeline *pipeline, const char *name, const char *origin, bool is_new)
{
	struct known_run *run = g_new(struct known_run, 1);
	*run = (struct known_run){ g_strdup(origin), .is_listed = is_new };
	g_hash_table_insert(pipeline->runs, g_strdup(name), run);
	return run;
}

static void load_runs(struct pipeline *pipeline)
{
	pipeline->runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, known_run_free);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	g_autoptr(GArray) runs = store_load_runs(pipeline->writer.store, strings);
	FOR_EACH(const struct run, run, runs)
		add_run(pipeline, run->name, run->origin, false);
}

bool pipeline_open_file(struct pipeline *pipeline, const struct incoming_file *incoming, GError **error)
{
	if (!pipeline->runs)
		load_runs(pipeline);
	struct incoming_file *copy = call_queue_copy(pipeline->queue, incoming, sizeof *incoming);
	copy_texts(copy, call_queue_copy_text, pipeline->queue);
	copy->run_notes = copy_notes(pipeline->queue, incoming->run_notes);
	call_queue_post(pipeline->queue, open_file, copy);

	const char *name = incoming->options.labels.values[LABEL_RUN];
	struct known_run *run =
		g_hash_table_lookup(pipeline->runs, name) ?: add_run(pipeline, name, incoming->origin, true);
	pipeline->run = run;
	pipeline->stored_size = UNKNOWN;
	bool is_new = add_place(pipeline, name, incoming->location) && run->is_listed;
	/* The writer will refuse such a name. Waiting for that ends the import here, with any number of threads. */
	bool is_name_taken = incoming->is_run_defaulted && strcmp(run->origin, incoming->origin) != 0;
	if (is_new && !is_name_taken && !pipeline->writer.has_failed)
		return true;
	if (!drain(pipeline, error))
		return false;
	pipeline->stored_size = ingest_stored_size(pipeline->writer.ingest);
	if (!run->is_listed && ++run->opened_files == FILES_BEFORE_LISTING)
		list_run(pipeline);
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

static void post_records(struct call_queue *queue, void *file_reading)
{
	const struct file_reading *reading = file_reading;
	call_queue_post(queue, begin_records, NULL);
	struct queued_sink sink = queued_sink_of(queue);
	struct file_end end = reading->read(reading->file, &sink);
	call_queue_post(queue, end_records, call_queue_copy(queue, &end, sizeof end));
}

/* Returns false if no thread can be had. */
static bool read_on_the_side(struct pipeline *pipeline, struct file_reading reading)
{
	/* Or else the next file of this run would wait for this one. */
	if (!pipeline->run->is_listed)
		list_run(pipeline);
	make_room(pipeline, pipeline->jobs - 1, 0);
	g_autofree struct side_reading *side = g_new(struct side_reading, 1);
	side->reading = reading;
	side->branch = call_queue_branch(pipeline->queue, post_records, &side->reading);
	if (!side->branch)
		return false;
	pipeline->side_memory_bytes += reading.memory_bytes;
	g_ptr_array_add(pipeline->side_readings, g_steal_pointer(&side));
	return true;
}

void pipeline_read(struct pipeline *pipeline, struct file_reading reading)
{
	make_room(pipeline, pipeline->jobs, reading.memory_bytes);
	bool may_share = reading.is_detached && reading.memory_bytes < SHARED_MEMORY_BYTES;
	if (!may_share || !read_on_the_side(pipeline, reading))
		post_records(pipeline->queue, &reading);
}

bool pipeline_drain(struct pipeline *pipeline, GError **error)
{
	/* The caller may now add runs and files of its own, so all are listed anew. */
	g_clear_pointer(&pipeline->runs, g_hash_table_unref);
	return drain(pipeline, error);
}
