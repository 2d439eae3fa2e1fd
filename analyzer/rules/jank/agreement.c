#include "analyzer/rules/jank/agreement.h"

#include "analyzer/base/phrase.h"
#include "analyzer/model/kinds/framestats.h"
#include "analyzer/rules/jank/device_math.h"

enum {
	DOUBLING_EVIDENCE = 8, /* even buckets, or rows, before chance is an unlikely explanation */
	GPU_SAMPLES_ACROSS_RESET = 3,
};

void printed_profile_init(struct printed_profile *printed)
{
	profile_init(&printed->profile);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		printed->percentiles_ms[i] = UNKNOWN;
}

struct model_range printed_profile_models(const struct printed_profile *printed)
{
	const struct profile *profile = &printed->profile;
	bool has_histogram = profile->histograms[HISTOGRAM_FRAME].known;
	if (is_known(profile->counters[COUNTER_JANKY_LEGACY]))
		return (struct model_range){ MODEL_ANDROID_12, MODEL_ANDROID_16 };
	if (profile->histograms[HISTOGRAM_GPU].known)
		return (struct model_range){ MODEL_ANDROID_11, MODEL_ANDROID_11 };
	if (is_known(profile->counters[COUNTER_MISSED_DEADLINE]))
		return (struct model_range){ MODEL_ANDROID_9, has_histogram ? MODEL_ANDROID_10 : MODEL_ANDROID_11 };
	if (has_histogram)
		return (struct model_range){ MODEL_ANDROID_7, MODEL_ANDROID_8 };
	if (is_known(printed->percentiles_ms[PERCENTILE_50]))
		return (struct model_range){ MODEL_ANDROID_7, MODEL_ANDROID_11 };
	if (is_known(printed->percentiles_ms[PERCENTILE_90]))
		return (struct model_range){ MODEL_ANDROID_6, MODEL_ANDROID_6 };
	return ANY_MODEL;
}

static bool histogram_differs(const struct profile *replay, const struct profile *printed, enum histogram_kind kind)
{
	const struct histogram *wanted = &printed->histograms[kind];
	return wanted->known && memcmp(replay->histograms[kind].frames, wanted->frames, sizeof wanted->frames) != 0;
}

unsigned replay_differences(const struct profile *replay, enum jank_model model, const struct printed_profile *printed)
{
	unsigned differences = 0;
	for (unsigned i = 0; i < COUNTER_COUNT; i++)
		if (is_known(printed->profile.counters[i]) && replay->counters[i] != printed->profile.counters[i])
			differences |= 1U << i;
	if (histogram_differs(replay, &printed->profile, HISTOGRAM_FRAME))
		differences |= DIFFERS_HISTOGRAM;
	if (histogram_differs(replay, &printed->profile, HISTOGRAM_GPU))
		differences |= DIFFERS_GPU_HISTOGRAM;
	for (int i = 0; i < PERCENTILE_COUNT && !printed->profile.histograms[HISTOGRAM_FRAME].known; i++) {
		int64_t replayed_ms = device_percentile_ms(replay, HISTOGRAM_FRAME, model, percentile_infos[i].percent);
		if (is_known(printed->percentiles_ms[i]) && replayed_ms != printed->percentiles_ms[i])
			differences |= DIFFERS_HISTOGRAM;
	}
	return differences;
}

const char *replay_verdict_name(enum replay_verdict verdict)
{
	static const char *const names[VERDICT_COUNT] = { "match", "partial", "differs", "unchecked" };
	return names[verdict];
}

bool summary_looks_doubled(const struct printed_profile *printed)
{
	const struct histogram *histograms = printed->profile.histograms;
	int filled_buckets = 0;
	for (int bucket = 0; bucket < MAX_BUCKET_COUNT; bucket++) {
		if (histograms[HISTOGRAM_FRAME].frames[bucket] % 2 || histograms[HISTOGRAM_GPU].frames[bucket] % 2)
			return false;
		filled_buckets += histograms[HISTOGRAM_FRAME].frames[bucket] > 0;
	}
	return filled_buckets >= DOUBLING_EVIDENCE && printed_profile_models(printed).oldest >= MODEL_ANDROID_12;
}

bool total_looks_doubled(int64_t printed_frames, int64_t counted_rows)
{
	return counted_rows >= DOUBLING_EVIDENCE && printed_frames == 2 * counted_rows;
}

static int64_t replayed_frames(const struct replay_case *replay_case)
{
	return replay_case->replay->counters[COUNTER_TOTAL];
}

static int64_t printed_frames(const struct replay_case *replay_case)
{
	return replay_case->printed->profile.counters[COUNTER_TOTAL];
}

static bool is_doubled(const struct replay_case *replay_case)
{
	return replay_case->plan->model >= MODEL_ANDROID_12 &&
	       total_looks_doubled(printed_frames(replay_case), replayed_frames(replay_case)) &&
	       (!replay_case->ring_was_full || summary_looks_doubled(replay_case->printed));
}

