#include "analyzer/rules/stats/quantile.h"

#include <math.h>

/* Moves the values up to `most` to the front, and counts them. A branch here would often be mispredicted. */
static size_t partition(int64_t *values, size_t count, int64_t most)
{
	size_t front = 0;
	for (size_t i = 0; i < count; i++) {
		int64_t value = values[i];
		values[i] = values[front];
		values[front] = value;
		front += value <= most;
	}
	return front;
}

/* Quickselect: afterwards nothing before `rank` is larger than the value there, and nothing after it smaller. */
static void select_rank(int64_t *values, size_t count, size_t rank)
{
	size_t low = 0;
	size_t end = count;
	uint64_t random = 1;
	while (end - low > 1) {
		random = random * 6364136223846793005U + 1442695040888963407U;
		int64_t pivot = values[low + (random >> 16) % (end - low)];
		size_t split = low + partition(values + low, end - low, pivot);
		if (split == end) {
			/* The pivot is the largest value, so its copies go to the back. */
			split = pivot == INT64_MIN ? low : low + partition(values + low, end - low, pivot - 1);
			if (rank >= split)
				return;
		}
		*(rank < split ? &end : &low) = split;
	}
}

static struct rank_place rank_place_of(double percent, size_t count)
{
	double position = percent * (double)(count - 1) / 100;
	return (struct rank_place){ (size_t)position, position - floor(position) };
}

int64_t value_at_place(int64_t *values, size_t count, struct rank_place place)
{
	select_rank(values, count, place.rank);
	int64_t below = values[place.rank];
	int64_t above = place.rank + 1 < count ? INT64_MAX : below;
	for (size_t i = place.rank + 1; i < count; i++)
		above = MIN(above, values[i]);
	return below + llround(place.fraction * ((double)above - (double)below));
}

void values_at_places(int64_t *values, size_t count, const struct rank_place *places, size_t place_count,
		      int64_t *results)
{
	size_t low = 0; /* each selection leaves the smaller values before its place, so the next one skips them */
	for (size_t i = 0; i < place_count; i++) {
		struct rank_place place = { places[i].rank - low, places[i].fraction };
		results[i] = count ? value_at_place(values + low, count - low, place) : UNKNOWN;
		low = places[i].rank;
	}
}

struct rank_place *rank_places_of(const double *percents, size_t percent_count, size_t count)
{
	struct rank_place *places = g_new0(struct rank_place, percent_count);
	for (size_t i = 0; count && i < percent_count; i++)
		places[i] = rank_place_of(percents[i], count);
	return places;
}

void exact_percentiles(int64_t *values, size_t count, const double *percents, size_t percent_count, int64_t *results)
{
	g_autofree struct rank_place *places = rank_places_of(percents, percent_count, count);
	values_at_places(values, count, places, percent_count, results);
}

int64_t exact_percentile(int64_t *values, size_t count, double percent)
{
	int64_t result;
	exact_percentiles(values, count, &percent, 1, &result);
	return result;
}
