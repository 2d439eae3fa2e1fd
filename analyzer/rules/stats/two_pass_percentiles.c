#include "analyzer/rules/stats/two_pass_percentiles.h"

void two_pass_begin_second_pass(struct two_pass_percentiles *passes, const double *percents, size_t count)
{
	struct rank_place *places = passes->places = rank_places_of(percents, count, passes->total);
	passes->place_count = count;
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
	values_at_places(passes->kept, passes->kept_count, passes->places, passes->place_count, results);
	g_clear_pointer(&passes->kept, g_free);
	g_clear_pointer(&passes->places, g_free);
}
