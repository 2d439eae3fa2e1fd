#include "analyzer/results/gate/variants.h"

#include "analyzer/results/gate/single_captures.h"

static void release_comparison(void *comparison)
{
	comparison_free(comparison);
}

struct variants variants_new(void)
{
	return (struct variants){ g_ptr_array_new_with_free_func(release_comparison), remarks_new() };
}

void variants_clear(struct variants *variants)
{
	g_ptr_array_unref(variants->comparisons);
	remarks_clear(&variants->remarks);
}

enum gate_outcome variants_outcome(const struct variants *variants)
{
	enum gate_outcome outcome = variants->remarks.obstacles->len ? GATE_INCOMPLETE : GATE_PASSED;
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		outcome = MAX(outcome, comparison->outcome);
	return outcome;
}

bool variants_are_of_single_captures(const struct variants *variants)
{
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		if (!comparison_is_of_single_captures(comparison))
			return false;
	return !variants->remarks.obstacles->len;
}
