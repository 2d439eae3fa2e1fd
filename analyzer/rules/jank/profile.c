#include "analyzer/rules/jank/profile.h"

#include "analyzer/base/pack.h"

const struct counter_info counter_infos[COUNTER_COUNT] = {
	[COUNTER_TOTAL] = { "total_frames", "Total frames rendered", "frames", false },
	[COUNTER_JANKY] = { "janky_frames", "Janky frames", "janky frames", false },
	[COUNTER_JANKY_LEGACY] = { "janky_frames_legacy", "Janky frames (legacy)", "janky frames (legacy)", false },
	[COUNTER_MISSED_VSYNC] = { "missed_vsync", "Number Missed Vsync", "missed vsync", true },
	/* From Android 9 this counts frames that were on time in a full queue, so it explains no jank. */
	[COUNTER_HIGH_INPUT_LATENCY] = { "high_input_latency", "Number High input latency", "high input latency",
					 false },
	[COUNTER_SLOW_UI_THREAD] = { "slow_ui_thread", "Number Slow UI thread", "slow UI thread", true },
	[COUNTER_SLOW_BITMAP_UPLOAD] = { "slow_bitmap_upload", "Number Slow bitmap uploads", "slow bitmap upload",
					 true },
	[COUNTER_SLOW_ISSUE_DRAW] = { "slow_issue_draw", "Number Slow issue draw commands", "slow issue draw", true },
	[COUNTER_MISSED_DEADLINE] = { "missed_deadline", "Number Frame deadline missed", "missed deadline", false },
	[COUNTER_MISSED_DEADLINE_LEGACY] = { "missed_deadline_legacy", "Number Frame deadline missed (legacy)",
					     "missed deadline (legacy)", false },
};

const struct percentile_info percentile_infos[PERCENTILE_COUNT] = {
	{ 50, "p50_ms", "50th percentile" },
	{ 90, "p90_ms", "90th percentile" },
	{ 95, "p95_ms", "95th percentile" },
	{ 99, "p99_ms", "99th percentile" },
};

void profile_init(struct profile *profile)
{
	memset(profile, 0, sizeof *profile);
	for (int i = 0; i < COUNTER_COUNT; i++)
		profile->counters[i] = UNKNOWN;
}

static void counter_add(int64_t *sum, int64_t count)
{
	if (is_known(count))
		*sum = known_or(*sum, 0) + count;
}

void profile_set_timeline(struct profile *profile, enum timeline_counter counter, int64_t count)
{
	if (!profile->has_timeline && !is_known(count))
		return;
	for (int i = 0; !profile->has_timeline && i < TIMELINE_COUNTER_COUNT; i++)
		profile->timeline[i] = UNKNOWN;
	profile->has_timeline = true;
	profile->timeline[counter] = count;
}

static void timeline_add(struct profile *sum, enum timeline_counter counter, int64_t count)
{
	if (is_known(count))
		profile_set_timeline(sum, counter, known_or(profile_timeline(sum, counter), 0) + count);
}

void profile_add(struct profile *sum, const struct profile *other)
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		counter_add(&sum->counters[i], other->counters[i]);
	for (enum timeline_counter i = 0; other->has_timeline && i < TIMELINE_COUNTER_COUNT; i++)
		timeline_add(sum, i, other->timeline[i]);
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		if (!other->histograms[kind].known)
			continue;
		sum->histograms[kind].known = true;
		for (int bucket = 0; bucket < bucket_scales[kind].count; bucket++)
			sum->histograms[kind].frames[bucket] += other->histograms[kind].frames[bucket];
	}
}

static inline void combine_known(struct profile *profile, const struct profile *other,
				 int64_t (*combine)(int64_t, int64_t))
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		if (is_known(profile->counters[i]) && is_known(other->counters[i]))
			profile->counters[i] = combine(profile->counters[i], other->counters[i]);
	for (int i = 0; profile->has_timeline && other->has_timeline && i < TIMELINE_COUNTER_COUNT; i++)
		if (is_known(profile->timeline[i]) && is_known(other->timeline[i]))
			profile->timeline[i] = combine(profile->timeline[i], other->timeline[i]);
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		int64_t *frames = profile->histograms[kind].frames;
		for (int bucket = 0; other->histograms[kind].known && bucket < bucket_scales[kind].count; bucket++)
			frames[bucket] = combine(frames[bucket], other->histograms[kind].frames[bucket]);
	}
}

static int64_t gain(int64_t later, int64_t earlier)
{
	return MAX(later - earlier, 0);
}

static int64_t smaller(int64_t a, int64_t b)
{
	return MIN(a, b);
}

void profile_subtract(struct profile *profile, const struct profile *earlier)
{
	combine_known(profile, earlier, gain);
}

void profile_keep_smaller(struct profile *profile, const struct profile *other)
{
	combine_known(profile, other, smaller);
}

