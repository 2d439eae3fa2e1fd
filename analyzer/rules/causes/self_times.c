#include "analyzer/rules/causes/self_times.h"

void self_time_sums_add(struct self_time_sums *sums, const struct path_times *times)
{
	sums->frame_count += times->frame_count;
	for (size_t i = 0; i < times->time_count; i++)
		activity_sums_add(&sums->sums, times->times[i].activity, times->times[i].time_ns);
}

void self_time_sums_clear(struct self_time_sums *sums)
{
	activity_sums_clear(&sums->sums);
}

struct timed_activity {
	const struct trace_activity *activity;
	int64_t time_ns;
};

static int by_slice(const struct trace_activity *a, const struct trace_activity *b)
{
	return compare_i64(a->thread, b->thread) ?: strcmp(a->slice, b->slice);
}

static int by_slice_then_longest(const void *a_pointer, const void *b_pointer)
{
	const struct timed_activity *a = a_pointer;
	const struct timed_activity *b = b_pointer;
	return by_slice(a->activity, b->activity) ?: compare_i64(b->time_ns, a->time_ns);
}

/* These are waits, and not slices that an app could make shorter. */
static bool is_stand_in(const char *slice)
{
	return strcmp(slice, SLICE_NONE) == 0 || strcmp(slice, SLICE_EARLIER_FRAME) == 0 ||
	       strcmp(slice, SLICE_GPU) == 0;
}

GArray *mean_self_times(const struct self_time_sums *sums, const struct activities *activities)
{
	g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(struct timed_activity));
	for (size_t i = 0; i < activity_sums_count(&sums->sums); i++) {
		const struct activity_time *time = &activity_sums_times(&sums->sums)[i];
		struct timed_activity timed = { activities_at(activities, time->activity), time->time_ns };
		if (!is_stand_in(timed.activity->slice))
			g_array_append_val(sorted, timed);
	}
	g_array_sort(sorted, by_slice_then_longest);
	GArray *means = g_array_new(false, false, sizeof(struct mean_self_time));
	const struct timed_activity *timed = (void *)sorted->data;
	for (guint i = 0; i < sorted->len; i++) {
		const struct trace_activity *activity = timed[i].activity;
		struct mean_self_time added = { activity->thread, activity->slice, activity->example, activity->cause };
		if (i == 0 || by_slice(timed[i - 1].activity, activity) != 0)
			g_array_append_val(means, added);
		struct mean_self_time *mean = &g_array_index(means, struct mean_self_time, means->len - 1);
		*(activity->part == PATH_DELAY ? &mean->delay_ms : &mean->frame_ms) +=
			ns_to_ms(timed[i].time_ns) / (double)sums->frame_count;
	}
	return means;
}
