#include "analyzer/rules/jank/inference.h"

#include "analyzer/rules/jank/tracker.h"

#define DEFAULT_FORGIVENESS_NS (4 * NS_PER_MS)
#define FORGIVENESS_STEP_NS (NS_PER_MS / 2)

enum {
	MAX_BACKLOG = 3,
	MAX_CANDIDATES = 160,
};

static int64_t row_interval_ns(const struct frame *frame)
{
	int64_t interval_ns = frame->cells[CELL_FRAME_INTERVAL];
	return interval_ns > 0 && interval_ns <= NS_PER_S && framestats_is_finished(frame) ? interval_ns : UNKNOWN;
}

/* Returns the models that a fit may still choose among. */
static struct model_range choose_model(const struct plan_clues *clues, struct replay_plan *plan)
{
	struct model_range possible = model_range_narrow(framestats_models(&clues->frames[0]), clues->summary_models);
	enum jank_model of_build = model_of_sdk(clues->android_sdk);
	if (clues->given.model != MODEL_NONE) {
		plan->model = clues->given.model;
		plan->model_from = PROVENANCE_GIVEN;
	} else if (of_build >= possible.oldest && of_build <= possible.newest) {
		plan->model = of_build;
		plan->model_from = PROVENANCE_BUILD;
	} else {
		bool replay_alike = possible.oldest == possible.newest || possible.oldest >= MODEL_ANDROID_12;
		plan->model = possible.newest;
		plan->model_from = replay_alike ? PROVENANCE_LAYOUT : PROVENANCE_ASSUMED;
		if (!replay_alike)
			return possible;
	}
	return (struct model_range){ plan->model, plan->model };
}

static void choose_interval(const struct plan_clues *clues, struct replay_plan *plan)
{
	plan->interval_ns = clues->given.interval_ns;
	plan->interval_from = PROVENANCE_GIVEN;
	for (size_t i = 0; i < clues->frame_count && !is_known(plan->interval_ns); i++) {
		plan->interval_ns = row_interval_ns(&clues->frames[i]);
		plan->interval_from = PROVENANCE_ROWS;
	}
	if (!is_known(plan->interval_ns)) {
		plan->interval_ns = interval_from_vsync_spacing(clues->frames, clues->frame_count, CELL_INTENDED_VSYNC);
		plan->interval_from = PROVENANCE_SPACING;
	}
	if (!is_known(plan->interval_ns)) {
		plan->interval_ns = ASSUMED_INTERVAL_NS;
		plan->interval_from = PROVENANCE_ASSUMED;
	}
}

static void choose_forgiveness(const struct plan_clues *clues, struct replay_plan *plan)
{
	bool has_dequeue_column = is_known(clues->frames[0].cells[CELL_DEQUEUE_BUFFER_DURATION]);
	plan->forgiveness_ns = known_or(clues->given.forgiveness_ns, has_dequeue_column ? DEFAULT_FORGIVENESS_NS : 0);
	if (is_known(clues->given.forgiveness_ns))
		plan->forgiveness_from = PROVENANCE_GIVEN;
	else
		plan->forgiveness_from = has_dequeue_column ? PROVENANCE_ASSUMED : PROVENANCE_LAYOUT;
}

struct candidates {
	int64_t values[MAX_CANDIDATES];
	size_t count;
};

static void candidates_add(struct candidates *candidates, int64_t value)
{
	for (size_t i = 0; i < candidates->count; i++)
		if (candidates->values[i] == value)
			return;
	if (is_known(value) && candidates->count < MAX_CANDIDATES)
		candidates->values[candidates->count++] = value;
}

static void list_intervals(const struct plan_clues *clues, const struct replay_plan *plan, struct candidates *intervals)
{
	candidates_add(intervals, plan->interval_ns);
	if (plan->interval_from == PROVENANCE_GIVEN)
		return;
	for (size_t i = 0; i < MIN(clues->frame_count, FRAMESTATS_RING_SIZE); i++)
		candidates_add(intervals, row_interval_ns(&clues->frames[i]));
	for (size_t rate = 0; rate < usual_rate_count; rate++) {
		int64_t interval_ns = NS_PER_S / usual_rates_hz[rate];
		if (plan->interval_from == PROVENANCE_SPACING && interval_ns > plan->interval_ns)
			continue;
		/* The device divides in float32, which can round up. */
		candidates_add(intervals, interval_ns);
		candidates_add(intervals, interval_ns + 1);
	}
}

