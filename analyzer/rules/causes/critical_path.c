#include "analyzer/rules/causes/critical_path.h"

#include "analyzer/base/names.h"

#define SHORTEST_NAMED_WAIT_NS (200 * NS_PER_US)     /* a shorter wait is not worth a peer's name */
#define LONGEST_UNNOTICED_PAUSE_NS (500 * NS_PER_US) /* between two messages of a busy thread */

struct path {
	const struct frame_scene *scene;
	struct path_sums *sums;
	struct activities *activities;
	GStringChunk *peer_names;
};

static const struct cut_spell *spell_of(const struct frame_scene *scene, enum frame_thread thread,
					const struct cut_step *step)
{
	return &scene->cuts[thread].spells[step->spell];
}

/* Before Android 12 a buffer is waited for inside a binder call, so that wait outranks the call. */
static enum trace_cause cause_of_step(const struct cut_step *step, const struct cut_spell *spell,
				      const struct slice_meaning *meaning)
{
	enum trace_cause named = spell->state == STATE_RUNNING ? meaning->running_cause : meaning->waiting_cause;
	if (spell->state == STATE_RUNNABLE)
		return CAUSE_CPU_WAIT;
	if (spell->is_io_wait)
		return CAUSE_IO_WAIT;
	return step->called_pid != NO_TID && named != CAUSE_BUFFER_WAIT ? CAUSE_BINDER : named;
}

static const char *name_process(const struct path *path, int32_t pid)
{
	g_autofree char *name = thread_model_process_name(path->scene->model, pid);
	g_autofree char *number = name ? NULL : g_strdup_printf("process %d", pid);
	return g_string_chunk_insert_const(path->peer_names, name ?: number);
}

/* The threads of a pool differ only in their numbers, and are named as one. */
static const char *name_thread(const struct path *path, int32_t tid)
{
	if (tid == IDLE_TID)
		return g_string_chunk_insert_const(path->peer_names, "an idle core");
	const struct trace_thread *thread = thread_model_find(path->scene->model, tid);
	if (thread && thread->pid == tid && thread->process_name && *thread->process_name != '[')
		return name_process(path, tid);
	char folded[MAX_FOLDED_NAME_BYTES + 1];
	slice_name_fold(span_of(thread ? thread->name : ""), folded);
	g_autofree char *own = *folded ? name_from_bytes(span_of(folded)) : g_strdup_printf("thread %d", tid);
	bool has_process = thread && thread->pid != NO_TID && thread->pid != tid;
	g_autofree char *whole = has_process ? g_strdup_printf("%s in %s", own, name_process(path, thread->pid)) : NULL;
	return g_string_chunk_insert_const(path->peer_names, whole ?: own);
}

static const char *peer_of_step(const struct path *path, const struct trace_activity *activity,
				const struct cut_step *step)
{
	const struct cut_spell *spell = spell_of(path->scene, activity->thread, step);
	if (!path->peer_names || activity->part == PATH_OFF || spell->state == STATE_RUNNING || spell->is_io_wait ||
	    spell->end_ns - spell->start_ns < SHORTEST_NAMED_WAIT_NS)
		return NULL;
	if (spell->state != STATE_RUNNABLE && step->called_pid > 0)
		return name_process(path, step->called_pid);
	int32_t tid = NO_TID;
	if (activity->cause == CAUSE_LOCK && step->slice != NO_SLICE)
		tid = slice_lock_owner(path->scene->cuts[activity->thread].slices[step->slice].name);
	tid = tid == NO_TID ? spell->peer : tid;
	return tid == NO_TID ? NULL : name_thread(path, tid);
}

static void add_core_use(const struct path *path, enum frame_thread thread, const struct cut_spell *spell,
			 int64_t time_ns)
{
	typeof(*path->sums->cores) *use = &path->sums->cores[thread];
	use->running_ns = saturating_add(use->running_ns, time_ns);
	use->little_ns = saturating_add(use->little_ns, path->scene->classes->is_little[spell->core] ? time_ns : 0);
	use->khz_known_ns += spell->khz ? (double)time_ns : 0;
	use->khz_times_ns += (double)spell->khz * (double)time_ns;
}

