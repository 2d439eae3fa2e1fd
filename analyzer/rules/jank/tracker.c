#include "analyzer/rules/jank/tracker.h"

#define FORGIVABLE_DEQUEUE_NS (500 * NS_PER_US)
#define LONGEST_CAUSE_NS (10 * NS_PER_S)

enum state_value {
	STATE_STARTED,
	STATE_SWAP_DEADLINE_NS,   /* from Android 9 */
	STATE_UNSTUFFED_START_NS, /* from 12: when a frame could start without queueing behind the last */
	STATE_GPU_BUCKETS,        /* on 11: the samples still awaited, oldest first, as bucket + 1 */
	GPU_SAMPLE_DELAY = 3,
};

G_STATIC_ASSERT(STATE_GPU_BUCKETS + GPU_SAMPLE_DELAY <= G_N_ELEMENTS(((struct tracker_state *)0)->values));

/* One frame on its way through the tracker. */
struct pass {
	const struct replay_plan *plan;
	const struct frame *frame;
	const int64_t *at; /* the frame's cells */
	int64_t *state;
	int64_t *counters;
	struct profile *profile;
	bool exempt; /* counted, but never janky */
};

static int64_t span_less(const struct pass *pass, enum framestats_cell from, enum framestats_cell to, int64_t less_ns)
{
	if (pass->at[from] <= 0)
		return 0;
	int64_t span_ns = wrapping_sub(wrapping_sub(pass->at[to], pass->at[from]), less_ns);
	return MAX(span_ns, 0);
}

static int64_t span(const struct pass *pass, enum framestats_cell from, enum framestats_cell to)
{
	return span_less(pass, from, to, 0);
}

/* Measures a span across SyncQueued, less the time that the frame waited behind the previous one. */
static int64_t span_without_wait(const struct pass *pass, enum framestats_cell from, enum framestats_cell to)
{
	int64_t wait_ns = wrapping_sub(pass->at[CELL_SYNC_START], pass->at[CELL_SYNC_QUEUED]);
	return span_less(pass, from, to, MAX(wait_ns, 0));
}

static int64_t forgiven_ns(const struct frame *frame, int64_t forgiveness_ns)
{
	const int64_t *at = frame->cells;
	int64_t room_ns =
		wrapping_add(forgiveness_ns, wrapping_sub(at[CELL_VSYNC], at[CELL_ISSUE_DRAW_COMMANDS_START]));
	if (forgiveness_ns == 0 || at[CELL_DEQUEUE_BUFFER_DURATION] <= FORGIVABLE_DEQUEUE_NS || room_ns <= 0)
		return 0;
	return MIN(room_ns, at[CELL_DEQUEUE_BUFFER_DURATION]);
}

bool tracker_forgiveness_matters(const struct frame *frame)
{
	return forgiven_ns(frame, MAX_FORGIVENESS_NS) != 0;
}

/* The duration that Android 6 to 11 judge, and the legacy pass of later releases. */
static int64_t forgiven_duration_ns(const struct pass *pass, enum framestats_cell end)
{
	const struct replay_plan *plan = pass->plan;
	enum framestats_cell start = plan->filtered ? CELL_HANDLE_INPUT_START : CELL_INTENDED_VSYNC;
	if (plan->model == MODEL_ANDROID_6)
		return span(pass, start, end);
	return span_without_wait(pass, start, end) - forgiven_ns(pass->frame, plan->forgiveness_ns);
}

static void blame(const struct pass *pass, enum counter cause, int64_t span_ns, int64_t threshold_ns)
{
	pass->counters[cause] += span_ns >= threshold_ns && span_ns < LONGEST_CAUSE_NS;
}

