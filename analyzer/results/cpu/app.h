/* What the recordings say of one entry of a report: its load, and what the CPU was doing while it was janky. */
#pragma once

#include "analyzer/results/cpu/tasks.h"
#include "analyzer/results/frames/app.h"

/* A mean load on both scales. */
struct cpu_share {
	double core_pct;
	double machine_pct;
};

#define NO_SHARE ((struct cpu_share){ NAN, NAN })

/* The app's threads of one name, together. Names, unlike ids, are the same from run to run. */
struct app_thread {
	const char *name; /* "main" for the main thread */
	struct cpu_share load;
};

/* Means over some intervals of a recording. */
struct cpu_conditions {
	int64_t intervals; /* with none, all else is NAN */
	double busy_pct;
	double iowait_pct;
	double khz; /* of the stretch's cluster */
	struct cpu_share app;
	struct cpu_share main_thread;
	struct cpu_share render_thread;
};

/* A process that was busier during a stretch than otherwise. */
struct rival {
	const struct cpu_process *process;
	struct cpu_share during;
	struct cpu_share smooth;
};

enum jank_cause {
	CAUSE_OTHER_PROCESS,
	CAUSE_APP_THREADS,  /* the app filled the machine itself */
	CAUSE_MACHINE_BUSY, /* with processes that the recording does not list */
	CAUSE_LOW_FREQUENCY,
	CAUSE_IOWAIT,
	CAUSE_MAIN_THREAD, /* this and those below apply only if the machine was not the cause */
	CAUSE_RENDER_THREAD,
	CAUSE_APP_WORK, /* where the recording has no threads to say which */
	JANK_CAUSE_COUNT
};

const char *jank_cause_name(enum jank_cause cause);

enum {
	MAX_STRETCHES = 3,
	MAX_RIVALS = 3,
};

/* Janky frames that follow each other closely. */
struct jank_stretch {
	const struct cpu_recording *recording;
	const struct row_segment *segment; /* of its first frame */
	int64_t start_ns;                  /* on the frames' clock */
	int64_t end_ns;
	int64_t offset_ns; /* of its start, after the first row of its iteration */
	int64_t janky_frames;
	int64_t janky_ns; /* their durations together */
	bool is_approximate;

	const char *stage; /* the one that grew most; NULL if the rows have no stages */
	int64_t stage_ns;  /* its mean over the janky frames */
	int64_t usual_stage_ns;

	struct cpu_conditions during;
	struct cpu_conditions smooth;
	const struct cpu_cluster *cluster; /* the one that slowed down, or else the fastest; NULL without frequencies */
	struct rival rivals[MAX_RIVALS];   /* by how much busier */
	size_t rival_count;
	unsigned causes; /* a bit for each enum jank_cause that the figures point to */
};

struct app_cpu {
	const struct app *app;
	enum cpu_source source; /* sources are never mixed; the most exact one that lists the app is used */
	GPtrArray *recordings;  /* borrowed: those of that source with the entry's labels */
	struct load_figures busy_pct;

	bool is_listed; /* else its loads are NAN */
	struct cpu_share load;
	struct cpu_share main_thread;
	struct cpu_share render_thread;
	struct cpu_share other_threads; /* NAN if the threads cover less time than the process */
	struct thread_coverage thread_coverage;
	GArray *threads; /* of struct app_thread, busiest first */

	struct jank_stretch stretches[MAX_STRETCHES]; /* worst first */
	size_t stretch_count;
	const char *no_stretch_reason; /* why jank cannot be lined up with the CPU; NULL if it can, or there is none */
};

/* Returns NULL if no recording with the entry's labels has a figure for the entry. */
struct app_cpu *app_cpu_new(const struct app *app, const GPtrArray *recordings, struct store *store);
void app_cpu_free(struct app_cpu *cpu);

/* The core percent, or the machine percent where the cores are not known. */
static inline double cpu_share_rank(struct cpu_share share)
{
	return isnan(share.core_pct) ? share.machine_pct : share.core_pct;
}

static inline void cpu_share_add(struct cpu_share *sum, double core_pct, double machine_pct, double weight)
{
	sum->core_pct = sum_of_loads(sum->core_pct, core_pct * weight);
	sum->machine_pct = sum_of_loads(sum->machine_pct, machine_pct * weight);
}
