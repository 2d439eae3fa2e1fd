#include "analyzer/rules/stats/two_pass_percentiles.h"

void two_pass_begin_second_pass(struct two_pass_percentiles *passes, const double *percents, size_t count)
{
	struct rank_place *places = passes->places = g_new(struct rank_place, count);
	passes->place_count = count;
	for (size_t i = 0; passes->total && i < count; i++)
		places[i] = rank_place_of(percents[i], passes->total);
	size_t below = 0;
	size_t kept_below = 0;
	size_t next = 0;             /* the first place that lies in no earlier bin */
	bool owes_neighbour = false; /* the bin before ended with a place, whose upper neighbour is in this one */
	for (int bin = 0; below < passes->total; below += passes->counts[bin++]) {
		while (!passes->counts[bin])
			bin++;
		size_t end = below + passes->counts[bin];
		passes->is_wanted[bin] = owes_neighbour;
		for (owes_neighbour = false; next < count && places[next].rank < end; next++) {
			passes->is_wanted[bin] = true;
			owes_neighbour = places[next].rank + 1 == end;
			places[next].rank -= below - kept_below;
		}
		kept_below += passes->is_wanted[bin] ? passes->counts[bin] : 0;
	}
	passes->kept = g_new(int64_t, kept_below);
}

void two_pass_finish(struct two_pass_percentiles *passes, int64_t *results)
{
	for (size_t i = 0; i < passes->place_count; i++)
		results[i] = UNKNOWN;
	size_t low = 0; /* each selection leaves the smaller values before its place, so the next one can skip them */
	for (size_t i = 0; passes->total && i < passes->place_count; i++) {
		struct rank_place place = passes->places[i];
		results[i] = value_at_place(passes->kept + low, passes->kept_count - low,
					    (struct rank_place){ place.rank - low, place.fraction });
		low = place.rank;
	}
	g_clear_pointer(&passes->kept, g_free);
	g_clear_pointer(&passes->places, g_free);
}