bool profile_equal(const struct profile *a, const struct profile *b)
{
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		const struct histogram *x = &a->histograms[kind];
		const struct histogram *y = &b->histograms[kind];
		if (x->known != y->known || memcmp(x->frames, y->frames, sizeof x->frames) != 0)
			return false;
	}
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		if (profile_timeline(a, i) != profile_timeline(b, i))
			return false;
	return memcmp(a->counters, b->counters, sizeof a->counters) == 0;
}

enum counter profile_commonest_cause(const struct profile *profile)
{
	enum counter commonest = COUNTER_COUNT;
	int64_t highest = 0;
	for (enum counter i = 0; i < COUNTER_COUNT; i++) {
		if (counter_infos[i].is_cause && profile->counters[i] > highest) {
			commonest = i;
			highest = profile->counters[i];
		}
	}
	return commonest;
}

enum timeline_counter profile_commonest_timeline_cause(const struct profile *profile)
{
	enum timeline_counter commonest = TIMELINE_COUNTER_COUNT;
	int64_t highest = 0;
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++) {
		if (timeline_infos[i].blame != BLAME_NONE && profile_timeline(profile, i) > highest) {
			commonest = i;
			highest = profile->timeline[i];
		}
	}
	return commonest;
}

int64_t profile_most_explained(const struct profile *profile)
{
	const int64_t *counters = profile->counters;
	int64_t sum = UNKNOWN;
	for (enum counter i = 0; i < COUNTER_COUNT; i++)
		if (counter_infos[i].is_cause && is_known(counters[i]))
			sum = known_or(sum, 0) + counters[i];
	if (!is_known(sum) || !is_known(counters[COUNTER_JANKY]))
		return UNKNOWN;
	/* A sum of releases with and without deadlines can have more frames of one cause than missed deadlines. */
	enum counter commonest = profile_commonest_cause(profile);
	int64_t late = known_or(counters[COUNTER_MISSED_DEADLINE], sum);
	int64_t most = commonest == COUNTER_COUNT || counters[commonest] > late ? sum : MIN(sum, late);
	return MIN(most, counters[COUNTER_JANKY]);
}

bool profile_causes_explain_few(const struct profile *profile)
{
	int64_t explained = profile_most_explained(profile);
	return is_known(explained) && 2 * explained < profile->counters[COUNTER_JANKY];
}

const char *profile_commonest_cause_title(const struct profile *profile)
{
	if (profile_causes_explain_few(profile))
		return "mostly unexplained";
	enum counter cause = profile_commonest_cause(profile);
	enum timeline_counter timeline_cause = profile_commonest_timeline_cause(profile);
	if (cause != COUNTER_COUNT)
		return counter_infos[cause].title;
	return timeline_cause != TIMELINE_COUNTER_COUNT ? timeline_infos[timeline_cause].title : NULL;
}

static void pack_count(GString *packed, int64_t count)
{
	pack_unsigned(packed, (uint64_t)known_or(count, -1) + 1);
}

/* The limit keeps sums of a damaged cache from overflowing. */
static int64_t unpack_frames(struct span *packed)
{
	uint64_t frames = unpack_unsigned(packed);
	return (int64_t)MIN(frames, 2 * (uint64_t)MAX_DEVICE_COUNT);
}

static int64_t unpack_count(struct span *packed)
{
	int64_t stored = unpack_frames(packed);
	return stored ? stored - 1 : UNKNOWN;
}

/* Packs the counters; for each histogram a flag, (count, bucket) pairs and a 0; then a flag and the timeline. */
void profile_pack(const struct profile *profile, GString *packed)
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		pack_count(packed, profile->counters[i]);
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		const struct histogram *histogram = &profile->histograms[kind];
		pack_unsigned(packed, histogram->known);
		for (int bucket = 0; histogram->known && bucket < bucket_scales[kind].count; bucket++) {
			if (histogram->frames[bucket]) {
				pack_unsigned(packed, (uint64_t)histogram->frames[bucket]);
				pack_unsigned(packed, (uint64_t)bucket);
			}
		}
		pack_unsigned(packed, 0);
	}
	pack_unsigned(packed, profile->has_timeline);
	for (int i = 0; profile->has_timeline && i < TIMELINE_COUNTER_COUNT; i++)
		pack_count(packed, profile->timeline[i]);
}

struct span profile_add_packed(struct profile *sum, struct span packed)
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		counter_add(&sum->counters[i], unpack_count(&packed));
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		struct histogram *histogram = &sum->histograms[kind];
		histogram->known |= unpack_unsigned(&packed) != 0;
		for (int64_t frames; (frames = unpack_frames(&packed));) {
			uint64_t bucket = unpack_unsigned(&packed);
			histogram->frames[MIN(bucket, (uint64_t)bucket_scales[kind].count - 1)] += frames;
		}
	}
	bool has_timeline = unpack_unsigned(&packed);
	for (enum timeline_counter i = 0; has_timeline && i < TIMELINE_COUNTER_COUNT; i++)
		timeline_add(sum, i, unpack_count(&packed));
	return packed;
}
