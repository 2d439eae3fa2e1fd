/* The rules about the rate at which frames come, and about when the slow ones do. */
#include "analyzer/rules/diagnosis/rules.h"

#include <math.h>

#define SLOWEST_CAP_NS (70 * NS_PER_MS) /* 15 FPS */
#define MOST_START_CHANCE 0.01

enum {
	MIN_PACED_FRAMES = 30,
	STEADY_PCT = 90,
	NEARLY_ALL_PCT = 75,
	FEW_LATE_PCT = 15,
	HEAVY_GPU_PCT = 40,
	MIN_EARLY_FRAMES = 3, /* of an entry that is smooth as a whole */
	MIN_LATER_FRAMES = 20,
	MOST_PERIODIC_PCT = 25,
};

static bool is_below_refresh_rate(const struct examination *exam)
{
	return exam->pacing.intervals - exam->pacing.pauses >= MIN_PACED_FRAMES &&
	       2 * exam->pacing.usual_ns >= 3 * exam->refresh_ns - NS_PER_MS;
}

int64_t usual_interval_ns(const struct examination *exam)
{
	return exam->has_intervals ? known_or(exam->symptoms->median_row_ns, exam->pacing.usual_ns)
				   : exam->pacing.usual_ns;
}

static struct phrase display_phrase(const struct examination *exam)
{
	int rate_hz = exam->symptoms->refresh_hz;
	if (rate_hz && NS_PER_S / rate_hz == exam->refresh_ns)
		return phrase_printf("a display of %d Hz", rate_hz);
	return phrase_printf("a display that is presumably 60 Hz or faster");
}

static void add_pacing(const struct examination *exam, struct frame_finding *finding)
{
	finding_add_duration(finding, "interval_ms", usual_interval_ns(exam));
	finding_add_duration(finding, "refresh_interval_ms", exam->refresh_ns);
	finding_add_count(finding, "intervals", exam->pacing.intervals);
	finding_add_count(finding, "steady_intervals", exam->pacing.steady);
}

bool frame_rate_cap(struct examination *exam, struct frame_finding *finding)
{
	const struct pacing *pacing = &exam->pacing;
	if (!is_below_refresh_rate(exam) || pacing->usual_ns > SLOWEST_CAP_NS ||
	    !is_at_least_pct(pacing->steady, pacing->intervals - pacing->pauses, STEADY_PCT))
		return false;
	/* Frames that are too slow for every refresh come just as steadily. Only rows and verdicts can tell. */
	bool are_slow = exam->has_intervals ? exam->is_judged && is_at_least_pct(exam->slow_frames, exam->frames, 50)
					    : exam->symptoms->median_row_ns > exam->refresh_ns;
	if (are_slow)
		return false;
	add_pacing(exam, finding);
	/* A bucket's middle is up to 1 ms off, and a cap is nearly always a whole number of refreshes. */
	int64_t interval_ns = usual_interval_ns(exam);
	int64_t whole_ns = (interval_ns + exam->refresh_ns / 2) / exam->refresh_ns * exam->refresh_ns;
	interval_ns = ABS(whole_ns - interval_ns) <= NS_PER_MS ? whole_ns : interval_ns;
	return finding_say(finding,
			   exam->is_judged
				   ? "if more was meant, check the rate that the app asks for, and battery saver"
				   : "if the app and battery saver set no such cap, every frame is too slow, and a "
				     "Perfetto trace would show why",
			   "This %s a cap at %.0f FPS, not jank: %s are a steady %.0f ms on %s",
			   exam->is_judged ? "is" : "looks like", 1 / ns_to_s(interval_ns),
			   part_phrase(pacing->steady, pacing->intervals, "frame interval").text, ns_to_ms(interval_ns),
			   display_phrase(exam).text);
}

bool low_frame_rate(struct examination *exam, struct frame_finding *finding)
{
	if (!exam->has_intervals || !is_below_refresh_rate(exam))
		return false;
	add_pacing(exam, finding);
	return finding_say(finding, "unless the content is that slow, a Perfetto trace would show what holds it back",
			   "The frame rate is low throughout: a new frame usually takes %.0f ms to appear on %s",
			   ns_to_ms(usual_interval_ns(exam)), display_phrase(exam).text);
}

