/*
 * What one file says of the CPU at one moment, before any arithmetic: a reading of /proc, a screen of top, or a block
 * of dumpsys cpuinfo. Whatever the file does not say is UNKNOWN. Text and arrays are borrowed.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"
#include "analyzer/base/span.h"

enum cpu_source {
	CPU_PROC,
	CPU_PERFETTO, /* gives counters, as /proc does, or scheduling events that they are made from */
	CPU_ATRACE,   /* trace text, with such events. Nothing ties its clock to any other capture */
	CPU_TOP,
	CPU_CPUINFO,
	CPU_SOURCE_COUNT
};

const char *cpu_source_name(enum cpu_source source);
enum cpu_source cpu_source_named(const char *name); /* CPU_SOURCE_COUNT if there is none */

/* Whether its loads are differences of counters, and not percentages that the device printed. */
static inline bool cpu_source_has_counters(enum cpu_source source)
{
	return source <= CPU_ATRACE;
}

static inline bool cpu_source_is_trace(enum cpu_source source)
{
	return source == CPU_PERFETTO || source == CPU_ATRACE;
}

enum {
	MAX_CORES = 1024,
	WHOLE_MACHINE = -1,
	MAX_SNAPSHOT_ROWS = 100000,
	PRINTED_DECIMALS = 4,
	PRINTED_PER_PCT = 10000, /* printed percentages and load averages are kept exactly, in these units */
};

/* USER_HZ is 100 on Android, whatever the kernel's own rate. */
#define NS_PER_TICK (10 * NS_PER_MS)

/* No counter, frequency or printed value is above this, so that sums of them cannot overflow. */
#define MAX_COUNTER (INT64_C(1) << 50)

/* The columns of /proc/stat. Those for guests are left out, because user and nice include them. */
enum tick_column {
	TICKS_USER,
	TICKS_NICE,
	TICKS_SYSTEM,
	TICKS_IDLE,
	TICKS_IOWAIT,
	TICKS_IRQ,
	TICKS_SOFTIRQ,
	TICKS_STEAL,
	TICK_COLUMNS
};

struct core_reading {
	int64_t core;                /* or WHOLE_MACHINE */
	int64_t ticks[TICK_COLUMNS]; /* 0 in columns that an old kernel lacks */
};

enum freq_kind {
	FREQ_CURRENT,  /* scaling_cur_freq */
	FREQ_HARDWARE, /* cpuinfo_cur_freq */
	FREQ_LIMIT,    /* scaling_max_freq */
	FREQ_STATE,    /* a line of time_in_state */
	FREQ_MAXIMUM,  /* cpuinfo_max_freq; this and the next never change */
	FREQ_RELATED,  /* one core of related_cpus */
	FREQ_KIND_COUNT
};

struct freq_reading {
	int64_t core;
	int64_t is_policy; /* if set, the reading is for the whole cluster that starts at `core` */
	int64_t kind;
	int64_t value; /* kHz, or the related core */
	int64_t ticks; /* of FREQ_STATE */
};

enum task_role {
	ROLE_PROCESS,
	ROLE_THREAD,
	ROLE_LEADER, /* a stat line without its path, which is a process or its main thread */
};

struct task_reading {
	const char *name;
	const char *process; /* of a thread, or NULL */
	int64_t pid;
	int64_t tid;
	int64_t role;
	int64_t parent_pid;
	int64_t ticks; /* utime + stime */
	int64_t start_ticks;
	int64_t last_core;
	int64_t printed;
};

#define NO_TASK_READING \
	((struct task_reading){ "", NULL, UNKNOWN, UNKNOWN, ROLE_PROCESS, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN })

/* Stored by number. */
enum snapshot_flag {
	SNAPSHOT_LOCAL_TIME = 1,    /* `wall_ns` is a date without a zone, or a time of day, read as UTC */
	SNAPSHOT_MACHINE_SCALE = 2, /* its rows are percent of the machine, and not of one core */
	SNAPSHOT_BROKEN = 4,        /* the printed figures are impossible */
	SNAPSHOT_BRIEF = 8,         /* the first screen of top, which covers a moment and not its delay */
};

struct cpu_snapshot {
	enum cpu_source source;
	int64_t line;
	int64_t flags;
	int64_t boot_ns;
	int64_t wall_ns;
	int64_t boot_unix_s;
	int64_t load_averages[3];
	int64_t last_pid;
	int64_t core_count;     /* as top or cpu/possible states it */
	int64_t printed_busy;   /* percent of the machine, with iowait; this and the rest are of top and cpuinfo */
	int64_t printed_iowait; /* percent of the machine */
	int64_t window_ns;
	int64_t age_ns; /* from the end of the window to the dump; negative if it ended later */

	const struct core_reading *cores;
	size_t core_reading_count;
	const struct freq_reading *freqs;
	size_t freq_count;
	const struct task_reading *tasks;
	size_t task_count;
};

enum snapshot_part {
	PART_STAT = 1,
	PART_TASKS = 2,
	PART_FREQ = 4,
	PART_PRINTED = 8,
	PART_TIME = 16,
	PART_LOAD = 32,
	PARTS_OF_A_SAMPLE = PART_STAT | PART_TASKS | PART_FREQ | PART_PRINTED,
};

unsigned cpu_snapshot_parts(const struct cpu_snapshot *snapshot);

/* A hash of everything but the source and the line. */
uint64_t cpu_snapshot_identity(const struct cpu_snapshot *snapshot);

static inline int64_t ticks_total(const int64_t ticks[TICK_COLUMNS])
{
	int64_t total = 0;
	for (int column = 0; column < TICK_COLUMNS; column++)
		total += ticks[column];
	return total;
}

/* A snapshot that owns its text and arrays, for building one piece by piece. */
struct snapshot_draft {
	struct cpu_snapshot head; /* see snapshot_draft_view() for its arrays */
	GArray *cores;
	GArray *freqs;
	GArray *tasks;
	GStringChunk *strings;
};

struct snapshot_draft snapshot_draft_of(enum cpu_source source);
void snapshot_draft_reset(struct snapshot_draft *draft);
void snapshot_draft_clear(struct snapshot_draft *draft);

/* Returns the draft as a snapshot, which is valid until the draft changes. */
const struct cpu_snapshot *snapshot_draft_view(struct snapshot_draft *draft);

/* Adds copies of the snapshot's rows to the draft, and fills in what its head does not know yet. */
void snapshot_draft_add(struct snapshot_draft *draft, const struct cpu_snapshot *snapshot);
