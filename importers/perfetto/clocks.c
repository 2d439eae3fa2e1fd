#include "importers/perfetto/clocks.h"

#include "analyzer/base/array.h"
#include "analyzer/rules/clock/anchors.h"

enum {
	MAX_SNAPSHOTS = 65536 /* a week's, at the usual rate; later times use the last that was kept */
};

struct snapshot {
	int64_t times_ns[TRACE_CLOCK_COUNT];
};

struct trace_clocks {
	GArray *snapshots;
};

struct trace_clocks *trace_clocks_new(void)
{
	struct trace_clocks *clocks = g_new(struct trace_clocks, 1);
	clocks->snapshots = g_array_new(false, false, sizeof(struct snapshot));
	return clocks;
}

void trace_clocks_free(struct trace_clocks *clocks)
{
	g_array_unref(clocks->snapshots);
	g_free(clocks);
}

void trace_clocks_add(struct trace_clocks *clocks, const Trace__ClockSnapshot *snapshot)
{
	struct snapshot kept;
	for (int clock = 0; clock < TRACE_CLOCK_COUNT; clock++)
		kept.times_ns[clock] = UNKNOWN;
	for (size_t i = 0; i < snapshot->n_readings; i++) {
		const Trace__ClockReading *reading = snapshot->readings[i];
		if (reading->clock_id < TRACE_CLOCK_COUNT && reading->has_time_ns && reading->time_ns < PLAUSIBLE_LIMIT)
			kept.times_ns[reading->clock_id] = (int64_t)reading->time_ns;
	}
	if (is_known(kept.times_ns[TRACE_CLOCK_MONOTONIC]) && is_known(kept.times_ns[TRACE_CLOCK_BOOT]) &&
	    clocks->snapshots->len < MAX_SNAPSHOTS)
		g_array_append_val(clocks->snapshots, kept);
}

static struct anchor anchor_at(const GArray *snapshots, guint index)
{
	const int64_t *times_ns = g_array_index(snapshots, struct snapshot, index).times_ns;
	return (struct anchor){ { times_ns[TRACE_CLOCK_MONOTONIC], times_ns[TRACE_CLOCK_BOOT], UNKNOWN } };
}

static bool sleeps_after(const GArray *snapshots, guint index)
{
	struct anchor before = anchor_at(snapshots, index);
	struct anchor after = anchor_at(snapshots, index + 1);
	return anchor_slept_ns(&after) - anchor_slept_ns(&before) > CLOCK_JITTER_NS;
}

void trace_clocks_finish(struct trace_clocks *clocks, struct sink *sink)
{
	GArray *snapshots = clocks->snapshots;
	SORT_BY(snapshots, struct snapshot, times_ns[TRACE_CLOCK_BOOT]);
	for (guint i = 0; i < snapshots->len; i++) {
		if (i && i + 1 < snapshots->len && !sleeps_after(snapshots, i - 1) && !sleeps_after(snapshots, i))
			continue;
		struct anchor anchor = anchor_at(snapshots, i);
		/* A file's anchors are kept by their lines. A trace has none, so its anchors count down from 0. */
		sink_put(sink, &(struct clock_anchor){ -(int64_t)i, anchor.time_ns[MONOTONIC_CLOCK] / NS_PER_MS,
						       anchor.time_ns[BOOT_CLOCK] / NS_PER_MS });
	}
}

int64_t trace_clocks_offset_ns(const struct trace_clocks *clocks, uint32_t from, enum trace_clock to, int64_t time_ns)
{
	const struct snapshot *snapshots = (void *)clocks->snapshots->data;
	if (from == to || from >= TRACE_CLOCK_COUNT || !clocks->snapshots->len)
		return 0;
	guint low = 0;
	for (guint high = clocks->snapshots->len - 1; low < high;) {
		guint middle = (low + high + 1) / 2;
		if (snapshots[middle].times_ns[from] <= time_ns)
			low = middle;
		else
			high = middle - 1;
	}
	const int64_t *times_ns = snapshots[low].times_ns;
	return is_known(times_ns[from]) ? times_ns[to] - times_ns[from] : 0;
}
