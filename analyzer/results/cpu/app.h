/* What the recordings say of one entry of a report: its load, and what the CPU was doing while it was janky. */
#pragma once

#include "analyzer/results/cpu/stretch.h"
#include "analyzer/results/cpu/tasks.h"

/* The app's threads of one name, together. Names, unlike ids, are the same from run to run. */
struct app_thread {
	const char *name; /* "main" for the main thread */
	struct cpu_share load;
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

	struct jank_stretches stretches;
};

/* Returns NULL if no recording with the entry's labels has a figure for the entry. */
struct app_cpu *app_cpu_new(const struct app *app, const GPtrArray *recordings, struct store *store);
void app_cpu_free(void *pointer);