static void add_activity(const struct path *path, const struct trace_activity *activity, int64_t time_ns)
{
	if (time_ns > 0)
		activity_sums_add(&path->sums->activities, activities_number_interned(path->activities, activity),
				  time_ns);
}

static void add_step(const struct path *path, enum frame_thread thread, enum path_part part,
		     const struct cut_step *step)
{
	const struct cut_spell *spell = spell_of(path->scene, thread, step);
	const struct slice_meaning *meaning = &path->scene->meanings[thread][step->slice];
	struct trace_activity activity = {
		.thread = thread, .part = part, .slice = meaning->name->folded, .example = meaning->name->example
	};
	if (part != PATH_OFF) {
		activity.cause = cause_of_step(step, spell, meaning);
		activity.state = spell->state;
		activity.peer = peer_of_step(path, &activity, step);
	}
	add_activity(path, &activity, step->end_ns - step->start_ns);
	if (activity.state == STATE_RUNNING)
		add_core_use(path, thread, spell, step->end_ns - step->start_ns);
}

static void add_steps(const struct path *path, enum frame_thread thread, enum path_part part, int64_t from_ns,
		      int64_t to_ns)
{
	for (struct step_walk walk = step_walk_of(&path->scene->cuts[thread], from_ns, to_ns); step_walk_next(&walk);)
		add_step(path, thread, part, &walk.step);
}

static void add_buffer_wait(const struct path *path, enum frame_thread thread, const char *what, int64_t time_ns)
{
	struct trace_activity activity = { 0, thread, PATH_DELAY, CAUSE_BUFFER_WAIT, STATE_UNKNOWN, what, what };
	add_activity(path, &activity, time_ns);
}

/* Returns the time from which the thread was free of any earlier slow frame. */
static int64_t add_earlier_frame(const struct path *path, enum frame_thread thread, int64_t from_ns, int64_t to_ns)
{
	static const char earlier[] = SLICE_EARLIER_FRAME;
	int64_t free_ns = CLAMP(path->scene->earlier_until_ns[thread], from_ns, to_ns);
	add_buffer_wait(path, thread, earlier, free_ns - from_ns);
	return free_ns;
}

static bool is_idle(const struct frame_scene *scene, enum frame_thread thread, const struct cut_step *step)
{
	enum thread_state state = spell_of(scene, thread, step)->state;
	return step->slice == NO_SLICE && (state == STATE_SLEEPING || state == STATE_UNKNOWN);
}

static bool may_await_render(const struct frame_scene *scene, const struct cut_step *step)
{
	const struct cut_spell *spell = spell_of(scene, MAIN_THREAD, step);
	const struct slice_meaning *meaning = &scene->meanings[MAIN_THREAD][step->slice];
	const struct trace_thread *render = scene->process->threads[RENDER_THREAD];
	const struct time_range *draw = paired_frame_slice(scene->frame, RENDER_THREAD);
	if (!render || cause_of_step(step, spell, meaning) != CAUSE_OTHER)
		return false;
	if (spell->state != STATE_SLEEPING)
		return spell->state == STATE_UNKNOWN && meaning->name->awaits_render;
	return meaning->name->awaits_render || spell->peer == render->tid || !draw ||
	       (step->slice != NO_SLICE && spell->end_ns > draw->start_ns);
}

/* While the main thread waits for RenderThread, the path is whatever keeps RenderThread busy. */
static void add_wait_for_render(const struct path *path, enum path_part part, const struct cut_step *wait)
{
	struct step_walk walk = step_walk_of(&path->scene->cuts[RENDER_THREAD], wait->start_ns, wait->end_ns);
	while (step_walk_next(&walk)) {
		struct cut_step piece = *wait;
		piece.start_ns = walk.step.start_ns;
		piece.end_ns = walk.step.end_ns;
		if (is_idle(path->scene, RENDER_THREAD, &walk.step)) {
			add_step(path, MAIN_THREAD, part, &piece);
			continue;
		}
		if (part == PATH_ON)
			add_step(path, MAIN_THREAD, PATH_OFF, &piece);
		walk.step.start_ns = add_earlier_frame(path, RENDER_THREAD, piece.start_ns, piece.end_ns);
		add_step(path, RENDER_THREAD, path->scene->frame->has_draw ? PATH_DELAY : part, &walk.step);
	}
}

