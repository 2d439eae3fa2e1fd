/* All the gates of a batch, one after the other. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "analyzer/results/gate/comparison.h"
#include "reports/text/gate/remarks.h"

/* The results of a batch's gates. Each member may be NULL. */
struct gate_results {
	const struct budget_check *check;
	const struct comparison *comparison;
	const char *problem;           /* what kept a gate from running */
	const struct remarks *outages; /* of the captures, whether or not a gate ran */
};

#define PROBLEM_HEADLINE "INCOMPLETE: a gate could not run"

static inline bool gates_were_asked_for(const struct gate_results *gates)
{
	return gates->check || gates->comparison || gates->problem;
}

static inline bool gates_leave_outages_untold(const struct gate_results *gates)
{
	return !gates->check && !gates->comparison && gates->outages && gates->outages->obstacles->len;
}

/* Says which iterations and scenarios of the captures were not measured. Returns false if all were. */
bool tell_outages(const struct page *page, const struct remarks *outages);

enum {
	MAX_GATE_PARTS = 4
};

/* Splits the results into parts that each hold one member, the worst first. Returns how many there are. */
size_t split_gates(const struct gate_results *gates, struct gate_results parts[MAX_GATE_PARTS]);

/* Tells the problem, and each gate that ran, the worst first. Returns false if there was nothing to tell. */
bool tell_gates(const struct page *page, const struct gate_results *gates, enum detail detail);
