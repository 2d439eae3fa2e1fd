#include "analyzer/rules/threads/pairing.h"

/* The timeline's slice can start this much after its doFrame, because each reads the clock for itself. */
#define TIMELINE_SLACK_NS (50 * NS_PER_US)

enum {
	MAX_OVERLAPPING_FRAMES = 256
};

int timeline_frame_compare(const void *a_pointer, const void *b_pointer)
{
	const struct timeline_frame *a = a_pointer;
	const struct timeline_frame *b = b_pointer;
	return compare_i64(a->pid, b->pid) ?: compare_i64(a->actual.start_ns, b->actual.start_ns) ?:
	       compare_i64(a->cookie, b->cookie);
}

int64_t paired_frame_overrun_ns(const struct paired_frame *frame)
{
	if (!frame->has_timeline || !is_known(frame->timeline.deadline_ns))
		return UNKNOWN;
	return MAX(paired_frame_end_ns(frame), frame->timeline.actual.end_ns) - frame->timeline.deadline_ns;
}

struct candidates {
	struct trace_thread *const *threads;
	size_t count;
};

static bool is_main_thread(const struct trace_thread *thread)
{
	return thread->tid == thread->pid;
}

static size_t count_of(const struct trace_thread *thread, enum frame_slice_type type)
{
	return thread ? paged_array_count(thread->watch->slices[type]) : 0;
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

static struct time_range range_of(const struct frame_slice *slice)
{
	return (struct time_range){ slice->start_ns, slice->end_ns };
}

static struct paired_frame frame_of(const struct process_frames *process, size_t do_frame_index,
				    const struct frame_slice *draw)
{
	struct paired_frame frame = { .do_frame_index = (uint32_t)do_frame_index, .has_draw = draw != NULL };
	frame.slices[MAIN_THREAD] = range_of(paged_array_at(process->do_frames, do_frame_index));
	if (draw)
		frame.slices[RENDER_THREAD] = range_of(draw);
	return frame;
}

static void add_frame(const struct pairing_setting *setting, struct process_frames *process,
		      const struct paired_frame *frame)
{
	if (paired_frame_last_ns(frame) <= setting->whole_until_ns)
		paged_array_add(process->frames, frame);
}

static int by_slice_start(const void *a, const void *b)
{
	return compare_i64(((const struct frame_slice *)a)->start_ns, ((const struct frame_slice *)b)->start_ns);
}

static int by_slice_end(const void *a, const void *b)
{
	return compare_i64(((const struct frame_slice *)a)->end_ns, ((const struct frame_slice *)b)->end_ns);
}

static void pair_by_time(const struct pairing_setting *setting, struct process_frames *process,
			 struct paged_array *draws)
{
	for (size_t i = 0; i < paged_array_count(draws); i++) {
		struct frame_slice draw = paged_array_copy(draws, struct frame_slice, i);
		size_t at = paged_array_search(process->do_frames, &(struct frame_slice){ .end_ns = draw.start_ns },
					       by_slice_end);
		if (at == paged_array_count(process->do_frames))
			continue;
		struct paired_frame frame = frame_of(process, at, &draw);
		if (paired_frame_start_ns(&frame) <= draw.start_ns)
			add_frame(setting, process, &frame);
	}
}

/* One process's part of a trace's timeline. */
struct own_timeline {
	struct paged_array *all;
	int32_t pid;
	size_t first;
	size_t end;
};

static size_t first_starting_from(const struct own_timeline *timeline, int64_t time_ns)
{
	struct timeline_frame wanted = { .pid = timeline->pid, .actual.start_ns = time_ns, .cookie = INT64_MIN };
	return paged_array_search(timeline->all, &wanted, timeline_frame_compare);
}

static struct own_timeline own_timeline_of(struct paged_array *all, int32_t pid)
{
	struct own_timeline timeline = { all, pid };
	timeline.first = first_starting_from(&timeline, INT64_MIN);
	timeline.end = MAX(first_starting_from(&timeline, INT64_MAX), timeline.first);
	return timeline;
}

/* Gives the frame the last free slice that starts with its doFrame or before it, and holds the doFrame's middle. */
static void take_timeline_frame(struct paired_frame *frame, const struct own_timeline *timeline, bool *is_taken)
{
	const struct time_range *do_frame = &frame->slices[MAIN_THREAD];
	int64_t middle_ns = do_frame->start_ns + (do_frame->end_ns - do_frame->start_ns) / 2;
	size_t end = MIN(first_starting_from(timeline, do_frame->start_ns + TIMELINE_SLACK_NS), timeline->end);
	for (size_t at = end; !frame->has_timeline && at-- > timeline->first && end - at <= MAX_OVERLAPPING_FRAMES;) {
		frame->timeline = paged_array_copy(timeline->all, struct timeline_frame, at);
		const struct time_range *actual = &frame->timeline.actual;
		if (!is_taken[at - timeline->first] && actual->start_ns <= middle_ns && actual->end_ns >= middle_ns &&
		    actual->end_ns != actual->start_ns)
			frame->has_timeline = is_taken[at - timeline->first] = true;
	}
}

/* A DrawFrame follows its doFrame closely. Of doFrames that share an id, the first is taken. UNKNOWN if none has it. */
static int64_t index_of_do_frame(struct paged_array *do_frames, const struct frame_slice *draw)
{
	int64_t found = UNKNOWN;
	size_t end = paged_array_search(do_frames, &(struct frame_slice){ draw->start_ns + 1 }, by_slice_start);
	for (size_t back = 1; is_known(draw->id) && back <= MIN(end, MAX_OVERLAPPING_FRAMES); back++) {
		if (paged_array_copy(do_frames, struct frame_slice, end - back).id == draw->id)
			found = (int64_t)(end - back);
		else if (is_known(found))
			break;
	}
	return found;
}

static int by_frame_start(const void *a, const void *b)
{
	return compare_i64(paired_frame_start_ns(a), paired_frame_start_ns(b));
}

static void pair_by_id(const struct pairing_setting *setting, struct process_frames *process, struct paged_array *draws)
{
	struct own_timeline timeline = own_timeline_of(setting->timeline, process->pid);
	g_autofree bool *is_taken = g_new0(bool, timeline.end - timeline.first + 1);
	for (size_t i = 0; i < paged_array_count(draws); i++) {
		struct frame_slice draw = paged_array_copy(draws, struct frame_slice, i);
		int64_t index = index_of_do_frame(process->do_frames, &draw);
		if (!is_known(index))
			continue;
		struct paired_frame frame = frame_of(process, (size_t)index, &draw);
		take_timeline_frame(&frame, &timeline, is_taken);
		if (frame.has_timeline && is_known(frame.timeline.deadline_ns))
			add_frame(setting, process, &frame);
	}
	paged_array_sort(process->frames, by_frame_start);
}

static void take_alone(const struct pairing_setting *setting, struct process_frames *process,
		       const struct trace_thread *thread, enum frame_slice_type type)
{
	process->threads[MAIN_THREAD] = thread;
	process->threads[RENDER_THREAD] = NULL;
	process->do_frames = thread->watch->slices[type];
	for (size_t i = 0; i < paged_array_count(process->do_frames); i++) {
		struct paired_frame frame = frame_of(process, i, NULL);
		add_frame(setting, process, &frame);
	}
}

static void take_timeline_alone(const struct pairing_setting *setting, struct process_frames *process)
{
	process->rule = FRAME_RULE_TIMELINE_ONLY;
	struct own_timeline timeline = own_timeline_of(setting->timeline, process->pid);
	for (size_t i = timeline.first; i < timeline.end; i++) {
		struct paired_frame frame = { .timeline = paged_array_copy(timeline.all, struct timeline_frame, i),
					      .do_frame_index = (uint32_t)i,
					      .has_timeline = true };
		frame.slices[MAIN_THREAD] = frame.timeline.actual;
		add_frame(setting, process, &frame);
	}
}

static void take_fallback(const struct pairing_setting *setting, struct process_frames *process,
			  struct candidates candidates)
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
	for (size_t i = 0; i < G_N_ELEMENTS(fallbacks); i++) {
		const struct trace_thread *thread = busiest(candidates, fallbacks[i].type, fallbacks[i].test);
		if (count_of(thread, fallbacks[i].type)) {
			process->rule = fallbacks[i].rule;
			take_alone(setting, process, thread, fallbacks[i].type);
			return;
		}
	}
}

