/* Follows processes and threads through a recording, and puts their loads on both scales. */
#pragma once

#include "analyzer/rules/cpu/sample.h"

/* When a snapshot's tasks were read, by each measure of time that the recording has. */
struct task_moment {
	int64_t restarts; /* how many so far */
	int64_t pauses;   /* how many so far; a task outlives a pause, but no load spans one */
	int64_t boot_ns;
	int64_t wall_ns;
	bool has_stat;
	int64_t stat_breaks;  /* the sums below can be compared while this stays the same */
	double machine_ticks; /* of all cores, since the recording began */
	double awake_ticks;   /* of one core; stands still without the cores' own lines */
};

struct task_meter;

/* `cores` may be UNKNOWN. */
struct task_meter *task_meter_new(int64_t cores);
void task_meter_free(struct task_meter *meter);

/* Appends the loads of `count` of the snapshot's tasks, from `first` on, to the sample. */
void task_meter_measure(struct task_meter *meter, const struct cpu_snapshot *snapshot, size_t first, size_t count,
			const struct task_moment *moment, struct cpu_sample *sample);

/* Returns an array of struct cpu_task. The array and its strings live as long as the meter. */
const GArray *task_meter_tasks(const struct task_meter *meter);

/* The time between two moments by the best measure that both have, or UNKNOWN. */
int64_t task_moments_apart_ns(const struct task_moment *before, const struct task_moment *now, int64_t cores);
