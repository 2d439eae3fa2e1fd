/* Writes what is derived from the snapshots of one recording, in place of what was there. */
#pragma once

#include "analyzer/rules/cpu/sampler.h"
#include "analyzer/store/store.h"

struct cpu_writer;

struct cpu_writer *cpu_writer_open(struct store *store, int64_t recording_id);

/* `tasks` are all of the recording's tasks so far. The sample's names are borrowed until the writer is closed. */
void cpu_writer_add(struct cpu_writer *writer, const struct cpu_sample *sample, const GArray *tasks);

struct recording_facts {
	int64_t capture_id;
	const char *location;
	struct machine_shape shape;
	const GArray *tasks;
	int64_t unplaced_snapshots;
};

void cpu_writer_close(struct cpu_writer *writer, const struct recording_facts *facts);

void store_delete_recording(struct store *store, int64_t recording_id);
