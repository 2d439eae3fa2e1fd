#include "analyzer/rules/diagnosis/rules.h"

enum {
	SLOWEST_DISPLAY_HZ = 48,
	ASSUMED_DISPLAY_HZ = 60,
	SMOOTH_PCT = 1,
	MIN_SLOW_FRAMES = 3,
	SMOOTH_PCT_OF_FEW = 5, /* one or two slow frames reach 1% in any short capture */
	FRAMES_PER_HITCH = 1000,
};

/* A question that a finding answers. Each gets one answer at most. */
enum question {
	WHAT_PACE,
	WHEN,
	WHY,
	WHY_LONGEST,
	WHAT_COUNTERS_SAY,
	WHAT_FROZE,
	IS_ALL_WELL,
};

/* The first three that fit are the diagnosis. */
static const struct {
	const char *key;
	enum question question;
	diagnosis_rule *fits;
} rules[] = {
	{ "frame-rate-cap", WHAT_PACE, frame_rate_cap },
	{ "full-buffer-queue", WHAT_PACE, full_buffer_queue },
	{ "low-frame-rate", WHAT_PACE, low_frame_rate },
	{ "only-at-start", WHEN, only_at_start },
	{ "slowing-down", WHEN, slowing_down },
	{ "regular-period", WHEN, regular_period },
	{ "short-of-cpu", WHY, short_of_cpu },
	{ "dominant-stage", WHY, dominant_stage },
	{ "causes-explain-few", WHAT_COUNTERS_SAY, causes_explain_few },
	{ "dominant-cause", WHY, dominant_cause },
	{ "dominant-cause", WHY, dominant_compositor_cause },
	{ "long-intervals", WHY, long_intervals },
	{ "no-clear-cause", WHY, no_clear_cause },
	{ "longest-frames", WHY_LONGEST, longest_frames },
	{ "too-few-frames", WHY, too_few_frames },
	{ "frozen-frames", WHAT_FROZE, frozen_frames },
	{ "smooth", IS_ALL_WELL, smooth },
};

/* An app that draws on every second refresh makes a display of 60 Hz look like one of 30. */
int64_t symptoms_refresh_ns(const struct symptoms *symptoms)
{
	bool is_believed = symptoms->refresh_hz >= (symptoms->is_refresh_inferred ? SLOWEST_DISPLAY_HZ : 1);
	return NS_PER_S / (is_believed ? symptoms->refresh_hz : ASSUMED_DISPLAY_HZ);
}

static struct examination examine(const struct symptoms *symptoms)
{
	const struct profile *profile = symptoms->profile;
	enum histogram_kind kind = profile_histogram_kind(profile);
	const struct histogram *durations = &profile->histograms[kind];
	struct examination exam = {
		.symptoms = symptoms,
		.counters = profile->counters,
		.has_intervals = source_infos[symptoms->source].has_present_intervals,
		.refresh_ns = symptoms_refresh_ns(symptoms),
		.frozen_frames = frames_of_at_least(durations, kind, FROZEN_NS),
		.is_judged = is_known(profile->counters[COUNTER_JANKY]) && symptoms->judged_frames > 0,
		.named_culprit = CULPRIT_COUNT,
	};
	exam.pacing = pacing_of(exam.has_intervals ? durations : &symptoms->patterns.steps, exam.refresh_ns);
	exam.frames = exam.is_judged ? symptoms->judged_frames : exam.has_intervals ? exam.pacing.intervals : 0;
	exam.slow_frames = exam.is_judged ? profile->counters[COUNTER_JANKY] : exam.pacing.long_intervals;

	/* Where the timeline judged the frames on screen, a long interval that it did not mind was a still picture. */
	bool may_be_still = exam.has_intervals && exam.is_judged;
	int64_t hitches =
		frames_of_at_least(durations, kind, MAX(HITCH_NS, exam.has_intervals ? exam.pacing.long_ns : 0));
	bool has_hitches =
		!may_be_still && exam.slow_frames && (exam.frozen_frames || hitches > exam.frames / FRAMES_PER_HITCH);
	int smooth_pct = exam.slow_frames < MIN_SLOW_FRAMES ? SMOOTH_PCT_OF_FEW : SMOOTH_PCT;
	exam.is_smooth = !is_at_least_pct(exam.slow_frames, exam.frames, smooth_pct) && !has_hitches;
	return exam;
}

struct diagnosis diagnose(const struct symptoms *symptoms)
{
	struct diagnosis diagnosis = { 0 };
	struct examination exam = examine(symptoms);
	unsigned answered = 0;
	for (size_t i = 0; i < G_N_ELEMENTS(rules) && exam.frames > 0 && diagnosis.count < MAX_FINDINGS; i++) {
		struct frame_finding *finding = &diagnosis.findings[diagnosis.count];
		if (answered & 1U << rules[i].question || !rules[i].fits(&exam, finding))
			continue;
		finding->key = rules[i].key;
		answered |= 1U << rules[i].question;
		exam.finding_count = ++diagnosis.count;
	}
	return diagnosis;
}

void diagnosis_clear(struct diagnosis *diagnosis)
{
	for (size_t i = 0; i < diagnosis->count; i++)
		g_free(diagnosis->findings[i].claim);
}
