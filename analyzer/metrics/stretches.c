#include "analyzer/metrics/stretches.h"

static int by_clock_and_start(const void *a_stretch, const void *b_stretch)
{
	const struct time_stretch *a = a_stretch;
	const struct time_stretch *b = b_stretch;
	return compare_i64(a->clock, b->clock) ?: compare_i64(a->start_ns, b->start_ns);
}

int64_t time_covered_ns(GArray *stretches)
{
	g_array_sort(stretches, by_clock_and_start);
	int64_t covered_ns = 0;
	int64_t reached_ns = 0;
	for (guint i = 0; i < stretches->len; i++) {
		const struct time_stretch *stretch = &g_array_index(stretches, struct time_stretch, i);
		bool continues = i > 0 && stretch->clock == stretch[-1].clock;
		int64_t from_ns = continues ? MAX(stretch->start_ns, reached_ns) : stretch->start_ns;
		reached_ns = MAX(from_ns, stretch->end_ns);
		covered_ns = saturating_add(covered_ns, reached_ns - from_ns);
	}
	return stretches->len ? covered_ns : UNKNOWN;
}
