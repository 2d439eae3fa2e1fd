#include "analyzer/results/gate/shared_frames.h"

#include "analyzer/store/summary_cache.h"

/* A range of a counting period, and where its dump is kept. */
struct stored_range {
	struct counted_range range;
	struct store *store;
};

static int by_period_and_total(const void *a_range, const void *b_range)
{
	const struct counted_range *a = &((const struct stored_range *)a_range)->range;
	const struct counted_range *b = &((const struct stored_range *)b_range)->range;
	return compare_i64(a->period, b->period) ?: compare_i64(a->total_after, b->total_after);
}

static GArray *ranges_of(const struct observation *observations, size_t count)
{
	GArray *all = g_array_new(false, false, sizeof(struct stored_range));
	for (const struct observation *observation = observations; observation < observations + count; observation++) {
		const GArray *ranges = observation->app->counters.ranges;
		for (guint r = 0; r < ranges->len; r++) {
			struct stored_range range = { g_array_index(ranges, struct counted_range, r),
						      observation->report->catalog->store };
			g_array_append_val(all, range);
		}
	}
	g_array_sort(all, by_period_and_total);
	return all;
}

/* Whether no count fell between the two. Different phones can share a period's id, above all in graphicsstats. */
static bool goes_on_from(const struct stored_range *later, const struct stored_range *earlier)
{
	struct printed_summary before;
	struct printed_summary after;
	store_fetch_summary(earlier->store, earlier->range.summary_id, &before);
	store_fetch_summary(later->store, later->range.summary_id, &after);
	struct profile smaller = before.printed.profile;
	profile_keep_smaller(&smaller, &after.printed.profile);
	return profile_equal(&smaller, &before.printed.profile);
}

static int64_t count_shared_by_counters(const GArray *ones, const GArray *others)
{
	int64_t shared = 0;
	for (guint i = 0, j = 0; i < ones->len && j < others->len;) {
		const struct stored_range *a = &g_array_index(ones, struct stored_range, i);
		const struct stored_range *b = &g_array_index(others, struct stored_range, j);
		bool is_a_earlier = by_period_and_total(a, b) <= 0;
		int64_t overlap = MIN(a->range.total_after, b->range.total_after) -
				  MAX(a->range.total_before, b->range.total_before);
		if (a->range.period == b->range.period && overlap > 0 &&
		    (is_a_earlier ? goes_on_from(b, a) : goes_on_from(a, b)))
			shared = saturating_add(shared, overlap);
		i += is_a_earlier;
		j += !is_a_earlier;
	}
	return shared;
}

static int by_start_and_duration(const void *a_timing, const void *b_timing)
{
	const struct timing *a = a_timing;
	const struct timing *b = b_timing;
	return compare_i64(a->start_ns, b->start_ns) ?: compare_i64(a->duration_ns, b->duration_ns);
}

/* Of struct timing, in order: the rows that have a time, of the entries that have no counters. */
static GArray *timings_of(const struct observation *observations, size_t count)
{
	GArray *all = g_array_new(false, false, sizeof(struct timing));
	for (size_t i = 0; i < count; i++) {
		const struct app *app = observations[i].app;
		for (guint s = 0; app->basis == BASIS_FRAMES && s < app->rows.segments->len; s++) {
			struct span packed = segment_timings(&g_array_index(app->rows.segments, struct row_segment, s));
			for (struct timing timing = { 0 }; timings_next(&packed, &timing);)
				if (timing.start_ns)
					g_array_append_val(all, timing);
		}
	}
	g_array_sort(all, by_start_and_duration);
	return all;
}

/* Rows that start and last alike to the nanosecond are one frame. */
static int64_t count_shared_by_rows(const GArray *ones, const GArray *others)
{
	int64_t shared = 0;
	for (guint i = 0, j = 0; i < ones->len && j < others->len;) {
		int order = by_start_and_duration(&g_array_index(ones, struct timing, i),
						  &g_array_index(others, struct timing, j));
		shared += order == 0;
		i += order <= 0;
		j += order >= 0;
	}
	return shared;
}

struct frame_set frame_set_of(const struct observation *observations, size_t count)
{
	return (struct frame_set){ ranges_of(observations, count), timings_of(observations, count) };
}

void frame_set_clear(struct frame_set *set)
{
	g_clear_pointer(&set->ranges, g_array_unref);
	g_clear_pointer(&set->timings, g_array_unref);
}

int64_t count_frames_in_both(const struct frame_set *one, const struct frame_set *other)
{
	return saturating_add(count_shared_by_counters(one->ranges, other->ranges),
			      count_shared_by_rows(one->timings, other->timings));
}

int64_t count_shared_frames(const GArray *one, const GArray *other)
{
	AUTO_CLEAR(frame_set) ones = frame_set_of((void *)one->data, one->len);
	AUTO_CLEAR(frame_set) others = frame_set_of((void *)other->data, other->len);
	return count_frames_in_both(&ones, &others);
}
