/*
 * A cause needs a harmful level and a rise over the smooth times, since a load that is always there does not explain
 * why these frames were slow. Where nothing was smooth, the level must reach `level_alone`.
 */
#include "analyzer/results/cpu/cause.h"

#include "analyzer/results/cpu/meter.h"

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

static void add_tasks(struct cpu_conditions *conditions, struct cpu_share *processes, const struct app_roles *roles,
		      struct span packed, double share)
{
	const GArray *tasks = roles->recording->tasks;
	for (struct task_load load; task_loads_next(&packed, &load) && load.task < tasks->len;) {
		const struct cpu_task_result *task = &g_array_index(tasks, struct cpu_task_result, load.task);
		enum thread_role role = roles->task_roles[load.task];
		if (task->adds_to_process)
			cpu_share_add(roles->is_app_process[task->process] ? &conditions->app
									   : &processes[task->process],
				      load.core_pct, load.machine_pct, share);
		if (role == THREAD_MAIN || role == THREAD_RENDER)
			cpu_share_add(role == THREAD_MAIN ? &conditions->main_thread : &conditions->render_thread,
				      load.core_pct, load.machine_pct, share);
	}
}

/* Returns the load of each other process. */
static struct cpu_share *measure(struct cpu_conditions *conditions, const struct app_roles *roles, const GArray *list)
{
	const struct cpu_recording *recording = roles->recording;
	const struct interval_weight *weights = (void *)list->data;
	*conditions = (struct cpu_conditions){
		.khz = NAN, .app = NO_SHARE, .main_thread = NO_SHARE, .render_thread = NO_SHARE
	};
	struct weighted_mean busy = { 0 };
	struct weighted_mean iowait = { 0 };
	double task_weight = 0;
	for (guint i = 0; i < list->len; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, weights[i].interval);
		conditions->intervals += weights[i].weight > 0;
		weighted_mean_add(&busy, interval->busy_pct, weights[i].weight);
		weighted_mean_add(&iowait, interval->iowait_pct, weights[i].weight);
		task_weight += interval->task_loads.size ? weights[i].weight : 0;
	}
	conditions->busy_pct = weighted_mean_of(&busy);
	conditions->iowait_pct = weighted_mean_of(&iowait);
	struct cpu_share *processes = g_new0(struct cpu_share, recording->processes->len + 1);
	for (guint i = 0; i < recording->processes->len; i++)
		processes[i] = task_weight > 0 ? (struct cpu_share){ 0, 0 } : NO_SHARE;
	for (guint i = 0; i < list->len; i++)
		if (weights[i].weight > 0)
			add_tasks(conditions, processes, roles,
				  cpu_interval_at(recording, weights[i].interval)->task_loads,
				  weights[i].weight / task_weight);
	for (guint i = 0; i < recording->processes->len; i++) {
		const struct task_figures *overall = &g_array_index(recording->processes, struct cpu_process, i).load;
		processes[i].core_pct = isnan(overall->core_pct) ? NAN : processes[i].core_pct;
		processes[i].machine_pct = isnan(overall->machine_pct) ? NAN : processes[i].machine_pct;
	}
	return processes;
}

static double rise_of(const struct rival *rival)
{
	return sum_of_loads(cpu_share_rank(rival->during), -cpu_share_rank(rival->smooth));
}

static void rank_rivals(struct jank_stretch *stretch, const struct cpu_share *during, const struct cpu_share *smooth)
{
	const GArray *processes = stretch->recording->processes;
	for (guint i = 0; i < processes->len; i++) {
		struct rival rival = { &g_array_index(processes, struct cpu_process, i), during[i], smooth[i] };
		if (!share_stands_out(&rival, worth_naming_by_core, worth_naming_by_machine) ||
		    (stretch->rival_count == MAX_RIVALS &&
		     rise_of(&rival) <= rise_of(&stretch->rivals[MAX_RIVALS - 1])))
			continue;
		size_t place = MIN(stretch->rival_count, MAX_RIVALS - 1);
		stretch->rival_count = place + 1;
		for (; place > 0 && rise_of(&stretch->rivals[place - 1]) < rise_of(&rival); place--)
			stretch->rivals[place] = stretch->rivals[place - 1];
		stretch->rivals[place] = rival;
	}
}

