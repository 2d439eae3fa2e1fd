/*
 * The CPU recordings of a report: their figures, and the series behind them for charts and exports. A machine percent
 * of 100 is all cores busy, and a core percent of 100 is one core busy. Unknown is NAN or UNKNOWN, never 0.
 */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/rules/cpu/sample.h"
#include "analyzer/rules/cpu/share.h"

/* A sample and the time since the one before. Repeated and broken samples have none. */
struct cpu_interval {
	unsigned flags; /* of enum sample_flag */
	int64_t boot_ns;
	int64_t elapsed_ns; /* from the first sample to this one, restarts taking no time; UNKNOWN without any times */
	int64_t span_ns;
	int64_t start_ns; /* it covers (start, end] on the frames' clock; both UNKNOWN if it cannot be put there */
	int64_t end_ns;
	bool is_approximate;
	double weight;      /* in means: its length in ticks */
	double task_weight; /* the same for its tasks, which may be read at another rate */

	double busy_pct; /* of the machine, with iowait */
	double iowait_pct;
	double speed_pct; /* the cores' frequencies over their maximums; busy times this is the normalised load */
	double load_average;
	struct span task_loads; /* see task_loads_next() */
};

/* Consecutive intervals with no restart or pause, and so of one boot. Each trace starts a new part. */
struct recording_part {
	const struct capture *capture; /* of its first sample */
	guint first_interval;
	guint interval_count;
	guint boot; /* this and the next two as in struct boot_match */
	bool is_certain;
	bool is_guess;
};

struct load_figures {
	double mean; /* by time */
	double p95;
	double max;
	int64_t intervals;
};

struct cpu_core {
	int core;
	struct load_figures busy_pct;
	float *busy_series; /* one for each interval; NAN while offline */
};

struct cpu_cluster {
	int first_core;
	int last_core;
	int64_t max_khz; /* of the hardware */
	struct load_figures khz;
	double lowest_khz;
	int64_t lowest_limit_khz; /* of scaling_max_freq, which a hot phone lowers */
	float *khz_series;        /* one for each interval */
};

/* Means are over all intervals that list processes, or threads: a task adds nothing while it is not listed. */
struct task_figures {
	double core_pct;
	double machine_pct;
	double peak_core_pct;
	double peak_machine_pct;
	int64_t intervals; /* in which it has a load */
};

struct cpu_process {
	int64_t pid;
	const char *name;       /* NULL if only nameless threads of it were listed */
	bool is_sum_of_threads; /* it has no row of its own, so threads that were not listed are missing */
	struct task_figures load;
};

struct cpu_task_result {
	struct cpu_task task;
	guint process;        /* in the recording's `processes` */
	bool adds_to_process; /* a process is never added to its threads */
	struct task_figures load;
};

/* How much of the time that lists any task also lists threads. An ANR report, for one, has them in one short block. */
struct thread_coverage {
	double thread_weight; /* as in struct cpu_interval */
	double task_weight;
	bool is_timed; /* else the weights only count samples */
};

enum alignment_quality {
	ALIGNMENT_IMPOSSIBLE,
	ALIGNMENT_APPROXIMATE,
	ALIGNMENT_EXACT,
};

struct cpu_recording {
	struct labels labels;
	const struct capture *capture; /* its first file */
	const char *name;
	enum cpu_source source;
	int64_t core_count;

	int64_t samples; /* all of them, including those counted below */
	int64_t repeated_samples;
	int64_t broken_samples;
	int64_t restarts;
	int64_t pauses;
	int64_t core_changes;
	int64_t stale_samples;
	int64_t brief_samples;
	int64_t false_totals;
	int64_t suspect_samples; /* with tasks whose loads are impossible, and left out */
	int64_t unplaced_snapshots;
	int64_t duration_ns; /* of its intervals together */
	int64_t period_ns;   /* their median */

	struct load_figures busy_pct;
	struct load_figures busy_no_iowait_pct;
	struct load_figures iowait_pct;
	struct load_figures normalised_pct;
	struct load_figures load_average;

	GArray *intervals;            /* of struct cpu_interval, in order */
	GArray *parts;                /* of struct recording_part, in order */
	GArray *cores;                /* of struct cpu_core, by core */
	GArray *clusters;             /* of struct cpu_cluster, by first core */
	GArray *tasks;                /* of struct cpu_task_result, as task loads number them */
	GArray *processes;            /* of struct cpu_process */
	GPtrArray *busiest_tasks;     /* of struct cpu_task_result that have a load, busiest first */
	GPtrArray *busiest_processes; /* of struct cpu_process, likewise */
	double task_weight;           /* of all intervals with task loads */
	struct thread_coverage thread_coverage;

	enum alignment_quality alignment; /* the worst among the intervals that are on the frames' clock */
	const char *alignment_reason;     /* why it is not exact; else NULL */
	GStringChunk *blobs;              /* holds the task loads */
};

/* For sorting: the core percent, or the machine percent where the cores are not known. */
static inline double task_figures_rank(const struct task_figures *load)
{
	return isnan(load->core_pct) ? load->machine_pct : load->core_pct;
}

static inline const struct cpu_interval *cpu_interval_at(const struct cpu_recording *recording, size_t index)
{
	return &g_array_index(recording->intervals, struct cpu_interval, index);
}
