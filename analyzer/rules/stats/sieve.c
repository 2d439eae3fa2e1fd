#include "analyzer/rules/stats/sieve.h"

#include "analyzer/rules/stats/quantile.h"

static struct rank_place place_of(const struct sieve *sieve, int percentile)
{
	return rank_place_of(percentile_infos[percentile].percent, sieve->total);
}

void sieve_begin_second_pass(struct sieve *sieve)
{
	for (int bin = 0; bin < SIEVE_BIN_COUNT; bin++)
		sieve->total += sieve->counts[bin];
	size_t below = 0;
	size_t kept_below = 0;
	for (int bin = 0; below < sieve->total; below += sieve->counts[bin++]) {
		size_t end = below + sieve->counts[bin];
		for (int i = 0; end > below && i < PERCENTILE_COUNT; i++) {
			size_t rank = place_of(sieve, i).rank;
			sieve->is_wanted[bin] |= rank + 1 >= below && rank < end;
			if (rank >= below && rank < end)
				sieve->kept_ranks[i] = kept_below + rank - below;
		}
		kept_below += sieve->is_wanted[bin] ? sieve->counts[bin] : 0;
	}
	sieve->kept = g_new(int64_t, kept_below);
}

void sieve_finish(struct sieve *sieve, int64_t results[PERCENTILE_COUNT])
{
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		results[i] = sieve->total ? value_at_place(sieve->kept, sieve->kept_count,
							   (struct rank_place){ sieve->kept_ranks[i],
										place_of(sieve, i).fraction })
					  : UNKNOWN;
	g_clear_pointer(&sieve->kept, g_free);
}
