/* Which conditions on the CPU explain a stretch of jank, by comparison with the smooth times. */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/rules/cpu/share.h"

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
	unsigned process; /* its index among the recording's */
	struct cpu_share during;
	struct cpu_share smooth;
	double rise_pct;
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

bool rival_is_worth_naming(const struct rival *rival);

/* A governor moves the frequency all the time, so a drop must also be larger than chance makes in so few intervals. */
bool frequency_has_dropped(double during_khz, double smooth_khz, double smooth_deviation_khz, int64_t intervals);

/* For a recording without smooth times: whether the system held the cores far below their hardware's maximum. */
bool frequency_is_capped(double during_khz, int64_t max_khz, int64_t lowest_limit_khz);

/* Returns a bit for each enum jank_cause. `top_rival` may be NULL; `is_slowed` is by the two functions above. */
unsigned cpu_causes(const struct cpu_conditions *during, const struct cpu_conditions *smooth,
		    const struct rival *top_rival, bool is_slowed);
