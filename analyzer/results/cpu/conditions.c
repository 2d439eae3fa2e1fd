#include "analyzer/results/cpu/conditions.h"

#include "analyzer/base/array.h"
#include "analyzer/results/cpu/meter.h"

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

static double mean_khz(const struct cpu_cluster *cluster, const GArray *list, double *deviation)
{
	struct weighted_mean mean = { 0 };
	struct weighted_mean square = { 0 };
	FOR_EACH(const struct interval_weight, weight, list) {
		double khz = cluster->khz_series[weight->interval];
		weighted_mean_add(&mean, khz, weight->weight);
		weighted_mean_add(&square, khz * khz, weight->weight);
	}
	*deviation = sqrt(fmax(weighted_mean_of(&square) - pow(weighted_mean_of(&mean), 2), 0));
	return weighted_mean_of(&mean);
}

/* Chooses the cluster, and returns whether it had slowed down. */
static bool compare_frequencies(struct stretch_cpu *cpu, const GArray *clusters, const GArray *during,
				const GArray *smooth)
{
	/* The fastest cluster is the last. Frames are seldom drawn on the slowest, unless it is the only one. */
	for (guint i = clusters->len; i-- > (clusters->len > 1 ? 1U : 0U);) {
		const struct cpu_cluster *cluster = &g_array_index(clusters, struct cpu_cluster, i);
		double deviation;
		double during_khz = mean_khz(cluster, during, &deviation);
		double smooth_khz = mean_khz(cluster, smooth, &deviation);
		bool is_slowed =
			isnan(smooth_khz)
				? frequency_is_capped(during_khz, cluster->max_khz, cluster->lowest_limit_khz)
				: frequency_has_dropped(during_khz, smooth_khz, deviation, cpu->during.intervals);
		if (is_slowed || i + 1 == clusters->len) {
			cpu->cluster = cluster;
			cpu->during.khz = during_khz;
			cpu->smooth.khz = smooth_khz;
		}
		if (is_slowed)
			return true;
	}
	return false;
}

struct stretch_cpu stretch_cpu_of(const struct app_roles *roles, const GArray *during, const GArray *smooth)
{
	struct stretch_cpu cpu = { 0 };
	g_autofree struct cpu_share *others_during = measure(&cpu.during, roles, during);
	g_autofree struct cpu_share *others_smooth = measure(&cpu.smooth, roles, smooth);
	for (guint i = 0; i < roles->recording->processes->len; i++) {
		struct rival rival = { i, others_during[i], others_smooth[i] };
		rival.rise_pct = sum_of_loads(cpu_share_rank(rival.during), -cpu_share_rank(rival.smooth));
		if (rival_is_worth_naming(&rival))
			KEEP_HIGHEST(cpu.rivals, cpu.rival_count, rival, rise_pct);
	}
	bool is_slowed = compare_frequencies(&cpu, roles->recording->clusters, during, smooth);
	cpu.causes = cpu_causes(&cpu.during, &cpu.smooth, cpu.rival_count ? cpu.rivals : NULL, is_slowed);
	return cpu;
}
