#include "analyzer/results/gate/grown_slices.h"

#include "analyzer/results/frames/why.h"
#include "analyzer/results/gate/subjects.h"

#include <math.h>

/* Less than these is within what two runs of one build differ by. */
#define LEAST_GROWTH_MS 0.1
#define LEAST_GROWTH_SHARE 0.1

/*
 * A benchmark's results name no app, and its traces hold every app that drew. The one under test has about as many
 * frames as the results, or where those have none, the most.
 */
static const struct app *traced_entry_for(const struct observation *whole, const char *package)
{
	const struct app *app = whole->app;
	const GPtrArray *apps = whole->report->apps;
	const struct app *best = app->why ? app : NULL;
	int64_t wanted_frames = app_frames(app) ?: PLAUSIBLE_LIMIT;
	for (guint i = 0; !app->why && i < apps->len; i++) {
		const struct app *other = apps->pdata[i];
		if (!other->why || !apps_are_of_one_test(app, other) ||
		    (package ? g_strcmp0(package, other->key.labels.values[LABEL_PACKAGE]) != 0
			     : !other->why->is_drawn))
			continue;
		if (!best || ABS(app_frames(other) - wanted_frames) < ABS(app_frames(best) - wanted_frames))
			best = other;
	}
	return best;
}

static int by_slice(const void *a_pointer, const void *b_pointer)
{
	const struct mean_self_time *a = a_pointer;
	const struct mean_self_time *b = b_pointer;
	return compare_i64(a->thread, b->thread) ?: strcmp(a->name, b->name);
}

static double growth_ms(const struct slice_growth *slice)
{
	return slice->self_ms[CANDIDATE] - slice->self_ms[BASELINE];
}

static int by_growth(const void *a, const void *b)
{
	return (growth_ms(b) > growth_ms(a)) - (growth_ms(b) < growth_ms(a));
}

static struct slice_growth growth_of(const struct mean_self_time *after, GArray *baseline)
{
	static const struct mean_self_time absent;
	guint at;
	const struct mean_self_time *before = g_array_binary_search(baseline, after, by_slice, &at)
						      ? &g_array_index(baseline, struct mean_self_time, at)
						      : &absent;
	/* What else delays a frame is an earlier frame, whose slices count there. */
	if (after->thread == MAIN_THREAD && after->frame_ms == 0 && before->frame_ms == 0)
		return (struct slice_growth){ after->name, after->thread, true, { before->delay_ms, after->delay_ms } };
	return (struct slice_growth){ after->name, after->thread, false, { before->frame_ms, after->frame_ms } };
}

struct grown_slices grown_slices_of(struct member *const members[ROLE_COUNT])
{
	struct grown_slices grown = { 0 };
	const char *package = members[BASELINE]->key.labels.values[LABEL_PACKAGE];
	const struct app *before =
		members[CANDIDATE] ? traced_entry_for(member_whole(members[BASELINE]), package) : NULL;
	if (!before || !before->why->self_times.frame_count)
		return grown;
	package = members[CANDIDATE]->key.labels.values[LABEL_PACKAGE] ?: before->key.labels.values[LABEL_PACKAGE];
	const struct app *after = traced_entry_for(member_whole(members[CANDIDATE]), package);
	if (!after || (before->why->blind_spots | after->why->blind_spots) & BLIND_NO_SLICES)
		return grown;
	g_autoptr(GArray) baseline = mean_self_times(&before->why->self_times, before->why->activities);
	g_autoptr(GArray) candidate = mean_self_times(&after->why->self_times, after->why->activities);
	g_autoptr(GArray) slices = g_array_new(false, false, sizeof(struct slice_growth));
	for (guint i = 0; i < candidate->len; i++) {
		struct slice_growth slice = growth_of(&g_array_index(candidate, struct mean_self_time, i), baseline);
		if (growth_ms(&slice) >= fmax(LEAST_GROWTH_MS, LEAST_GROWTH_SHARE * slice.self_ms[BASELINE]))
			g_array_append_val(slices, slice);
	}
	g_array_sort(slices, by_growth);
	for (; grown.count < MIN(slices->len, MAX_GROWN_SLICES); grown.count++)
		grown.slices[grown.count] = g_array_index(slices, struct slice_growth, grown.count);
	return grown;
}
