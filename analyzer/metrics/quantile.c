#include "analyzer/metrics/quantile.h"

#include <math.h>

/* Hoare's selection: afterwards nothing before `rank` is larger than the value there, and nothing after it smaller. */
static void select_rank(int64_t *values, ptrdiff_t low, ptrdiff_t high, ptrdiff_t rank)
{
	uint64_t random = 1;
	while (low < high) {
		random = random * 6364136223846793005U + 1442695040888963407U;
		int64_t pivot = values[low + (ptrdiff_t)((random >> 16) % (uint64_t)(high - low + 1))];
		ptrdiff_t left = low;
		ptrdiff_t right = high;
		while (left <= right) {
			while (values[left] < pivot)
				left++;
			while (values[right] > pivot)
				right--;
			if (left <= right) {
				int64_t moved = values[left];
				values[left++] = values[right];
				values[right--] = moved;
			}
		}
		if (right < rank)
			low = left;
		if (rank < left)
			high = right;
	}
}

void exact_percentiles(int64_t *values, size_t count, const double *percents, size_t percent_count, int64_t *results)
{
	size_t low = 0;
	for (size_t i = 0; i < percent_count; i++) {
		if (!count) {
			results[i] = UNKNOWN;
			continue;
		}
		double position = percents[i] * (double)(count - 1) / 100;
		size_t rank = (size_t)position;
		select_rank(values, (ptrdiff_t)low, (ptrdiff_t)count - 1, (ptrdiff_t)rank);
		low = rank;
		int64_t above = rank + 1 < count ? INT64_MAX : values[rank];
		for (size_t j = rank + 1; j < count; j++)
			above = MIN(above, values[j]);
		results[i] = values[rank] + llround((position - (double)rank) * ((double)above - (double)values[rank]));
	}
}

int64_t exact_percentile(int64_t *values, size_t count, double percent)
{
	int64_t result;
	exact_percentiles(values, count, &percent, 1, &result);
	return result;
}
