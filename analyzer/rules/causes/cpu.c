/*
 * A cause needs a harmful level and a rise over the smooth times, since a load that is always there does not explain
 * why these frames were slow. Where nothing was smooth, the level must reach `level_alone`.
 */
#include "analyzer/rules/causes/cpu.h"

struct threshold {
	double level;
	double rise;
	double level_alone;
};

static const struct threshold crowded_machine = { 70, 15, 85 };
static const struct threshold crowded_big_cores = { 50, 25, 85 }; /* a hog need not touch the little ones */
static const struct threshold waiting_for_storage = { 15, 10, 30 };
static const struct threshold busy_thread = { 45, 20, 75 }; /* one that misses every other vsync idles half the time */
static const struct threshold busy_process = { 60, 30, 120 };
static const struct threshold rival_by_core = { 50, 50, 100 };
static const struct threshold rival_by_machine = { 10, 10, 20 };
static const struct threshold worth_naming_by_core = { 20, 15, 30 };
static const struct threshold worth_naming_by_machine = { 3, 2, 5 };

#define SLOWED_FREQUENCY_SHARE 0.75
#define SLOWED_STANDARD_ERRORS 3.0
#define CAPPED_FREQUENCY_SHARE 0.5

const char *jank_cause_name(enum jank_cause cause)
{
	static const char *const names[JANK_CAUSE_COUNT] = {
		"other_process", "app_threads", "machine_busy",  "low_frequency",
		"iowait",        "main_thread", "render_thread", "app_work",
	};
	return names[cause];
}

static bool stands_out(double during, double smooth, struct threshold threshold)
{
	return isnan(smooth) ? during >= threshold.level_alone
			     : during >= threshold.level && during - smooth >= threshold.rise;
}

static bool share_stands_out(const struct rival *rival, struct threshold by_core, struct threshold by_machine)
{
	return isnan(rival->during.core_pct)
		       ? stands_out(rival->during.machine_pct, rival->smooth.machine_pct, by_machine)
		       : stands_out(rival->during.core_pct, rival->smooth.core_pct, by_core);
}

bool rival_is_worth_naming(const struct rival *rival)
{
	return share_stands_out(rival, worth_naming_by_core, worth_naming_by_machine);
}

bool frequency_has_dropped(double during_khz, double smooth_khz, double smooth_deviation_khz, int64_t intervals)
{
	double chance_khz = SLOWED_STANDARD_ERRORS * smooth_deviation_khz / sqrt((double)intervals);
	return during_khz <= SLOWED_FREQUENCY_SHARE * smooth_khz && smooth_khz - during_khz > chance_khz;
}

bool frequency_is_capped(double during_khz, int64_t max_khz, int64_t lowest_limit_khz)
{
	double cap_khz = CAPPED_FREQUENCY_SHARE * (double)known_or(max_khz, 0);
	return during_khz <= cap_khz && (double)known_or(lowest_limit_khz, INT64_MAX) <= cap_khz;
}

static unsigned crowding_cause(const struct cpu_conditions *during, const struct cpu_conditions *smooth,
			       const struct rival *top_rival)
{
	double working_pct = during->busy_pct - fmax(during->iowait_pct, 0);
	double usual_pct = smooth->busy_pct - fmax(smooth->iowait_pct, 0);
	if (!stands_out(working_pct, usual_pct, crowded_machine) &&
	    !stands_out(working_pct, usual_pct, crowded_big_cores))
		return 0;
	double app_rise_pct = sum_of_loads(during->app.machine_pct, -smooth->app.machine_pct);
	if (!isnan(during->app.machine_pct) && app_rise_pct >= sum_of_loads(working_pct, -usual_pct) / 2)
		return 1U << CAUSE_APP_THREADS;
	bool has_hog = top_rival && share_stands_out(top_rival, rival_by_core, rival_by_machine);
	return 1U << (has_hog ? CAUSE_OTHER_PROCESS : CAUSE_MACHINE_BUSY);
}

static unsigned cause_if_busier(enum jank_cause cause, struct cpu_share during, struct cpu_share smooth,
				struct threshold threshold)
{
	return stands_out(during.core_pct, smooth.core_pct, threshold) ? 1U << cause : 0;
}

static unsigned own_causes(const struct cpu_conditions *during, const struct cpu_conditions *smooth)
{
	if (isnan(during->main_thread.core_pct))
		return cause_if_busier(CAUSE_APP_WORK, during->app, smooth->app, busy_process);
	return cause_if_busier(CAUSE_MAIN_THREAD, during->main_thread, smooth->main_thread, busy_thread) |
	       cause_if_busier(CAUSE_RENDER_THREAD, during->render_thread, smooth->render_thread, busy_thread);
}

unsigned cpu_causes(const struct cpu_conditions *during, const struct cpu_conditions *smooth,
		    const struct rival *top_rival, bool is_slowed)
{
	unsigned causes = crowding_cause(during, smooth, top_rival) | (is_slowed ? 1U << CAUSE_LOW_FREQUENCY : 0);
	if (stands_out(during->iowait_pct, smooth->iowait_pct, waiting_for_storage))
		causes |= 1U << CAUSE_IOWAIT;
	/* On slow or crowded cores the app's threads look busier too, as an effect. */
	return causes ?: own_causes(during, smooth);
}
