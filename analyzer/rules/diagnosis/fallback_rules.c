/* What is said where no cause can be named: which capture would tell, or that there is nothing to tell. */
#include "analyzer/rules/diagnosis/rules.h"

#include <math.h>

enum {
	MIN_TELLING_FRAMES = 20
};

const char *better_capture(const struct examination *exam)
{
	const struct symptoms *symptoms = exam->symptoms;
	if (exam->has_intervals)
		return "a Perfetto trace of the same test would show what the app was doing";
	if (!symptoms->row_kind || symptoms->row_kind->is_fallback)
		return "to see each frame's slow stage, reproduce it under gfxreport-record, or dump gfxinfo with "
		       "framestats";
	if (!is_at_least_pct(symptoms->janky_rows, exam->slow_frames, 50))
		return "most were not captured in detail, so record the whole test with gfxreport-record, or take a "
		       "Perfetto trace";
	return "a Perfetto trace of the same test would show what the app's threads did";
}

bool too_few_frames(struct examination *exam, struct frame_finding *finding)
{
	if (exam->frames >= MIN_TELLING_FRAMES || exam->finding_count)
		return false;
	finding_add_count(finding, "frames", exam->frames);
	return finding_say(finding, "capture while the app scrolls or animates for a few seconds",
			   "%s %s too few to show a pattern", phrase_plural(exam->frames, "frame").text,
			   exam->frames == 1 ? "is" : "are");
}

/* The longest duration, from the rows or else from the histogram. Empty if neither says. */
static struct phrase slowest_phrase(const struct examination *exam, struct frame_finding *finding)
{
	const struct symptoms *symptoms = exam->symptoms;
	enum histogram_kind kind = profile_histogram_kind(symptoms->profile);
	const struct bucket_scale *scale = &bucket_scales[kind];
	int bucket = histogram_slowest_bucket(&symptoms->profile->histograms[kind]);
	int64_t least_ns = bucket < 0 ? UNKNOWN : scale->low_ms(bucket) * NS_PER_MS;
	finding_add_duration(finding, "slowest_at_least_ms", MAX(least_ns, symptoms->slowest_row_ns));
	if (is_known(symptoms->slowest_row_ns) && symptoms->slowest_row_ns >= least_ns)
		return phrase_printf(", and the longest took %s ms", phrase_ms(symptoms->slowest_row_ns).text);
	if (bucket < 0)
		return phrase_printf("%s", "");
	if (bucket == scale->count - 1)
		return phrase_printf(", and the longest took %d ms or more", scale->low_ms(bucket));
	return phrase_printf(", and the longest took %d to %d ms", scale->low_ms(bucket), scale->low_ms(bucket + 1));
}

bool long_intervals(struct examination *exam, struct frame_finding *finding)
{
	if (exam->is_smooth || exam->is_judged || exam->frames < MIN_TELLING_FRAMES)
		return false;
	finding_add_count(finding, "intervals", exam->frames);
	finding_add_count(finding, "long_intervals", exam->slow_frames);
	finding_add_duration(finding, "long_from_ms", exam->pacing.long_ns);
	int64_t usual_ns = usual_interval_ns(exam);
	struct phrase usually =
		is_known(usual_ns) && usual_ns < exam->pacing.long_ns
			? phrase_printf("A frame usually comes every %.0f ms, but ", round(ns_to_ms(usual_ns)))
			: phrase_printf("The picture seldom changes: ");
	return finding_say(finding, "SurfaceFlinger cannot tell a stall from a still picture, but a Perfetto trace can",
			   "%s%s between frames lasted %.0f ms or more%s", usually.text,
			   part_phrase(exam->slow_frames, exam->frames, "interval").text,
			   ns_to_ms(exam->pacing.long_ns), slowest_phrase(exam, finding).text);
}

bool no_clear_cause(struct examination *exam, struct frame_finding *finding)
{
	if (exam->is_smooth || exam->has_full_queue || exam->frames < MIN_TELLING_FRAMES ||
	    profile_causes_explain_few(exam->symptoms->profile))
		return false;
	int64_t main_thread = MAX(exam->counters[COUNTER_SLOW_UI_THREAD], exam->counters[COUNTER_MISSED_VSYNC]);
	int64_t rendering = exam->counters[COUNTER_SLOW_ISSUE_DRAW];
	finding_add_count(finding, "janky_frames", exam->slow_frames);
	finding_add_count(finding, "main_thread_frames", main_thread);
	finding_add_count(finding, "rendering_frames", rendering);
	struct phrase counts = main_thread > 0 && rendering > 0
				       ? phrase_printf(" (the main thread was slow in %s, and rendering in %s)",
						       phrase_count(main_thread).text, phrase_count(rendering).text)
				       : phrase_printf("%s", "");
	return finding_say(finding, better_capture(exam), "No single cause stands out in the %s%s",
			   phrase_plural(exam->slow_frames, "janky frame").text, counts.text);
}

bool frozen_frames(struct examination *exam, struct frame_finding *finding)
{
	/* The worst rows explain a frozen frame that has one. */
	if (exam->has_intervals || !exam->frozen_frames || exam->symptoms->slowest_row_ns >= FROZEN_NS)
		return false;
	finding_add_count(finding, "frozen_frames", exam->frozen_frames);
	return finding_say(finding,
			   "a logcat or bugreport taken right after a freeze would show when it was, and any ANR",
			   "%s froze for 700 ms or more, which these counters cannot explain",
			   phrase_plural(exam->frozen_frames, "frame").text);
}

bool smooth(struct examination *exam, struct frame_finding *finding)
{
	if (!exam->is_smooth || exam->finding_count)
		return false;
	finding_add_count(finding, "frames", exam->frames);
	finding_add_count(finding, "slow_frames", exam->slow_frames);
	struct phrase share = part_phrase(exam->slow_frames, exam->frames, exam->is_judged ? "frame" : "interval");
	return finding_say(finding, "if it felt slow, capture that moment alone", "No problem stands out: %s %s %s%s",
			   share.text, exam->slow_frames > 1 ? "were" : "was",
			   exam->is_judged ? "janky" : "much longer than usual", slowest_phrase(exam, finding).text);
}
