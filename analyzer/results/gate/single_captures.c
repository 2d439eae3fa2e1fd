#include "analyzer/results/gate/single_captures.h"

bool pair_is_of_single_captures(const struct pair *pair)
{
	FOR_EACH(const struct caution, obstacle, pair->remarks.obstacles)
		if (!g_str_has_prefix(obstacle->key, "too-few-"))
			return false;
	return pair->outcome == GATE_INCOMPLETE && pair->iteration_counts[BASELINE] == 1 &&
	       pair->iteration_counts[CANDIDATE] == 1;
}

bool comparison_is_of_single_captures(const struct comparison *comparison)
{
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs)
		if (!pair_is_of_single_captures(pair))
			return false;
	return comparison->pairs->len && !comparison->remarks.obstacles->len;
}