enum replay_verdict replay_verdict_of(const struct replay_case *replay_case)
{
	if (!replay_case->printed)
		return VERDICT_UNCHECKED;
	if (replayed_frames(replay_case) < printed_frames(replay_case) && !is_doubled(replay_case))
		return VERDICT_PARTIAL;
	return replay_differences(replay_case->replay, replay_case->plan->model, replay_case->printed) ? VERDICT_DIFFERS
												       : VERDICT_MATCH;
}

static char *partial_reason(const struct replay_case *replay_case)
{
	int64_t missing = printed_frames(replay_case) - replayed_frames(replay_case);
	int64_t between_polls = MIN(replay_case->lost_frames, missing);
	struct phrase frames = phrase_plural(missing, "frame");
	if (between_polls == missing)
		return g_strdup_printf("%s fell between two polls", frames.text);
	if (between_polls > 0)
		return g_strdup_printf("no rows for %s, of which %s fell between two polls", frames.text,
				       phrase_count(between_polls).text);
	if (replay_case->ring_was_full)
		return g_strdup_printf("no rows for %s: a dump keeps only the latest %d", frames.text,
				       FRAMESTATS_RING_SIZE);
	if (replay_case->is_process)
		return g_strdup_printf("no rows for %s: the process also counts closed windows and earlier runs",
				       frames.text);
	return g_strdup_printf("no rows for %s, as happens when a frame is in flight during a reset or a dump",
			       frames.text);
}

static const char *likely_cause(const struct replay_case *replay_case, unsigned differences)
{
	enum jank_model model = replay_case->plan->model;
	unsigned state_dependent = 1 << COUNTER_HIGH_INPUT_LATENCY | 1 << COUNTER_MISSED_DEADLINE_LEGACY;
	if (model_rule(model) == RULE_OVER_INTERVAL)
		state_dependent = ~(unsigned)(DIFFERS_WITHOUT_STATE | DIFFERS_GPU_HISTOGRAM);
	int64_t extra_gpu_samples = histogram_sum(&replay_case->printed->profile.histograms[HISTOGRAM_GPU]) -
				    histogram_sum(&replay_case->replay->histograms[HISTOGRAM_GPU]);
	bool follows_reset =
		model == MODEL_ANDROID_11 && extra_gpu_samples > 0 && extra_gpu_samples <= GPU_SAMPLES_ACROSS_RESET;

	if (follows_reset && !(differences & DIFFERS_WITHOUT_STATE))
		return "Android 11 carries up to 3 GPU samples and its swap deadline across a reset";
	if (model >= MODEL_ANDROID_9 && !(differences & ~state_dependent))
		return "this depends on frames drawn before the first row, and on the refresh rate when the window was "
		       "created";
	if (model < MODEL_ANDROID_12 && (differences & DIFFERS_WITHOUT_STATE) &&
	    replay_case->plan->interval_from != PROVENANCE_GIVEN)
		return "the refresh rate or the dequeue forgiveness may be wrong; try --refresh-hz and "
		       "--dequeue-forgiveness-ns";
	return "no known behaviour of this Android version explains it; the vendor may have changed the rules, or the "
	       "file was edited";
}

static char *difference_reason(const struct replay_case *replay_case)
{
	if (is_doubled(replay_case))
		return g_strdup("every frame was counted twice by the device, so the replay has the true figures; "
				"--reported-twice reproduces the device's");
	if (replayed_frames(replay_case) > printed_frames(replay_case))
		return g_strdup_printf(
			"%s more than the device counted: %s",
			phrase_plural(replayed_frames(replay_case) - printed_frames(replay_case), "row").text,
			replay_case->is_process ? "a process's counters restart at midnight and at any window's reset"
						: "frames ended while the dump was being written");

	unsigned differences = replay_differences(replay_case->replay, replay_case->plan->model, replay_case->printed);
	GString *reason = g_string_new(NULL);
	for (unsigned i = 0; i < COUNTER_COUNT; i++)
		if (differences & 1U << i)
			g_string_append_printf(reason, "%s%s %s against the device's %s", reason->len ? ", " : "",
					       counter_infos[i].title,
					       phrase_count(replay_case->replay->counters[i]).text,
					       phrase_count(replay_case->printed->profile.counters[i]).text);
	if (differences & DIFFERS_HISTOGRAM)
		g_string_append_printf(reason, "%sframe times differ", reason->len ? ", " : "");
	if (differences & DIFFERS_GPU_HISTOGRAM)
		g_string_append_printf(reason, "%sGPU times differ", reason->len ? ", " : "");
	g_string_append_printf(reason, ": %s", likely_cause(replay_case, differences));
	return g_string_free(reason, false);
}

char *replay_reason(const struct replay_case *replay_case, enum replay_verdict verdict)
{
	switch (verdict) {
	case VERDICT_MATCH:
		return g_strdup("every printed figure is reproduced");
	case VERDICT_PARTIAL:
		return partial_reason(replay_case);
	case VERDICT_DIFFERS:
		return difference_reason(replay_case);
	default:
		return g_strdup("the dump has no counters of this window alone");
	}
}
