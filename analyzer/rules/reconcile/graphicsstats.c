/*
 * A dump lists one entry per live process, and each of those includes the whole of the day's saved file.
 * So entries of one moment are added, less the file for each but the first.
 */
#include "analyzer/rules/reconcile/gains.h"

enum {
	/* The service reads the clock anew for each live process. */
	SAME_DUMP_MS = 20,
	MAX_LIVE_PROCESSES = 32,
};

static bool is_same_moment(const struct summary_head *a, const struct summary_head *latest)
{
	return is_plausible(a->end_unix_ms) && is_plausible(latest->end_unix_ms) &&
	       latest->end_unix_ms - a->end_unix_ms <= SAME_DUMP_MS;
}

/* Text and --proto can show the same moment. Returns an entry of the file that shows the most frames for it. */
static const struct summary_head *fullest_of_latest(const struct summary_head *heads, size_t count)
{
	const struct summary_head *latest = &heads[count - 1];
	const struct summary_head *fullest = latest;
	int64_t most_frames = -1;
	size_t first = count - 1;
	while (first > 0 && count - first < 4 * (size_t)MAX_LIVE_PROCESSES && is_same_moment(&heads[first - 1], latest))
		first--;
	for (size_t i = count; i-- > first;) {
		int64_t frames = 0;
		for (size_t j = first; j < count; j++)
			frames += heads[j].capture == heads[i].capture ? known_or(heads[j].total_frames, 0) : 0;
		if (frames > most_frames || (frames == most_frames && heads[i].figure_count > fullest->figure_count)) {
			most_frames = frames;
			fullest = &heads[i];
		}
	}
	return fullest;
}

struct live_entries {
	struct profile profiles[MAX_LIVE_PROCESSES];
	size_t count;
	bool starts_agree;
};

static void collect_live_entries(const struct summary_head *heads, const struct summary_head *chosen,
				 const struct reconciler *reconciler, struct live_entries *live)
{
	for (size_t i = (size_t)(chosen - heads); i-- > 0 && is_same_moment(&heads[i], chosen);) {
		if (heads[i].capture != chosen->capture || live->count == MAX_LIVE_PROCESSES)
			continue;
		struct printed_profile entry;
		reconciler->fetch(reconciler->context, heads[i].id, &entry);
		bool is_repeat = false;
		for (size_t known = 0; known < live->count; known++)
			is_repeat |= profile_equal(&live->profiles[known], &entry.profile);
		if (is_repeat)
			continue;
		live->profiles[live->count++] = entry.profile;
		live->starts_agree &= heads[i].start_unix_ms == chosen->start_unix_ms;
	}
}

static const struct summary_head *saved_file_within(const struct summary_head *heads, size_t count, int64_t frames)
{
	for (size_t i = count; i-- > 0;)
		if (heads[i].is_saved_file && heads[i].total_frames <= frames)
			return &heads[i];
	return NULL;
}

static void add_live_entries(const struct summary_head *heads, size_t count, const struct live_entries *live,
			     const struct reconciler *reconciler, struct gain *gain)
{
	struct printed_profile shared = { .profile = live->profiles[0] };
	for (size_t i = 1; i < live->count; i++) {
		profile_add(&gain->added.profile, &live->profiles[i]);
		profile_keep_smaller(&shared.profile, &live->profiles[i]);
	}
	const struct summary_head *file = saved_file_within(heads, count, shared.profile.counters[COUNTER_TOTAL]);
	if (file)
		reconciler->fetch(reconciler->context, file->id, &shared);
	else if (shared.profile.counters[COUNTER_TOTAL] > 0)
		gain->doubts |= DOUBT_SHARED_FILE;
	/* Equal starts almost surely mean that a file is included. Its size is then at most the smallest entry's. */
	for (size_t i = 1; i < live->count && (file || live->starts_agree); i++)
		profile_subtract(&gain->added.profile, &shared.profile);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		gain->added.percentiles_ms[i] = UNKNOWN;
}

/* Returns how many entries remain. */
static size_t drop_cut_entries(struct summary_head *heads, size_t count, const struct reconciler *reconciler)
{
	int64_t most_figures = most_figures_among(heads, count);
	size_t whole = 0;
	for (size_t i = 0; i < count; i++)
		if (!summary_is_cut(&heads[i], most_figures, reconciler))
			heads[whole++] = heads[i];
	return whole;
}

void reconcile_graphicsstats(struct summary_head *heads, size_t count, const struct reconciler *reconciler)
{
	count = drop_cut_entries(heads, count, reconciler);
	struct gain gain = {
		.head = fullest_of_latest(heads, count),
		.span_ns = UNKNOWN,
		.dumps = (int64_t)count,
		.starts_period = true,
	};
	reconciler->fetch(reconciler->context, gain.head->id, &gain.added);

	g_autofree struct live_entries *live = g_new(struct live_entries, 1);
	live->profiles[0] = gain.added.profile;
	live->count = 1;
	live->starts_agree = true;
	collect_live_entries(heads, gain.head, reconciler, live);
	if (live->count > 1)
		add_live_entries(heads, count, live, reconciler, &gain);

	for (size_t i = 0; i < count; i++)
		if (heads[i].total_frames > gain.added.profile.counters[COUNTER_TOTAL])
			gain.doubts |= DOUBT_TOTAL_FELL;
	reconciler->take(reconciler->context, &gain);
}
