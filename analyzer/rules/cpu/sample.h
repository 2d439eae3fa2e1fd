/*
 * One sample of a recording, on both scales. A machine percent of 100 is all cores busy; a core percent of 100 is one
 * core busy. Loads cover the interval that ends at the sample, and are NAN where there is none.
 */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

#include <math.h>

/* Stored by number. */
enum sample_flag {
	SAMPLE_REPEATED = 1,        /* says again what an earlier sample said */
	SAMPLE_BROKEN = 2,          /* its figures are impossible */
	SAMPLE_RESTART = 4,         /* the counters or the clock fell: a reboot, or another recording */
	SAMPLE_CORES_CHANGED = 8,   /* the machine's figure is that of the cores that stayed online */
	SAMPLE_STALE = 16,          /* its window ended long before it was printed */
	SAMPLE_BRIEF = 32,          /* see SNAPSHOT_BRIEF */
	SAMPLE_TIME_ESTIMATED = 64, /* `boot_ns` comes from a date, and is good to about a second */
	SAMPLE_FALSE_TOTAL = 128,   /* cpuinfo printed an idle machine beside busy processes */
	SAMPLE_HAS_SUSPECT_TASKS = 256,
	SAMPLE_AFTER_PAUSE = 512, /* the time since the sample before was not recorded, and is no interval */
	SAMPLES_LEFT_OUT = SAMPLE_REPEATED | SAMPLE_BROKEN,
};

struct core_load {
	int core;        /* or WHOLE_MACHINE */
	double busy_pct; /* with iowait */
	double iowait_pct;
	int64_t freq_khz;
	int64_t limit_khz;
};

static inline struct core_load no_core_load(int core)
{
	return (struct core_load){ core, NAN, NAN, UNKNOWN, UNKNOWN };
}

static inline double printed_as_real(int64_t printed)
{
	return is_known(printed) ? (double)printed / PRINTED_PER_PCT : NAN;
}

struct task_load {
	guint task; /* among those of the recording */
	double core_pct;
	double machine_pct;
	bool is_suspect;  /* an impossible value; this and the rest are not cached */
	const char *name; /* at this sample */
	int64_t ticks;    /* this and the next as read */
	int64_t printed;
};

struct cpu_sample {
	int64_t number;
	int64_t snapshot_id; /* this and the next two are of its leading snapshot, which alone can hold /proc/stat */
	int64_t capture_id;
	int64_t line;
	unsigned flags;
	int64_t time_ns;
	const char *clock; /* "boot", "unix" or "local"; NULL without a time */
	int64_t boot_ns;
	int64_t span_ns;
	int64_t task_span_ns;
	int64_t total_ticks;
	double speed_pct; /* the sum of the cores' frequencies over that of their maximums */
	double load_average;
	GArray *cores; /* of struct core_load, by core; the whole machine is always there, and first */
	GArray *tasks; /* of struct task_load */
};

/* One life of a process or thread. */
struct cpu_task {
	int64_t pid; /* this and `tid` as the capture gives them */
	int64_t tid;
	const char *first_name;
	const char *name;
	const char *process; /* of a thread, or NULL */
	int64_t process_id;
	int64_t start_ticks;
	bool is_thread;
	bool is_main;
};

struct core_topology {
	int core;
	int cluster; /* the lowest core that shares its frequency; NO_CLUSTER without frequencies */
	int64_t max_khz;
};

enum {
	NO_CLUSTER = -1
};

/* Packs the cache that reports read in place of rows: the cores, then each task with a known, believable load. */
void cpu_sample_pack_loads(const struct cpu_sample *sample, GString *packed);

/* Fills `cores` from the cache, and leaves `packed` at the tasks, for task_loads_next(). */
void unpack_core_loads(struct span *packed, GArray *cores);
bool task_loads_next(struct span *packed, struct task_load *load);
