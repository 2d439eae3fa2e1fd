#include "analyzer/results/gate/explanation.h"

/* Less than this would not show in the figures that are printed. */
#define LEAST_GROWTH_NS (100 * NS_PER_US)

static void find_grown_stage(struct pair *pair)
{
	const struct frame_kind *kind = pair_app(pair, BASELINE)->rows.kind;
	if (!kind || kind != pair_app(pair, CANDIDATE)->rows.kind)
		return;
	const struct stage_times *before = observe_stages(&pair->members[BASELINE]->whole);
	const struct stage_times *after = observe_stages(&pair->members[CANDIDATE]->whole);
	double most_ns = LEAST_GROWTH_NS;
	for (int stage = 0; stage < kind->stage_count; stage++) {
		double growth_ns = (double)after[stage].mean_ns - (double)before[stage].mean_ns;
		if (!is_known(before[stage].mean_ns) || !is_known(after[stage].mean_ns) || growth_ns < most_ns)
			continue;
		most_ns = growth_ns;
		pair->stage = (struct stage_growth){ kind->stage_names[stage], { before[stage], after[stage] } };
	}
}

void explain_pair(struct pair *pair)
{
	find_grown_stage(pair);
}