static void attribute(const struct pass *pass, int64_t interval_ns)
{
	blame(pass, COUNTER_MISSED_VSYNC, span(pass, CELL_INTENDED_VSYNC, CELL_VSYNC), 1);
	if (pass->plan->model < MODEL_ANDROID_9)
		blame(pass, COUNTER_HIGH_INPUT_LATENCY, span(pass, CELL_OLDEST_INPUT_EVENT, CELL_VSYNC),
		      3 * interval_ns / 2);
	blame(pass, COUNTER_SLOW_UI_THREAD, span_without_wait(pass, CELL_VSYNC, CELL_SYNC_START), interval_ns / 2);
	blame(pass, COUNTER_SLOW_BITMAP_UPLOAD, span(pass, CELL_SYNC_START, CELL_ISSUE_DRAW_COMMANDS_START),
	      interval_ns / 5);
	blame(pass, COUNTER_SLOW_ISSUE_DRAW, span(pass, CELL_ISSUE_DRAW_COMMANDS_START, CELL_FRAME_COMPLETED),
	      3 * interval_ns / 4);
}

static void record_duration(const struct pass *pass, int64_t duration_ns)
{
	enum {
		ANDROID_6_FIRST_BUCKET = 2
	};
	int bucket = frame_bucket_of(duration_ns);
	int64_t *frames = pass->profile->histograms[HISTOGRAM_FRAME].frames;
	if (pass->plan->model != MODEL_ANDROID_6)
		frames[bucket]++;
	else if (bucket < FAST_BUCKET_COUNT)
		frames[MAX(bucket, ANDROID_6_FIRST_BUCKET)]++;
	else
		pass->counters[COUNTER_TOTAL]++; /* Android 6 writes one past its histogram, onto the total */
}

/* Returns the frame's GPU bucket + 1, or 0 if the row has no GPU time. */
static int64_t gpu_sample(const struct pass *pass)
{
	int64_t gpu_ns = wrapping_sub(pass->at[CELL_GPU_COMPLETED], pass->at[CELL_SWAP_BUFFERS]);
	return pass->at[CELL_GPU_COMPLETED] > 0 && gpu_ns >= 0 ? gpu_bucket_of(gpu_ns) + 1 : 0;
}

static void record_gpu_sample(const struct pass *pass, int64_t sample)
{
	if (sample > 0 && sample <= GPU_BUCKET_COUNT)
		pass->profile->histograms[HISTOGRAM_GPU].frames[sample - 1]++;
}

/* Android 11 learns a frame's GPU time three frames later. */
static void record_delayed_gpu_sample(const struct pass *pass)
{
	int64_t *awaited = &pass->state[STATE_GPU_BUCKETS];
	record_gpu_sample(pass, awaited[0]);
	memmove(awaited, awaited + 1, (GPU_SAMPLE_DELAY - 1) * sizeof *awaited);
	awaited[GPU_SAMPLE_DELAY - 1] = gpu_sample(pass);
}

static int64_t next_vsync_after(const struct pass *pass, enum framestats_cell end, int64_t interval_ns)
{
	int64_t into_interval_ns = wrapping_sub(pass->at[end], pass->at[CELL_VSYNC]) % interval_ns;
	return wrapping_add(pass->at[end], interval_ns - into_interval_ns);
}

/* Advances the running swap deadline of Android 9 and later. True if the frame missed it. */
static bool step_swap_deadline(const struct pass *pass, int64_t duration_ns)
{
	enum jank_model model = pass->plan->model;
	int64_t interval_ns = pass->plan->interval_ns;
	int64_t vsync_ns = pass->at[CELL_INTENDED_VSYNC];
	int64_t *deadline_ns = &pass->state[STATE_SWAP_DEADLINE_NS];

	if (model >= MODEL_ANDROID_11 && *deadline_ns < 0)
		*deadline_ns = vsync_ns + interval_ns;
	bool stuffed = wrapping_sub(*deadline_ns, vsync_ns) > (model == MODEL_ANDROID_9 ? 0 : interval_ns / 10);
	*deadline_ns = MAX(wrapping_add(*deadline_ns, interval_ns), vsync_ns + interval_ns);

	bool missed = pass->at[CELL_FRAME_COMPLETED] >= *deadline_ns && duration_ns >= interval_ns;
	if (missed)
		*deadline_ns = next_vsync_after(pass, CELL_FRAME_COMPLETED, interval_ns);
	else
		pass->counters[COUNTER_HIGH_INPUT_LATENCY] += stuffed;
	return missed;
}

