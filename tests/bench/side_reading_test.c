/* Which files an import reads at once. tests/bench/jobs_test.sh shows that the result does not depend on it. */
#include "tests/support/harness.h"

#include "analyzer/ingest/pipeline.h"

#include <pthread.h>

enum {
	MIB = 1 << 20
};

/* Stands in for an importer, and notes how many files are being read. */
struct crowd {
	pthread_mutex_t lock;
	pthread_cond_t changed;
	int awaited; /* no file ends until so many have been read at once */
	int present;
	int most;
};

static struct file_end read_in_crowd(void *pointer, struct queued_sink *sink)
{
	struct crowd *crowd = pointer;
	pthread_mutex_lock(&crowd->lock);
	crowd->present++;
	crowd->most = MAX(crowd->most, crowd->present);
	pthread_cond_broadcast(&crowd->changed);
	while (crowd->most < crowd->awaited)
		pthread_cond_wait(&crowd->changed, &crowd->lock);
	pthread_mutex_unlock(&crowd->lock);
	/* More than its queue holds, so the file cannot end before those ahead of it are stored. */
	static const char padding[MIB / 5];
	for (int i = 0; i < 40; i++) {
		call_queue_copy(sink->queue, padding, sizeof padding);
		sink_format(&sink->sink, "padding");
	}
	pthread_mutex_lock(&crowd->lock);
	crowd->present--;
	pthread_mutex_unlock(&crowd->lock);
	return (struct file_end){ 0 };
}

struct folder {
	int64_t jobs;
	int64_t memory_bytes; /* of each file */
	bool has_a_run_for_each_file;
	int at_once; /* the files that should be read at once. With fewer the test hangs, until it is timed out */
};

static void import_folder(struct store *store, const char *name, struct folder folder)
{
	struct crowd crowd = { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, folder.at_once };
	AUTO_FREE(ingest) ingest = ingest_new(store);
	AUTO_FREE(pipeline) pipeline = pipeline_new(store, ingest, folder.jobs);
	for (int i = 0; i < 5; i++) {
		g_autofree char *location = g_strdup_printf("%s/%d", name, i);
		struct incoming_file incoming = { location, name, "", .run_time_unix_ms = UNKNOWN,
						  .options.given = NO_OVERRIDES };
		incoming.options.labels.values[LABEL_RUN] = folder.has_a_run_for_each_file ? location : "night";
		assert_true(pipeline_open_file(pipeline, &incoming, NULL));
		pipeline_read(pipeline, (struct file_reading){ read_in_crowd, &crowd, folder.memory_bytes, true });
	}
	assert_true(pipeline_drain(pipeline, NULL));
	assert_int_equal(ingest_tally(ingest)->files, 5);
	assert_int_equal(crowd.most, folder.at_once);
}

TEST(as_many_files_are_read_at_once_as_the_jobs_and_the_memory_allow)
{
	static const struct folder folders[] = {
		{ 3, MIB, false, 3 },       { 3, MIB, true, 3 },        { 1, MIB, false, 1 },
		{ 8, 30L * MIB, false, 2 }, { 8, 40L * MIB, false, 1 }, { 8, INT64_MAX, false, 1 },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
		AUTO_FREE(store) store = store_open_temporary(NULL, NULL);
		import_folder(store, "into a new run", folders[i]);
		import_folder(store, "into a stored run", folders[i]);
	}
}

RUN_TESTS(cmocka_unit_test(as_many_files_are_read_at_once_as_the_jobs_and_the_memory_allow))
