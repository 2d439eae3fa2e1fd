#include "analyzer/track.h"

#include "analyzer/base/pack.h"

void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing)
{
	pack_signed(packed, wrapping_sub(timing->start_ns, *previous_start_ns));
	pack_unsigned(packed, (uint64_t)timing->duration_ns << 1 | timing->is_janky);
	*previous_start_ns = timing->start_ns;
}

bool timings_next(struct span *packed, struct timing *timing)
{
	if (!packed->size)
		return false;
	timing->start_ns = wrapping_add(timing->start_ns, unpack_signed(packed));
	uint64_t duration_and_jank = unpack_unsigned(packed);
	timing->duration_ns = (int64_t)(duration_and_jank >> 1);
	timing->is_janky = duration_and_jank & 1;
	return true;
}