/* Android 6 to 8. */
static bool judge_by_interval(const struct pass *pass, int64_t duration_ns)
{
	bool slow = duration_ns >= pass->plan->interval_ns;
	if (!slow || !pass->exempt || pass->plan->model == MODEL_ANDROID_8)
		record_duration(pass, duration_ns);
	if (!slow || pass->exempt)
		return false;
	attribute(pass, pass->plan->interval_ns);
	return true;
}

/* Android 9 to 11. */
static bool judge_by_swap_deadline(const struct pass *pass, int64_t duration_ns)
{
	record_duration(pass, duration_ns);
	if (pass->plan->model == MODEL_ANDROID_11)
		record_delayed_gpu_sample(pass);
	if (pass->exempt)
		return false;
	if (step_swap_deadline(pass, duration_ns)) {
		pass->counters[COUNTER_MISSED_DEADLINE]++;
		attribute(pass, pass->plan->interval_ns);
	}
	return duration_ns > pass->plan->interval_ns;
}

static void run_legacy_pass(const struct pass *pass)
{
	int64_t duration_ns = forgiven_duration_ns(pass, CELL_SWAP_BUFFERS_COMPLETED);
	if (duration_ns <= 0 || pass->exempt)
		return;
	pass->counters[COUNTER_JANKY_LEGACY] += duration_ns > pass->plan->interval_ns;
	pass->counters[COUNTER_MISSED_DEADLINE_LEGACY] += step_swap_deadline(pass, duration_ns);
}

static bool is_queued(const struct pass *pass)
{
	int64_t backlog_ns = wrapping_sub(pass->state[STATE_UNSTUFFED_START_NS], pass->at[CELL_INTENDED_VSYNC]);
	return backlog_ns > pass->at[CELL_FRAME_INTERVAL] / 10;
}

/* Android 12 and later. A dumped deadline already holds the extension that a queued frame gets. */
static bool judge_by_frame_deadline(const struct pass *pass, int64_t duration_ns, int64_t deadline_ns)
{
	record_duration(pass, duration_ns);
	if (pass->exempt)
		return false;
	record_gpu_sample(pass, gpu_sample(pass));

	int64_t period_ns = pass->at[CELL_FRAME_INTERVAL];
	int64_t *unstuffed_start_ns = &pass->state[STATE_UNSTUFFED_START_NS];
	if (pass->at[CELL_GPU_COMPLETED] >= deadline_ns) {
		pass->counters[COUNTER_MISSED_DEADLINE]++;
		attribute(pass, period_ns);
		*unstuffed_start_ns = next_vsync_after(pass, CELL_GPU_COMPLETED, period_ns);
		return true;
	}
	if (is_queued(pass)) {
		pass->counters[COUNTER_HIGH_INPUT_LATENCY]++;
		*unstuffed_start_ns = wrapping_add(*unstuffed_start_ns, period_ns);
	}
	return false;
}

static enum frame_verdict tally(const struct pass *pass, bool janky)
{
	pass->counters[COUNTER_TOTAL]++;
	pass->counters[COUNTER_JANKY] += janky;
	return janky ? FRAME_JANKY : FRAME_SMOOTH;
}

static enum frame_verdict run_both_passes(const struct pass *pass, int64_t duration_ns)
{
	const int64_t *at = pass->at;
	if (at[CELL_FRAME_INTERVAL] <= 0 || !is_plausible(at[CELL_FRAME_INTERVAL]))
		return FRAME_IMPOSSIBLE;

