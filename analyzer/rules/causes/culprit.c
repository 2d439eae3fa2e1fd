#include "analyzer/rules/causes/culprit.h"

#include "analyzer/model/kinds/framestats.h"
#include "analyzer/model/kinds/stage_table.h"
#include "analyzer/rules/causes/stage.h"

enum {
	DELAY_STAGE = 0,
	FRAMES_AHEAD = 3, /* no more can be under way when a frame is due */
	MAIN_THREAD_STEPS = 5,
	RENDER_THREAD_STEPS = 3,
};

struct step {
	enum framestats_cell from;
	enum framestats_cell to;
	enum culprit culprit;
};

/* The main thread blocks while the render thread takes its frame over, so both lists hold that upload. */
static const struct step main_thread_steps[MAIN_THREAD_STEPS] = {
	{ CELL_HANDLE_INPUT_START, CELL_ANIMATION_START, CULPRIT_INPUT },
	{ CELL_ANIMATION_START, CELL_PERFORM_TRAVERSALS_START, CULPRIT_ANIMATION },
	{ CELL_PERFORM_TRAVERSALS_START, CELL_DRAW_START, CULPRIT_LAYOUT },
	{ CELL_DRAW_START, CELL_SYNC_QUEUED, CULPRIT_DRAW },
	{ CELL_SYNC_START, CELL_ISSUE_DRAW_COMMANDS_START, CULPRIT_UPLOAD },
};

static const struct step render_thread_steps[RENDER_THREAD_STEPS] = {
	{ CELL_SYNC_START, CELL_ISSUE_DRAW_COMMANDS_START, CULPRIT_UPLOAD },
	{ CELL_ISSUE_DRAW_COMMANDS_START, CELL_SWAP_BUFFERS, CULPRIT_RENDER_THREAD },
	{ CELL_SWAP_BUFFERS, CELL_FRAME_COMPLETED, CULPRIT_GPU },
};

struct period {
	int64_t from_ns;
	int64_t to_ns;
};

static const struct period all_time = { 0, PLAUSIBLE_LIMIT };

static int64_t length_ns(struct period period)
{
	return MAX(period.to_ns - period.from_ns, 0);
}

/* The part of the time between two cells that lies within `bounds`. It is empty if either cell holds no time. */
static struct period part_of(const struct frame *frame, enum framestats_cell from, enum framestats_cell to,
			     struct period bounds)
{
	const int64_t *at = frame->cells;
	if (at[from] <= 0 || !is_plausible(at[from]) || !is_plausible(at[to]))
		return (struct period){ 0, 0 };
	return (struct period){ MAX(at[from], bounds.from_ns), MIN(at[to], bounds.to_ns) };
}

static int64_t step_ns(const struct frame *frame, const struct step *step, struct period bounds)
{
	return length_ns(part_of(frame, step->from, step->to, bounds));
}

/* A row says how long it waited for a buffer, but not when. Drivers differ, so the longest step is taken to hold it. */
static double buffer_wait_share(const struct frame *frame, const struct step *step)
{
	int64_t wait_ns = frame->cells[CELL_DEQUEUE_BUFFER_DURATION];
	const struct step *longest = render_thread_steps;
	for (int i = 1; i < RENDER_THREAD_STEPS; i++)
		if (step_ns(frame, &render_thread_steps[i], all_time) > step_ns(frame, longest, all_time))
			longest = &render_thread_steps[i];
	int64_t longest_ns = step_ns(frame, longest, all_time);
	bool holds_wait = longest->culprit == step->culprit && wait_ns > 0 && wait_ns <= longest_ns;
	return holds_wait ? (double)wait_ns / (double)longest_ns : 0;
}

/* Adds the parts of a frame's steps that lie within `bounds`, and returns their sum. */
static int64_t add_steps(int64_t *times_ns, const struct frame *frame, const struct step *steps, int count,
			 struct period bounds)
{
	int64_t sum_ns = 0;
	for (const struct step *step = steps; step < steps + count; step++) {
		int64_t part_ns = step_ns(frame, step, bounds);
		int64_t wait_ns = part_ns ? (int64_t)((double)part_ns * buffer_wait_share(frame, step)) : 0;
		wait_ns = MIN(wait_ns, part_ns);
		times_ns[CULPRIT_BUFFER_WAIT] = saturating_add(times_ns[CULPRIT_BUFFER_WAIT], wait_ns);
		times_ns[step->culprit] = saturating_add(times_ns[step->culprit], part_ns - wait_ns);
		sum_ns = saturating_add(sum_ns, part_ns);
	}
	return sum_ns;
}

