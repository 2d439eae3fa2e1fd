/* The sink that stores one file's records. */
#pragma once

#include "analyzer/ingest/frame_writer.h"
#include "analyzer/model/import_tally.h"
#include "analyzer/store/files.h"
#include "analyzer/store/traces.h"

/* A summary that later records of the file refer to. */
struct recent_summary {
	int64_t id;
	int64_t period;
	int64_t total_frames;
	bool may_count_twice;
};

struct file_sink {
	struct sink sink;
	struct store *store;
	struct frame_writer *frames;
	int64_t run_id;
	int64_t file_id;
	const struct file_options *options;

	int64_t capture_id; /* UNKNOWN until the first record */
	struct format_tally found;
	struct recent_summary process_summary;
	struct recent_summary window_summary;
	struct trace_cursor trace; /* of the latest process of a trace */
	const char *location;
	unsigned joined_cpu_sources; /* a bit for each CPU source whose recording this capture has joined */
	bool is_in_cpu_tree;
	int64_t side_snapshots; /* snapshots that only add to the samples of other files */
	bool has_facts;
	bool has_diagnostics;
	bool needs_rereading;
	bool knows_android_sdk;
	bool has_warned_of_doubling;
};

/* The sink borrows all the arguments until the file ends. */
void file_sink_begin(struct file_sink *file, struct store *store, struct frame_writer *frames, int64_t run_id,
		     int64_t file_id, const char *location, const struct file_options *options);

void file_sink_begin_capture(struct file_sink *file, const char *scenario, const char *iteration);
struct dump_source file_sink_dump_source(struct file_sink *file);

static inline struct file_sink *file_sink_of(struct sink *sink)
{
	return (struct file_sink *)sink;
}

static inline int64_t file_sink_record_count(const struct file_sink *file)
{
	return file->found.summaries + file->found.rows + file->found.samples + file->found.measurements +
	       file->found.events + file->side_snapshots;
}
