/* Takes dumps of frames in any order, and merges them into their tracks a bounded batch at a time. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

struct frame_writer;

struct frame_writer *frame_writer_new(struct store *store);
void frame_writer_free(struct frame_writer *writer);

/* Where a dump was read. */
struct dump_source {
	int64_t run_id;
	const char *device;
	bool has_overrides;
	struct dump_info info; /* its capture, period, summaries and printed total */
};

/* Returns the number of finished rows in the dump. */
int64_t frame_writer_add(struct frame_writer *writer, const struct frame_dump *dump, const struct dump_source *source);

/* Adds a dump from another database. Its `info` is already complete, and it brings only some of its rows. */
void frame_writer_add_measured(struct frame_writer *writer, const struct frame_dump *dump,
			       const struct dump_source *source, const GString *unfinished_keys);

/* Plans the file's tracks again, for a fact that arrives after the frames that it bears on. */
void frame_writer_replan_file(struct frame_writer *writer, int64_t file_id);

/* Writes the last batch. Returns how many rows of the whole import repeated a frame. */
int64_t frame_writer_finish(struct frame_writer *writer);
