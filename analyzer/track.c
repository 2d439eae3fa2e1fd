#include "analyzer/track.h"

void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing)
{
	pack_signed(packed, wrapping_sub(timing->start_ns, *previous_start_ns));
	pack_unsigned(packed, (uint64_t)timing->duration_ns << 1 | timing->is_janky);
	*previous_start_ns = timing->start_ns;
}