/* The middle of the median's bucket. UNKNOWN if that is the last, which has no end. */
static int64_t median_ns(const struct profile *profile, enum histogram_kind kind)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	int64_t frames = histogram_sum(&profile->histograms[kind]);
	int bucket =
		frames ? histogram_bucket_from_top(&profile->histograms[kind], scale->count - 1, frames - frames / 2)
		       : -1;
	if (bucket < 0 || bucket == scale->count - 1)
		return UNKNOWN;
	return (scale->low_ms(bucket) + scale->low_ms(bucket + 1)) * NS_PER_MS / 2;
}

static bool compositor_has_full_queue(struct examination *exam, struct frame_finding *finding)
{
	int64_t queued = profile_timeline(exam->symptoms->profile, TIMELINE_BUFFER_STUFFING);
	if (!is_at_least_pct(queued, exam->frames, NEARLY_ALL_PCT))
		return false;
	exam->has_full_queue = true;
	finding_add_count(finding, "frames", exam->frames);
	finding_add_count(finding, "queued_frames", queued);
	finding_add_count(finding, "late_frames", exam->slow_frames);
	return finding_say(finding, "pace the app's frames to the display, as Android's Frame Pacing library does",
			   "Frames queue up for the display, so touch lags though motion is even: %s waited in a full "
			   "buffer queue",
			   part_phrase(queued, exam->frames, "frame").text);
}

bool full_buffer_queue(struct examination *exam, struct frame_finding *finding)
{
	const struct profile *profile = exam->symptoms->profile;
	int64_t late = exam->has_intervals ? exam->slow_frames : exam->counters[COUNTER_MISSED_DEADLINE];
	if (!exam->is_judged || exam->frames < MIN_PACED_FRAMES || !is_known(late) ||
	    is_at_least_pct(late, exam->frames, FEW_LATE_PCT))
		return false;
	if (exam->has_intervals)
		return compositor_has_full_queue(exam, finding);

	/* Each is a lower bound of the frames over one refresh. Up to Android 11 those are the janky ones. */
	int64_t legacy = exam->counters[COUNTER_JANKY_LEGACY];
	int64_t by_histogram =
		frames_of_at_least(&profile->histograms[HISTOGRAM_FRAME], HISTOGRAM_FRAME, exam->refresh_ns);
	int64_t long_frames =
		MAX(MAX(by_histogram, legacy), exam->symptoms->jank_rule == RULE_DEADLINE ? 0 : exam->slow_frames);
	int64_t queued = exam->counters[COUNTER_HIGH_INPUT_LATENCY];
	if (!is_at_least_pct(long_frames, exam->frames, NEARLY_ALL_PCT) || !is_at_least_pct(queued, exam->frames, 50))
		return false;

	int64_t frame_ns = median_ns(profile, HISTOGRAM_FRAME);
	int64_t gpu_ns = median_ns(profile, HISTOGRAM_GPU);
	bool has_gpu_share = is_known(gpu_ns) && gpu_ns <= frame_ns;
	struct phrase gpu = has_gpu_share ? phrase_printf("the GPU takes up to %.0f%% of a usual frame's time",
							  100 * (double)gpu_ns / (double)frame_ns)
					  : phrase_printf("this capture does not show the GPU's share");
	exam->has_full_queue = true;
	finding_add_count(finding, "frames", exam->frames);
	finding_add_count(finding, "frames_over_interval", long_frames);
	finding_add_count(finding, "late_frames", late);
	finding_add_count(finding, "high_input_latency", queued);
	finding_add_count(finding, "janky_frames_legacy", legacy);
	finding_add_duration(finding, "median_frame_ms", frame_ns);
	finding_add_duration(finding, "median_gpu_ms", gpu_ns);
	/* The device times the GPU from the swap, and some drivers wait for a buffer after that. */
	int64_t wait_ns = known_or(exam->symptoms->losses.median_buffer_wait_ns, 0);
	bool is_gpu_heavy = has_gpu_share && is_at_least_pct(gpu_ns - wait_ns, frame_ns, HEAVY_GPU_PCT);
	return finding_say(
		finding,
		is_gpu_heavy ? "give the GPU less to draw (overdraw, blur, large layers), so that the queue drains"
			     : "mend the slow frames that fill the queue, which stays full until drawing pauses",
		"Frames wait in a full buffer queue, so touch lags more than motion stutters: %s took over a "
		"refresh, yet %s%s missed their turn on screen, and %s",
		part_phrase(long_frames, exam->frames, "frame").text, late ? "only " : "",
		late ? phrase_count(late).text : "none", gpu.text);
}

static const char *slow_noun(const struct examination *exam)
{
	return exam->has_intervals ? "long interval" : "janky frame";
}

