#include "analyzer/rules/clock/anchors.h"

#include <glib.h>

#define NEAR_ANCHOR_NS (10 * NS_PER_S)

static size_t count_before(int64_t time_ns, enum device_clock clock, const struct anchor *anchors, size_t count)
{
	size_t low = 0;
	while (low < count) {
		size_t middle = low + (count - low) / 2;
		if (anchors[middle].time_ns[clock] < time_ns)
			low = middle + 1;
		else
			count = middle;
	}
	return low;
}

struct conversion convert_time(int64_t time_ns, enum device_clock from, enum device_clock to,
			       const struct anchor *anchors, size_t count)
{
	if (!count)
		return (struct conversion){ time_ns, CONVERSION_NO_ANCHOR };
	size_t before = count_before(time_ns, from, anchors, count);
	const int64_t *earlier = anchors[before ? before - 1 : 0].time_ns;
	const int64_t *later = anchors[MIN(before, count - 1)].time_ns;
	const int64_t *nearest = time_ns - earlier[from] <= later[from] - time_ns ? earlier : later;
	int64_t distance_ns = time_ns - nearest[from];

	struct conversion conversion = { nearest[to] + distance_ns, CONVERSION_EXACT };
	if (distance_ns && ABS((later[to] - later[from]) - (earlier[to] - earlier[from])) > CLOCK_JITTER_NS)
		conversion.doubt = CONVERSION_CLOCKS_MOVED;
	else if (earlier == later && ABS(distance_ns) > NEAR_ANCHOR_NS)
		conversion.doubt = CONVERSION_FAR_ANCHOR;
	return conversion;
}