struct process_frames pair_frames(const struct pairing_setting *setting, struct trace_thread *const *threads,
				  size_t thread_count)
{
	const struct thread_model *model = setting->model;
	struct candidates candidates = { threads, thread_count };
	const struct trace_thread *main_thread = busiest(candidates, SLICE_DO_FRAME, is_main_thread);
	const struct trace_thread *render = busiest(candidates, SLICE_DRAW_FRAME, is_render_thread);
	struct process_frames process = { threads[0]->pid,
					  FRAME_RULE_PAIRED,
					  { main_thread, render },
					  .frames = paged_array_new(model->frame_store, sizeof(struct paired_frame)) };
	if (setting->timeline && !model->frame_slice_count) {
		take_timeline_alone(setting, &process);
		return process;
	}
	if (!count_of(render, SLICE_DRAW_FRAME)) {
		process.rule = FRAME_RULE_UNNAMED_RENDER;
		process.threads[RENDER_THREAD] = render = busiest(candidates, SLICE_DRAW_FRAME, NULL);
	}
	bool is_nested = !count_of(main_thread, SLICE_DO_FRAME);
	enum frame_slice_type type = is_nested ? SLICE_NESTED_DO_FRAME : SLICE_DO_FRAME;
	if (!count_of(main_thread, type) || !count_of(render, SLICE_DRAW_FRAME)) {
		if (!setting->timeline)
			take_fallback(setting, &process, candidates);
		return process;
	}
	process.do_frames = main_thread->watch->slices[type];
	process.rule = setting->timeline ? FRAME_RULE_TIMELINE : is_nested ? FRAME_RULE_NESTED : process.rule;
	(setting->timeline ? pair_by_id : pair_by_time)(setting, &process, render->watch->slices[SLICE_DRAW_FRAME]);
	return process;
}

void process_frames_clear(struct process_frames *process)
{
	paged_array_free(process->frames);
}
