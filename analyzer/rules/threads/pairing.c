#include "analyzer/rules/threads/pairing.h"

#include "analyzer/base/array.h"
#include "analyzer/base/search.h"

/* The timeline's slice can start this much after its doFrame, because each reads the clock for itself. */
#define TIMELINE_SLACK_NS (50 * NS_PER_US)

enum {
	MAX_OVERLAPPING_FRAMES = 256
};

int64_t paired_frame_overrun_ns(const struct paired_frame *frame)
{
	const struct timeline_frame *timeline = frame->timeline;
	if (!timeline || !is_known(timeline->deadline_ns))
		return UNKNOWN;
	return MAX(paired_frame_end_ns(frame), timeline->actual.end_ns) - timeline->deadline_ns;
}

struct candidates {
	struct trace_thread *const *threads;
	size_t count;
};

static bool is_main_thread(const struct trace_thread *thread)
{
	return thread->tid == thread->pid;
}

static guint count_of(const struct trace_thread *thread, enum frame_slice_type type)
{
	return thread ? thread->watch->slices[type]->len : 0;
}

/* Returns the thread with the most such slices, which may be none. If a test is given, the thread must pass it. */
static const struct trace_thread *busiest(struct candidates candidates, enum frame_slice_type type,
					  bool (*test)(const struct trace_thread *))
{
	const struct trace_thread *best = NULL;
	for (size_t i = 0; i < candidates.count; i++) {
		const struct trace_thread *thread = candidates.threads[i];
		if ((!test || test(thread)) && (!best || count_of(thread, type) > count_of(best, type)))
			best = thread;
	}
	return best;
}

static void add_frame(struct process_frames *process, const struct frame_slice *main_slice,
		      const struct frame_slice *render_slice, const struct timeline_frame *timeline)
{
	struct paired_frame frame = { { main_slice, render_slice }, timeline };
	g_array_append_val(process->frames, frame);
}

static void pair_by_time(struct process_frames *process, const GArray *draws)
{
	const GArray *do_frames = process->do_frames;
	FOR_EACH(const struct frame_slice, draw, draws) {
		guint at = first_at_least(do_frames, offsetof(struct frame_slice, end_ns), draw->start_ns);
		if (at < do_frames->len && g_array_index(do_frames, struct frame_slice, at).start_ns <= draw->start_ns)
			add_frame(process, &g_array_index(do_frames, struct frame_slice, at), draw, NULL);
	}
}

/* Uses up the last free slice that starts with the doFrame or before it, and holds its middle. */
static const struct timeline_frame *take_timeline_frame(GArray *timeline, const struct frame_slice *do_frame)
{
	int64_t middle_ns = do_frame->start_ns + (do_frame->end_ns - do_frame->start_ns) / 2;
	guint end = first_at_least(timeline, offsetof(struct timeline_frame, actual.start_ns),
				   do_frame->start_ns + TIMELINE_SLACK_NS);
	for (guint back = 1; back <= MIN(end, MAX_OVERLAPPING_FRAMES); back++) {
		struct timeline_frame *frame = &g_array_index(timeline, struct timeline_frame, end - back);
		const struct frame_slice *actual = &frame->actual;
		if (frame->is_paired || actual->start_ns > middle_ns || actual->end_ns < middle_ns ||
		    actual->end_ns == actual->start_ns)
			continue;
		frame->is_paired = true;
		return frame;
	}
	return NULL;
}

static int by_start(const void *a, const void *b)
{
	return compare_i64(paired_frame_start_ns(a), paired_frame_start_ns(b));
}

/* A DrawFrame follows its doFrame closely. Of doFrames that share an id, the first is taken. */
static const struct frame_slice *do_frame_with_id(const GArray *do_frames, const struct frame_slice *draw)
{
	const struct frame_slice *found = NULL;
	guint end = first_at_least(do_frames, offsetof(struct frame_slice, start_ns), draw->start_ns + 1);
	for (guint back = 1; is_known(draw->id) && back <= MIN(end, MAX_OVERLAPPING_FRAMES); back++) {
		const struct frame_slice *do_frame = &g_array_index(do_frames, struct frame_slice, end - back);
		if (do_frame->id == draw->id)
			found = do_frame;
		else if (found)
			break;
	}
	return found;
}