	/* A second report overwrote the deadline of the first. Only WorkloadTarget can bring it back. */
	bool rebuilds_deadline = pass->plan->reported_twice && is_known(at[CELL_WORKLOAD_TARGET]);
	int64_t deadline_ns = rebuilds_deadline ? wrapping_add(at[CELL_INTENDED_VSYNC], at[CELL_WORKLOAD_TARGET])
						: at[CELL_FRAME_DEADLINE];
	enum frame_verdict verdict = FRAME_IMPOSSIBLE;
	for (int report = 0; report <= pass->plan->reported_twice; report++) {
		run_legacy_pass(pass);
		if (rebuilds_deadline && is_queued(pass))
			deadline_ns = wrapping_add(pass->state[STATE_UNSTUFFED_START_NS], at[CELL_WORKLOAD_TARGET]);
		if (duration_ns > 0)
			verdict = tally(pass, judge_by_frame_deadline(pass, duration_ns, deadline_ns));
	}
	return verdict;
}

static void start_window(const struct pass *pass)
{
	const struct replay_plan *plan = pass->plan;
	int64_t vsync_ns = pass->at[CELL_INTENDED_VSYNC];
	bool is_new = framestats_has_flag(pass->frame, FLAG_WINDOW_LAYOUT_CHANGED) && plan->model >= MODEL_ANDROID_11;
	pass->state[STATE_STARTED] = true;
	pass->state[STATE_SWAP_DEADLINE_NS] =
		plan->swap_backlog ? vsync_ns + plan->swap_backlog * plan->interval_ns : -(int64_t)is_new;
	pass->state[STATE_UNSTUFFED_START_NS] =
		plan->gpu_backlog ? vsync_ns + plan->gpu_backlog * plan->interval_ns : -1;
}

static enum frame_verdict judge(const struct pass *pass, int64_t *duration_ns)
{
	enum jank_rule rule = model_rule(pass->plan->model);
	if (framestats_has_flag(pass->frame, FLAG_SKIPPED_FRAME))
		return FRAME_SKIPPED;
	if (!framestats_is_finished(pass->frame))
		return FRAME_UNFINISHED;
	if (rule == RULE_DEADLINE) {
		*duration_ns = span_without_wait(pass, CELL_INTENDED_VSYNC, CELL_FRAME_COMPLETED);
		return run_both_passes(pass, *duration_ns);
	}
	*duration_ns = forgiven_duration_ns(pass, CELL_FRAME_COMPLETED);
	if (*duration_ns <= 0)
		return FRAME_IMPOSSIBLE;
	return tally(pass, rule == RULE_OVER_INTERVAL ? judge_by_swap_deadline(pass, *duration_ns)
						      : judge_by_interval(pass, *duration_ns));
}

void tracker_judge(const struct replay_plan *plan, struct tracker_state *state, struct frame *frame,
		   struct profile *profile)
{
	struct pass pass = {
		.plan = plan,
		.frame = frame,
		.at = frame->cells,
		.state = state->values,
		.counters = profile->counters,
		.profile = profile,
		.exempt = framestats_has_flag(frame, FLAG_SURFACE_CANVAS) ||
			  (plan->model == MODEL_ANDROID_6 && framestats_has_flag(frame, FLAG_WINDOW_LAYOUT_CHANGED)),
	};
	if (!pass.state[STATE_STARTED])
		start_window(&pass);
	int64_t duration_ns = UNKNOWN;
	frame->verdict = judge(&pass, &duration_ns);
	frame->duration_ns = frame_is_counted(frame) ? duration_ns : UNKNOWN;
}

void tracker_begin_profile(const struct replay_plan *plan, struct profile *profile)
{
	memset(profile, 0, sizeof *profile);
	if (plan->model < MODEL_ANDROID_9)
		profile->counters[COUNTER_MISSED_DEADLINE] = UNKNOWN;
	if (plan->model < MODEL_ANDROID_12)
		profile->counters[COUNTER_JANKY_LEGACY] = profile->counters[COUNTER_MISSED_DEADLINE_LEGACY] = UNKNOWN;
	profile->histograms[HISTOGRAM_FRAME].known = true;
	profile->histograms[HISTOGRAM_GPU].known = plan->model >= MODEL_ANDROID_11;
}