/* Hands a wait for the render thread to the frame before. What that leaves is the render thread's all the same. */
static int64_t add_sync_wait(int64_t *times_ns, const struct frame *frames, size_t index, struct period bounds)
{
	struct period wait = part_of(&frames[index], CELL_SYNC_QUEUED, CELL_SYNC_START, bounds);
	int64_t left_ns = length_ns(wait);
	if (left_ns && index && frame_is_counted(&frames[index - 1]))
		left_ns -= add_steps(times_ns, &frames[index - 1], render_thread_steps, RENDER_THREAD_STEPS, wait);
	times_ns[CULPRIT_RENDER_THREAD] = saturating_add(times_ns[CULPRIT_RENDER_THREAD], MAX(left_ns, 0));
	return length_ns(wait);
}

/* Hands the delay to the frames that had the main thread then. Returns the part that none of them accounts for. */
static int64_t add_delay(int64_t *times_ns, const struct frame *frames, size_t index)
{
	struct period delay = part_of(&frames[index], CELL_INTENDED_VSYNC, CELL_HANDLE_INPUT_START, all_time);
	int64_t left_ns = length_ns(delay);
	for (size_t i = index, seen = 0; i-- > 0 && seen < FRAMES_AHEAD && left_ns > 0;) {
		if (framestats_has_flag(&frames[i], FLAG_RT_ANIMATION) ||
		    framestats_has_flag(&frames[i], FLAG_SKIPPED_FRAME))
			continue;
		seen++;
		left_ns -= add_sync_wait(times_ns, frames, i, delay);
		left_ns =
			MAX(left_ns, 0) - add_steps(times_ns, &frames[i], main_thread_steps, MAIN_THREAD_STEPS, delay);
	}
	return MAX(left_ns, 0);
}

static struct culprit_times framestats_times(const struct frame *frames, size_t index)
{
	const struct frame *frame = &frames[index];
	struct culprit_times times = { 0 };
	int64_t other_work_ns = add_delay(times.inherited_ns, frames, index);
	/* A deadline runs on during the sync wait. Releases without deadlines leave that wait out of their verdict. */
	if (is_known(frame->cells[CELL_FRAME_DEADLINE]))
		add_sync_wait(times.inherited_ns, frames, index, all_time);
	memcpy(times.total_ns, times.inherited_ns, sizeof times.total_ns);
	times.total_ns[CULPRIT_OTHER_WORK] = other_work_ns;
	/* The bounds keep a stale cell from making a stage longer than its frame. */
	struct period whole = part_of(frame, CELL_INTENDED_VSYNC, CELL_FRAME_COMPLETED, all_time);
	add_steps(times.total_ns, frame, main_thread_steps, MAIN_THREAD_STEPS - 1, whole);
	add_steps(times.total_ns, frame, render_thread_steps, RENDER_THREAD_STEPS, whole);
	return times;
}

struct culprit_times culprit_times_of(const struct frame_kind *kind, const struct frame *frames, size_t index)
{
	static const enum culprit table_culprits[] = { CULPRIT_MAIN_THREAD, CULPRIT_UPLOAD, CULPRIT_RENDER_THREAD,
						       CULPRIT_GPU };
	if (kind == &framestats_kind)
		return framestats_times(frames, index);
	struct culprit_times times = { 0 };
	for (int stage = 0; kind == &stage_table_kind && stage < (int)G_N_ELEMENTS(table_culprits); stage++)
		times.total_ns[table_culprits[stage]] = MAX(kind->stage_ns(&frames[index], stage), 0);
	return times;
}

bool stage_is_own_work(const struct frame_kind *kind, int stage)
{
	return kind != &framestats_kind || (stage != DELAY_STAGE && !stage_is_wait(kind, stage));
}

enum wait_cause wait_cause_of(const struct frame_kind *kind, int stage, const struct frame *slow, size_t slow_count,
			      const GArray *rows)
{
	if (stage < 0 || stage_is_own_work(kind, stage))
		return WAIT_NONE;
	if (stage != DELAY_STAGE)
		return WAIT_FOR_FRAME_BEFORE;
	const struct frame *frames = (void *)rows->data;
	double delay_ns = 0;
	double other_work_ns = 0;
	for (size_t i = 0, found = 0; i < rows->len && found < slow_count; i++) {
		if (frame_key_compare(frame_key_of(&frames[i]), frame_key_of(&slow[found])) != 0)
			continue;
		int64_t inherited_ns[CULPRIT_COUNT] = { 0 };
		other_work_ns += (double)add_delay(inherited_ns, frames, i);
		delay_ns += (double)known_or(kind->stage_ns(&slow[found++], stage), 0);
	}
	return 2 * other_work_ns < delay_ns ? WAIT_FOR_FRAME_BEFORE : WAIT_FOR_OTHER_WORK;
}
