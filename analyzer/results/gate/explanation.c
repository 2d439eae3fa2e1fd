#include "analyzer/results/gate/explanation.h"

#include "analyzer/rules/causes/culprit.h"

#include <math.h>

/* Less than this would not show in the figures that are printed. */
#define LEAST_GROWTH_NS (100 * NS_PER_US)

/* A thread is busier if it gained this much of a core, and this share of its own load. */
#define LEAST_GROWTH_POINTS 2.0
#define LEAST_GROWTH_SHARE 0.1

static struct stage_growth grown_stage(const struct pair *pair, bool takes_waits)
{
	struct stage_growth grown = { 0 };
	const struct frame_kind *kind = pair_app(pair, BASELINE)->rows.kind;
	if (!kind || kind != pair_app(pair, CANDIDATE)->rows.kind)
		return grown;
	const struct stage_times *before = observe_stages(pair_whole(pair, BASELINE));
	const struct stage_times *after = observe_stages(pair_whole(pair, CANDIDATE));
	double most_ns = LEAST_GROWTH_NS;
	for (int stage = 0; stage < kind->stage_count; stage++) {
		double growth_ns = (double)after[stage].mean_ns - (double)before[stage].mean_ns;
		if (!is_known(before[stage].mean_ns) || !is_known(after[stage].mean_ns) || growth_ns < most_ns ||
		    (!takes_waits && !stage_is_own_work(kind, stage)))
			continue;
		most_ns = growth_ns;
		grown = (struct stage_growth){ kind->stage_names[stage], { before[stage], after[stage] } };
	}
	return grown;
}

static double load_of(const struct app_cpu *cpu, const char *thread_name)
{
	FOR_EACH(const struct app_thread, thread, cpu->threads)
		if (strcmp(thread->name, thread_name) == 0)
			return thread->load.core_pct;
	return 0;
}

static int by_growth(const void *a_thread, const void *b_thread)
{
	const double *a = ((const struct thread_growth *)a_thread)->core_pct;
	const double *b = ((const struct thread_growth *)b_thread)->core_pct;
	double excess = (b[CANDIDATE] - b[BASELINE]) - (a[CANDIDATE] - a[BASELINE]);
	return (excess > 0) - (excess < 0);
}

static void find_busier_threads(struct pair *pair)
{
	const struct app_cpu *before = cpu_of_app(pair_whole(pair, BASELINE)->report->cpu, pair_app(pair, BASELINE));
	const struct app_cpu *after = cpu_of_app(pair_whole(pair, CANDIDATE)->report->cpu, pair_app(pair, CANDIDATE));
	if (!before || !after || !before->threads->len)
		return;
	g_autoptr(GArray) busier = g_array_new(false, false, sizeof(struct thread_growth));
	FOR_EACH(const struct app_thread, thread, after->threads) {
		double usual = load_of(before, thread->name);
		if (thread->load.core_pct - usual >= fmax(LEAST_GROWTH_POINTS, LEAST_GROWTH_SHARE * usual))
			g_array_append_vals(
				busier, &(struct thread_growth){ thread->name, { usual, thread->load.core_pct } }, 1);
	}
	g_array_sort(busier, by_growth);
	pair->busier_thread_count = MIN(busier->len, MAX_BUSIER_THREADS);
	for (size_t i = 0; i < pair->busier_thread_count; i++)
		pair->busier_threads[i] = g_array_index(busier, struct thread_growth, i);
}

void explain_pair(struct pair *pair)
{
	if (member_is_by_day(pair->members[BASELINE])) /* days have neither rows nor CPU recordings */
		return;
	pair->stage = grown_stage(pair, true);
	pair->work = grown_stage(pair, false);
	find_busier_threads(pair);
}