static double mean_khz(const struct cpu_cluster *cluster, const GArray *list, double *deviation)
{
	struct weighted_mean mean = { 0 };
	struct weighted_mean square = { 0 };
	for (guint i = 0; i < list->len; i++) {
		const struct interval_weight *weight = &g_array_index(list, struct interval_weight, i);
		double khz = cluster->khz_series[weight->interval];
		weighted_mean_add(&mean, khz, weight->weight);
		weighted_mean_add(&square, khz * khz, weight->weight);
	}
	*deviation = sqrt(fmax(weighted_mean_of(&square) - pow(weighted_mean_of(&mean), 2), 0));
	return weighted_mean_of(&mean);
}

static bool is_capped(const struct cpu_cluster *cluster, double khz)
{
	double cap_khz = CAPPED_FREQUENCY_SHARE * (double)known_or(cluster->max_khz, 0);
	return khz <= cap_khz && (double)known_or(cluster->lowest_limit_khz, INT64_MAX) <= cap_khz;
}

/* A governor moves the frequency all the time, so a drop must also be larger than chance makes in so few readings. */
static bool compare_frequencies(struct jank_stretch *stretch, const GArray *during, const GArray *smooth)
{
	const GArray *clusters = stretch->recording->clusters;
	/* The fastest cluster is the last. Frames are seldom drawn on the slowest, unless it is the only one. */
	for (guint i = clusters->len; i-- > (clusters->len > 1 ? 1U : 0U);) {
		const struct cpu_cluster *cluster = &g_array_index(clusters, struct cpu_cluster, i);
		double deviation;
		double during_khz = mean_khz(cluster, during, &deviation);
		double smooth_khz = mean_khz(cluster, smooth, &deviation);
		double chance_khz = SLOWED_STANDARD_ERRORS * deviation / sqrt((double)stretch->during.intervals);
		bool has_dropped =
			during_khz <= SLOWED_FREQUENCY_SHARE * smooth_khz && smooth_khz - during_khz > chance_khz;
		bool is_slowed = isnan(smooth_khz) ? is_capped(cluster, during_khz) : has_dropped;
		if (is_slowed || !stretch->cluster) {
			stretch->cluster = cluster;
			stretch->during.khz = during_khz;
			stretch->smooth.khz = smooth_khz;
		}
		if (is_slowed)
			return true;
	}
	return false;
}

static unsigned crowding_cause(const struct jank_stretch *stretch)
{
	const struct cpu_conditions *during = &stretch->during;
	const struct cpu_conditions *smooth = &stretch->smooth;
	double working_pct = during->busy_pct - fmax(during->iowait_pct, 0);
	double usual_pct = smooth->busy_pct - fmax(smooth->iowait_pct, 0);
	if (!stands_out(working_pct, usual_pct, crowded_machine) &&
	    !stands_out(working_pct, usual_pct, crowded_big_cores))
		return 0;
	double app_rise_pct = sum_of_loads(during->app.machine_pct, -smooth->app.machine_pct);
	if (!isnan(during->app.machine_pct) && app_rise_pct >= sum_of_loads(working_pct, -usual_pct) / 2)
		return 1U << CAUSE_APP_THREADS;
	bool has_hog = stretch->rival_count && share_stands_out(stretch->rivals, rival_by_core, rival_by_machine);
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

void weigh_causes(struct jank_stretch *stretch, const struct app_roles *roles, const GArray *during,
		  const GArray *smooth)
{
	g_autofree struct cpu_share *others_during = measure(&stretch->during, roles, during);
	g_autofree struct cpu_share *others_smooth = measure(&stretch->smooth, roles, smooth);
	rank_rivals(stretch, others_during, others_smooth);
	stretch->causes = crowding_cause(stretch);
	if (compare_frequencies(stretch, during, smooth))
		stretch->causes |= 1U << CAUSE_LOW_FREQUENCY;
	if (stands_out(stretch->during.iowait_pct, stretch->smooth.iowait_pct, waiting_for_storage))
		stretch->causes |= 1U << CAUSE_IOWAIT;
	/* On slow or crowded cores the app's threads look busier too, so they are blamed only if nothing else is. */
	if (!stretch->causes)
		stretch->causes = own_causes(&stretch->during, &stretch->smooth);
}