bool only_at_start(struct examination *exam, struct frame_finding *finding)
{
	const struct symptoms *symptoms = exam->symptoms;
	const struct opening *opening = &symptoms->patterns.opening;
	int64_t slow_frames = MAX(exam->slow_frames, symptoms->janky_rows);
	int64_t later_frames = symptoms->rows - opening->frames;
	int64_t later_slow_frames = slow_frames - opening->slow_frames;
	if ((exam->is_smooth && opening->slow_frames < MIN_EARLY_FRAMES) ||
	    !is_at_least_pct(symptoms->rows, exam->frames, STEADY_PCT) ||
	    !is_at_least_pct(opening->slow_frames, slow_frames, STEADY_PCT) ||
	    later_frames < MAX(MIN_LATER_FRAMES, 2 * opening->frames) ||
	    is_at_least_pct(later_slow_frames, later_frames, 1) ||
	    pow((double)opening->frames / (double)symptoms->rows, (double)opening->slow_frames) > MOST_START_CHANCE)
		return false;
	exam->is_smooth = false;
	finding_add_count(finding, "slow_frames", slow_frames);
	finding_add_count(finding, "early_slow_frames", opening->slow_frames);
	finding_add_duration(finding, "opening_ms", opening->length_ns);
	finding_add_count(finding, "later_frames", later_frames);
	return finding_say(
		finding,
		symptoms->includes_startup
			? "defer work at launch and add a Baseline Profile, or reset the counters after launch "
			  "to measure the rest"
			: "look at what loads or compiles on first use, or measure the rest with --from",
		"The trouble is %s %s: %s came in the first %s, and the %s frames after that ran smoothly",
		later_slow_frames ? "nearly all" : "only", symptoms->includes_startup ? "at start-up" : "at the start",
		part_phrase(opening->slow_frames, slow_frames, slow_noun(exam)).text,
		phrase_duration(opening->length_ns).text, phrase_count(later_frames).text);
}

bool regular_period(struct examination *exam, struct frame_finding *finding)
{
	const struct rhythm *rhythm = &exam->symptoms->patterns.rhythm;
	/* A screen that draws once a second has a period too, but no smooth frames between. */
	int64_t slow_rows = exam->has_intervals ? exam->slow_frames : exam->symptoms->janky_rows;
	if (!is_known(rhythm->period_ns) || is_at_least_pct(slow_rows, exam->symptoms->rows, MOST_PERIODIC_PCT))
		return false;
	exam->is_smooth = false;
	finding_add_duration(finding, "period_ms", rhythm->period_ns);
	finding_add_count(finding, "stutters", rhythm->stutters);
	finding_add_count(finding, "stutters_on_period", rhythm->on_beat);
	struct phrase period = phrase_duration(rhythm->period_ns);
	return finding_say(
		finding,
		rhythm->follows_polls
			? "the dumps were taken that often, and a dump can delay a frame, so test again with "
			  "one dump at the end"
			: "look for a timer, a poll or a gesture of the test that repeats at that rate",
		"Stutter comes every %s: %s came that long after an earlier one", period.text,
		part_phrase(rhythm->on_beat, rhythm->stutters, "later stutter").text);
}

bool slowing_down(struct examination *exam, struct frame_finding *finding)
{
	const struct slowdown *slowdown = &exam->symptoms->patterns.slowdown;
	/* Frames that stay far inside their time are no problem, whatever their trend. */
	if (!is_known(slowdown->first_ns) || (exam->is_smooth && 4 * slowdown->last_ns < 3 * exam->refresh_ns))
		return false;
	finding_add_duration(finding, "first_quarter_ms", slowdown->first_ns);
	finding_add_duration(finding, "last_quarter_ms", slowdown->last_ns);
	finding_add_name(finding, "over", slowdown->is_across_iterations ? "iterations" : "frames");
	struct phrase scope =
		slowdown->is_across_iterations ? phrase_printf(" of the %" PRId64 " iterations", slowdown->tests)
		: slowdown->tests > 1
			? phrase_printf(", in %s",
					part_phrase(slowdown->slowing_tests, slowdown->tests, "recording").text)
			: phrase_printf("%s", "");
	return finding_say(
		finding, "repeat it on a cool phone to rule out heat, and look for a leak or a list that keeps growing",
		"Frames slow down as the test goes on: a typical one takes %s ms in the first quarter and %s ms "
		"in the last%s",
		phrase_ms(slowdown->first_ns).text, phrase_ms(slowdown->last_ns).text, scope.text);
}