static void pair_by_id(struct process_frames *process, const GArray *draws, GArray *timeline)
{
	FOR_EACH(const struct frame_slice, draw, draws) {
		const struct frame_slice *do_frame = do_frame_with_id(process->do_frames, draw);
		if (!do_frame)
			continue;
		const struct timeline_frame *frame = take_timeline_frame(timeline, do_frame);
		if (frame && is_known(frame->deadline_ns))
			add_frame(process, do_frame, draw, frame);
	}
	g_array_sort(process->frames, by_start);
}

static void take_alone(struct process_frames *process, enum frame_rule rule, const struct trace_thread *thread,
		       enum frame_slice_type type)
{
	process->rule = rule;
	process->threads[MAIN_THREAD] = thread;
	process->threads[RENDER_THREAD] = NULL;
	process->do_frames = thread->watch->slices[type];
	for (guint i = 0; i < process->do_frames->len; i++)
		add_frame(process, &g_array_index(process->do_frames, struct frame_slice, i), NULL, NULL);
}

static void take_timeline_alone(struct process_frames *process, const GArray *timeline)
{
	process->rule = FRAME_RULE_TIMELINE_ONLY;
	FOR_EACH(const struct timeline_frame, frame, timeline)
		add_frame(process, &frame->actual, NULL, frame);
}

static void take_fallback(struct process_frames *process, struct candidates candidates)
{
	static const struct {
		enum frame_rule rule;
		enum frame_slice_type type;
		bool (*test)(const struct trace_thread *);
	} fallbacks[] = {
		{ FRAME_RULE_MAIN_ONLY, SLICE_DO_FRAME, is_main_thread },
		{ FRAME_RULE_MAIN_ONLY, SLICE_NESTED_DO_FRAME, is_main_thread },
		{ FRAME_RULE_OTHER_THREAD, SLICE_DO_FRAME },
		{ FRAME_RULE_OTHER_THREAD, SLICE_NESTED_DO_FRAME },
		{ FRAME_RULE_TRAVERSALS, SLICE_TRAVERSALS },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(fallbacks) && !process->frames->len; i++) {
		const struct trace_thread *thread = busiest(candidates, fallbacks[i].type, fallbacks[i].test);
		if (count_of(thread, fallbacks[i].type))
			take_alone(process, fallbacks[i].rule, thread, fallbacks[i].type);
	}
}

struct process_frames pair_frames(struct trace_thread *const *threads, size_t thread_count, GArray *timeline,
				  bool trace_has_frame_slices)
{
	struct candidates candidates = { threads, thread_count };
	const struct trace_thread *main_thread = busiest(candidates, SLICE_DO_FRAME, is_main_thread);
	const struct trace_thread *render = busiest(candidates, SLICE_DRAW_FRAME, is_render_thread);
	struct process_frames process = { threads[0]->pid,
					  FRAME_RULE_PAIRED,
					  { main_thread, render },
					  .frames = g_array_new(false, false, sizeof(struct paired_frame)) };
	if (timeline && !trace_has_frame_slices) {
		take_timeline_alone(&process, timeline);
		return process;
	}
	if (!count_of(render, SLICE_DRAW_FRAME)) {
		process.rule = FRAME_RULE_UNNAMED_RENDER;
		process.threads[RENDER_THREAD] = render = busiest(candidates, SLICE_DRAW_FRAME, NULL);
	}
	bool is_nested = !count_of(main_thread, SLICE_DO_FRAME);
	enum frame_slice_type type = is_nested ? SLICE_NESTED_DO_FRAME : SLICE_DO_FRAME;
	if (!count_of(main_thread, type) || !count_of(render, SLICE_DRAW_FRAME)) {
		if (!timeline)
			take_fallback(&process, candidates);
		return process;
	}
	process.do_frames = main_thread->watch->slices[type];
	process.rule = timeline ? FRAME_RULE_TIMELINE : is_nested ? FRAME_RULE_NESTED : process.rule;
	if (timeline)
		pair_by_id(&process, render->watch->slices[SLICE_DRAW_FRAME], timeline);
	else
		pair_by_time(&process, render->watch->slices[SLICE_DRAW_FRAME]);
	return process;
}