static void list_forgivenesses(const struct plan_clues *clues, const struct replay_plan *plan,
			       struct candidates *forgivenesses)
{
	bool matters = false;
	for (size_t i = 0; i < clues->frame_count; i++)
		matters |= tracker_forgiveness_matters(&clues->frames[i]);
	candidates_add(forgivenesses, plan->forgiveness_ns);
	if (!matters || plan->forgiveness_from == PROVENANCE_GIVEN)
		return;
	candidates_add(forgivenesses, 0);
	for (int64_t ns = DEFAULT_FORGIVENESS_NS; ns <= MAX_FORGIVENESS_NS; ns += FORGIVENESS_STEP_NS)
		candidates_add(forgivenesses, ns);
}

static unsigned differences_under(const struct plan_clues *clues, const struct replay_plan *plan)
{
	struct tracker_state state = { 0 };
	struct profile checked;
	struct profile unchecked;
	tracker_begin_profile(plan, &checked);
	tracker_begin_profile(plan, &unchecked);
	for (size_t i = 0; i < clues->frame_count; i++) {
		struct frame frame = clues->frames[i];
		tracker_judge(plan, &state, &frame, clues->is_checked[i] ? &checked : &unchecked);
	}
	/* No parameter moves a GPU sample, so a difference there must not reject a candidate. */
	return replay_differences(&checked, plan->model, clues->printed) & ~(unsigned)DIFFERS_GPU_HISTOGRAM;
}

/* Tries the queue depths that frames before the first row may have left behind. */
static bool fit_backlog(const struct plan_clues *clues, struct model_range models, struct replay_plan *plan)
{
	struct replay_plan candidate = *plan;
	int max_gpu_backlog = plan->model >= MODEL_ANDROID_12 ? MAX_BACKLOG : 0;
	for (candidate.model = models.newest; candidate.model >= MAX(models.oldest, MODEL_ANDROID_9);
	     candidate.model--) {
		for (candidate.gpu_backlog = 0; candidate.gpu_backlog <= max_gpu_backlog; candidate.gpu_backlog++) {
			for (candidate.swap_backlog = 0; candidate.swap_backlog <= MAX_BACKLOG;
			     candidate.swap_backlog++) {
				if (!differences_under(clues, &candidate)) {
					*plan = candidate;
					return true;
				}
			}
		}
	}
	return false;
}

/* Takes the first candidate that reproduces everything, else the first that gets the stateless figures right. */
static void fit(const struct plan_clues *clues, struct model_range models, struct replay_plan *plan)
{
	struct candidates intervals = { .count = 0 };
	struct candidates forgivenesses = { .count = 0 };
	list_intervals(clues, plan, &intervals);
	list_forgivenesses(clues, plan, &forgivenesses);

	struct replay_plan candidate = *plan;
	bool has_near_fit = false;
	for (size_t i = 0; i < intervals.count * forgivenesses.count; i++) {
		candidate.interval_ns = intervals.values[i / forgivenesses.count];
		candidate.forgiveness_ns = forgivenesses.values[i % forgivenesses.count];
		for (candidate.model = models.newest; candidate.model >= models.oldest; candidate.model--) {
			unsigned differences = differences_under(clues, &candidate);
			if (!differences || (!has_near_fit && !(differences & DIFFERS_WITHOUT_STATE))) {
				*plan = candidate;
				has_near_fit = true;
			}
			if (!differences)
				return;
		}
	}
	if (has_near_fit)
		fit_backlog(clues, models, plan);
}

void framestats_infer_plan(const struct plan_clues *clues, struct replay_plan *plan)
{
	*plan = (struct replay_plan){ .filtered = clues->filtered, .reported_twice = clues->given.reported_twice };
	struct model_range models = choose_model(clues, plan);
	choose_interval(clues, plan);
	choose_forgiveness(clues, plan);
	if (!clues->printed || !differences_under(clues, plan))
		return;

	struct replay_plan first_choice = *plan;
	fit(clues, models, plan);
	if (plan->model != first_choice.model)
		plan->model_from = PROVENANCE_FITTED;
	if (plan->interval_ns != first_choice.interval_ns)
		plan->interval_from = PROVENANCE_FITTED;
	if (plan->forgiveness_ns != first_choice.forgiveness_ns)
		plan->forgiveness_from = PROVENANCE_FITTED;
}