static void follow_main(const struct path *path, enum path_part part, int64_t from_ns, int64_t to_ns)
{
	for (struct step_walk walk = step_walk_of(&path->scene->cuts[MAIN_THREAD], from_ns, to_ns);
	     step_walk_next(&walk);)
		if (may_await_render(path->scene, &walk.step))
			add_wait_for_render(path, part, &walk.step);
		else
			add_step(path, MAIN_THREAD, part, &walk.step);
}

void path_sums_add_frame(struct path_sums *sums, const struct frame_scene *scene, struct activities *activities,
			 GStringChunk *peer_names)
{
	static const char gpu[] = SLICE_GPU;
	const struct path path = { scene, sums, activities, peer_names };
	const struct time_range *do_frame = &scene->frame->slices[MAIN_THREAD];
	const struct time_range *draw = paired_frame_slice(scene->frame, RENDER_THREAD);
	if (!sums->frame_count++) {
		sums->first_start_ns = do_frame->start_ns;
		sums->first_duration_ns = paired_frame_duration_ns(scene->frame);
	}
	int64_t handover_ns = draw ? MIN(draw->start_ns, do_frame->end_ns) : do_frame->end_ns;
	int64_t free_ns = add_earlier_frame(&path, MAIN_THREAD, scene->due_ns, handover_ns);
	follow_main(&path, PATH_DELAY, free_ns, do_frame->start_ns);
	follow_main(&path, PATH_ON, MAX(free_ns, do_frame->start_ns), handover_ns);
	if (!draw)
		return;
	add_steps(&path, MAIN_THREAD, PATH_OFF, draw->start_ns, do_frame->end_ns);
	free_ns = add_earlier_frame(&path, RENDER_THREAD, handover_ns, draw->start_ns);
	add_steps(&path, RENDER_THREAD, PATH_DELAY, free_ns, draw->start_ns);
	add_steps(&path, RENDER_THREAD, PATH_ON, draw->start_ns, draw->end_ns);
	if (scene->frame->has_timeline)
		add_buffer_wait(&path, RENDER_THREAD, gpu, scene->frame->timeline.actual.end_ns - draw->end_ns);
}

struct path_times path_sums_view(const struct path_sums *sums, enum frame_pace pace)
{
	struct path_times times = { pace,
				    sums->frame_count,
				    sums->first_start_ns,
				    sums->first_duration_ns,
				    UNKNOWN,
				    .times = activity_sums_times(&sums->activities),
				    .time_count = activity_sums_count(&sums->activities) };
	for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		const typeof(*sums->cores) *use = &sums->cores[thread];
		bool has_khz = 2 * use->khz_known_ns > (double)use->running_ns;
		times.cores[thread] =
			(struct core_use){ use->running_ns, use->little_ns,
					   has_khz ? (int64_t)(use->khz_times_ns / use->khz_known_ns + 0.5) : UNKNOWN };
	}
	return times;
}

void path_sums_reset(struct path_sums *sums)
{
	activity_sums_reset(&sums->activities);
	*sums = (struct path_sums){ sums->activities };
}

void path_sums_clear(struct path_sums *sums)
{
	activity_sums_clear(&sums->activities);
}

int64_t main_busy_since_ns(const struct frame_scene *scene)
{
	const struct thread_cut *cut = &scene->cuts[MAIN_THREAD];
	int64_t since_ns = paired_frame_start_ns(scene->frame);
	for (size_t i = cut_step_after(cut, since_ns); i-- > 0;) {
		if (since_ns - cut->steps[i].end_ns > LONGEST_UNNOTICED_PAUSE_NS)
			break;
		if (!is_idle(scene, MAIN_THREAD, &cut->steps[i]) || cut->steps[i].called_pid != NO_TID)
			since_ns = cut->steps[i].start_ns;
	}
	return since_ns;
}
