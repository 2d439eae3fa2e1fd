/* Turns the snapshots of one recording into samples, in two passes and with the memory of a single sample. */
#pragma once

#include "analyzer/rules/cpu/outline.h"
#include "analyzer/rules/cpu/sample.h"

struct sampler;

struct sampler *sampler_new(enum cpu_source source);
void sampler_free(struct sampler *sampler);
DEFINE_AUTO_FREE(sampler, sampler_free)

/* The first pass: call this for every snapshot, in any order. */
void sampler_survey(struct sampler *sampler, const struct cpu_snapshot *snapshot);

struct machine_shape {
	int64_t cores;          /* UNKNOWN if neither the capture nor the user says */
	const GArray *topology; /* of struct core_topology */
};

/* Ends the first pass. `given_cores`, which may be UNKNOWN, counts where the capture shows fewer or none. */
struct machine_shape sampler_settle(struct sampler *sampler, int64_t given_cores);

/* The second pass: call this for each snapshot of a sample, the leading one first. */
void sampler_add(struct sampler *sampler, const struct file_outline *file, int64_t id,
		 const struct cpu_snapshot *snapshot);

/*
 * A sample that `follows_pause` ends no interval. The result is valid until the next snapshot is added. Names of tasks
 * last as long as the sampler.
 */
const struct cpu_sample *sampler_finish_sample(struct sampler *sampler, bool follows_pause);

/* Returns the tasks seen so far, as struct cpu_task. */
const GArray *sampler_tasks(const struct sampler *sampler);
