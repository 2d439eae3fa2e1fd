#include "analyzer/rules/stats/two_pass_percentiles.h"

#include "analyzer/rules/stats/quantile.h"

static struct rank_place place_of(const struct two_pass_percentiles *passes, int percentile)
{
	return rank_place_of(percentile_infos[percentile].percent, passes->total);
}

void two_pass_begin_second_pass(struct two_pass_percentiles *passes)
{
	size_t ranks[PERCENTILE_COUNT];
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		ranks[i] = passes->total ? place_of(passes, i).rank : 0;
	size_t below = 0;
	size_t kept_below = 0;
	for (int bin = 0; below < passes->total; below += passes->counts[bin++]) {
		while (!passes->counts[bin])
			bin++;
		size_t end = below + passes->counts[bin];
		for (int i = 0; i < PERCENTILE_COUNT; i++) {
			size_t rank = ranks[i];
			passes->is_wanted[bin] |= rank + 1 >= below && rank < end;
			if (rank >= below && rank < end)
				passes->kept_ranks[i] = kept_below + rank - below;
		}
		kept_below += passes->is_wanted[bin] ? passes->counts[bin] : 0;
	}
	passes->kept = g_new(int64_t, kept_below);
}

void two_pass_finish(struct two_pass_percentiles *passes, int64_t results[PERCENTILE_COUNT])
{
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		results[i] = passes->total ? value_at_place(passes->kept, passes->kept_count,
							    (struct rank_place){ passes->kept_ranks[i],
										 place_of(passes, i).fraction })
					   : UNKNOWN;
	g_clear_pointer(&passes->kept, g_free);
}
