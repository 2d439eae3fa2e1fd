/* One baseline against several candidates, each judged as a comparison of its own. */
#pragma once

#include "analyzer/results/gate/comparison.h"

struct variants {
	GPtrArray *comparisons; /* of struct comparison, in the order in which the variants were named */
	struct remarks remarks; /* a variant without data is an obstacle, and has no comparison */
};

struct variants variants_new(void);
void variants_clear(struct variants *variants);

/* Returns the worst of the comparisons' outcomes. */
enum gate_outcome variants_outcome(const struct variants *variants);

/* Whether every variant is a comparison of one capture a side. */
bool variants_are_of_single_captures(const struct variants *variants);

static inline const struct comparison *variant_at(const struct variants *variants, guint index)
{
	return variants->comparisons->pdata[index];
}

static inline const char *variant_name(const struct comparison *comparison)
{
	return comparison->sides[CANDIDATE]->name;
}

/* There must be at least one comparison. */
static inline const char *variants_baseline_name(const struct variants *variants)
{
	return variant_at(variants, 0)->sides[BASELINE]->name;
}
