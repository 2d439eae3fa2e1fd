#include "analyzer/rules/threads/thread_model.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/rules/reconcile/attribution.h"

enum {
	MAX_PROCESS_NAME_BYTES = 256,
	MAX_WINDOW_PACKAGES = 64,
	MAX_VSYNCS = 1 << 20, /* over two hours at 120 Hz; later frames are judged by the period of these */
};

static const struct span no_name = { "", 0 };

static void watch_free(struct thread_watch *watch)
{
	thread_history_free(watch->history);
	for (int type = 0; type < FRAME_SLICE_TYPE_COUNT; type++)
		paged_array_free(watch->slices[type]);
	g_free(watch);
}

static void thread_free(void *pointer)
{
	struct trace_thread *thread = pointer;
	g_clear_pointer(&thread->watch, watch_free);
	g_free(thread->process_name);
	g_free(thread);
}

struct thread_model *thread_model_new(struct byte_store *history_store, struct byte_store *frame_store)
{
	struct thread_model *model = g_new0(struct thread_model, 1);
	model->history_store = history_store;
	model->frame_store = frame_store;
	model->threads = g_hash_table_new_full(NULL, NULL, NULL, thread_free);
	model->watched = g_ptr_array_new();
	model->window_packages = g_ptr_array_new_with_free_func(g_free);
	model->vsyncs_ns = g_array_new(false, false, sizeof(int64_t));
	model->losses = g_array_new(false, false, sizeof(struct time_range));
	thread_model_restart(model);
	return model;
}

void thread_model_free(struct thread_model *model)
{
	g_hash_table_unref(model->threads);
	g_ptr_array_unref(model->watched);
	g_ptr_array_unref(model->window_packages);
	g_array_unref(model->vsyncs_ns);
	g_array_unref(model->losses);
	g_free(model->refusal);
	g_free(model);
}

void thread_model_restart(struct thread_model *model)
{
	GHashTableIter threads;
	g_hash_table_iter_init(&threads, model->threads);
	for (void *value; g_hash_table_iter_next(&threads, NULL, &value);) {
		struct trace_thread *thread = value;
		g_clear_pointer(&thread->watch, watch_free);
		thread->state = STATE_UNKNOWN;
		thread->state_since_ns = thread->depth = thread->known_losses = 0;
	}
	g_ptr_array_set_size(model->watched, 0);
	g_array_set_size(model->vsyncs_ns, 0);
	g_array_set_size(model->losses, 0);
	trace_cores_reset(&model->cores);
	model->has_app_vsyncs = false;
	model->first_ns = UNKNOWN;
	model->last_ns = model->frame_slice_count = model->seen_types = 0;
}

/* Returns whether the count is within the limit. */
static bool check_limit(struct thread_model *model, int64_t count, int64_t limit, const char *what)
{
	if (G_UNLIKELY(count > limit) && !model->refusal)
		model->refusal = g_strdup_printf("more than %s %s", phrase_count(limit).text, what);
	return count <= limit;
}

static void record(const struct trace_thread *thread, struct thread_change change)
{
	if (thread->watch)
		thread_history_add(thread->watch->history, change, no_name);
}

/* A loss is applied to a thread only when that thread is next seen, so the cost is not losses times threads. */
static void apply_losses(const struct thread_model *model, struct trace_thread *thread)
{
	int64_t time_ns = g_array_index(model->losses, struct time_range, thread->known_losses).end_ns;
	record(thread, (struct thread_change){ time_ns, NO_TID, .type = CHANGE_LOSS });
	thread->known_losses = model->losses->len;
	thread->state = STATE_UNKNOWN;
	thread->depth = 0;
	if (thread->watch) {
		memset(thread->watch->open_depths, 0, sizeof thread->watch->open_depths);
		thread->watch->is_in_binder = false;
	}
}

/* NULL past the limit. */
static struct trace_thread *look_up_thread(struct thread_model *model, int32_t tid)
{
	struct trace_thread *thread = g_hash_table_lookup(model->threads, GINT_TO_POINTER(tid));
	if (!thread) {
		if (!check_limit(model, g_hash_table_size(model->threads) + 1, MAX_TRACE_THREADS, "threads"))
			return NULL;
		thread = g_new(struct trace_thread, 1);
		*thread = (struct trace_thread){ tid, NO_TID };
		g_hash_table_insert(model->threads, GINT_TO_POINTER(tid), thread);
	}
	if (thread->known_losses < model->losses->len)
		apply_losses(model, thread);
	return model->recent[tid % RECENT_THREADS] = thread;
}

/* NULL for the idle thread, for NO_TID, and past the limit. */
static inline struct trace_thread *thread_of(struct thread_model *model, int32_t tid)
{
	if (tid <= IDLE_TID)
		return NULL;
	struct trace_thread *recent = model->recent[tid % RECENT_THREADS];
	bool is_current = recent && recent->tid == tid && recent->known_losses == model->losses->len;
	return G_LIKELY(is_current) ? recent : look_up_thread(model, tid);
}

const struct trace_thread *thread_model_find(const struct thread_model *model, int32_t tid)
{
	return g_hash_table_lookup(model->threads, GINT_TO_POINTER(tid));
}

static inline void set_name(struct trace_thread *thread, struct span name)
{
	if (!thread || !name.size || span_equals(name, "<...>"))
		return;
	name = span_first(name, sizeof thread->name - 1);
	/* Every switch repeats the name. */
	if (!thread->name[name.size] && memcmp(thread->name, name.data, name.size) == 0)
		return;
	memcpy(thread->name, name.data, name.size);
	thread->name[name.size] = '\0';
	thread->is_render = span_equals(name, "RenderThread");
}

void thread_model_describe(struct thread_model *model, int32_t tid, int32_t pid, struct span name)
{
	struct trace_thread *thread = thread_of(model, tid);
	if (thread && pid > 0) {
		thread->pid = pid;
		thread->is_pid_stated = true;
	}
	if (thread && !*thread->name)
		set_name(thread, name);
}

void thread_model_name_process(struct thread_model *model, int32_t pid, struct span name)
{
	thread_model_describe(model, pid, pid, no_name);
	struct trace_thread *thread = thread_of(model, pid);
	if (!thread || !name.size)
		return;
	g_free(thread->process_name);
	thread->process_name = name_from_bytes(span_first(name, MAX_PROCESS_NAME_BYTES));
}

char *thread_model_process_name(const struct thread_model *model, int32_t pid)
{
	const struct trace_thread *thread = thread_model_find(model, pid);
	if (thread && thread->process_name && !process_name_is_placeholder(thread->process_name))
		return g_strdup(thread->process_name);
	if (!thread || !*thread->name)
		return NULL;
	for (guint i = 0; i < model->window_packages->len; i++)
		if (thread_name_is_end_of(thread->name, model->window_packages->pdata[i]))
			return g_strdup(model->window_packages->pdata[i]);
	return name_from_bytes(span_of(thread->name));
}

static void record_state(const struct thread_model *model, const struct trace_thread *thread, int32_t core,
			 int32_t peer, int64_t time_ns)
{
	/* Most threads are not watched, and building their changes for nothing took a tenth of an import. */
	if (!thread->watch)
		return;
	record(thread, (struct thread_change){ time_ns, peer, model->cores.at[core].khz, .core = (uint16_t)core,
					       .type = CHANGE_STATE, .state = (uint8_t)thread->state });
}

static bool check_depth(struct thread_model *model, const struct trace_thread *thread)
{
	return check_limit(model, thread->depth, MAX_SLICE_DEPTH, "nested slices on a thread that draws");
}

static void watch_thread(struct thread_model *model, struct trace_thread *thread, int32_t core)
{
	if (thread->watch || !check_depth(model, thread) ||
	    !check_limit(model, model->watched->len + 1, MAX_WATCHED_THREADS, "threads that draw"))
		return;
	thread->watch = g_new0(struct thread_watch, 1);
	thread->watch->history = thread_history_new(model->history_store);
	for (int type = 0; type < FRAME_SLICE_TYPE_COUNT; type++)
		thread->watch->slices[type] = paged_array_new(model->frame_store, sizeof(struct frame_slice));
	g_ptr_array_add(model->watched, thread);
	record_state(model, thread, core, NO_TID, thread->state_since_ns);
	/* The names of the slices that are already open were not kept. */
	for (int64_t i = 0; i < thread->depth; i++)
		record(thread, (struct thread_change){ model->last_ns, .type = CHANGE_BEGIN });
}

void thread_model_expect_frames(struct thread_model *model, int32_t pid)
{
	thread_model_describe(model, pid, pid, no_name);
	struct trace_thread *thread = thread_of(model, pid);
	if (thread) {
		thread->expects_frames = true;
		watch_thread(model, thread, 0);
	}
}

/* Without markers, RenderThread is known only by its name, which may not come before its first switch. */
static void watch_if_render(struct thread_model *model, struct trace_thread *thread, int32_t core)
{
	if (thread->watch || !is_render_thread(thread))
		return;
	const struct trace_thread *main_thread = thread_model_find(model, thread->pid);
	if (main_thread && main_thread->expects_frames)
		watch_thread(model, thread, core);
}

/* FRAME_SLICE_TYPE_COUNT for any other slice. */
static enum frame_slice_type frame_slice_type_of(struct span name, int64_t depth)
{
	enum frame_slice_type type = FRAME_SLICE_TYPE_COUNT;
	if (span_starts_with(name, "Choreographer#doFrame"))
		type = depth ? SLICE_NESTED_DO_FRAME : SLICE_DO_FRAME;
	else if (span_starts_with(name, "DrawFrame"))
		type = SLICE_DRAW_FRAME;
	else if (span_equals(span_trim(name), "performTraversals"))
		type = SLICE_TRAVERSALS;
	return type == FRAME_SLICE_TYPE_COUNT || span_contains(name, "resynced") ? FRAME_SLICE_TYPE_COUNT : type;
}

static void open_frame_slice(struct trace_thread *thread, enum frame_slice_type type, struct span name, int64_t time_ns)
{
	struct thread_watch *watch = thread->watch;
	if (watch->open_depths[type] || (type == SLICE_NESTED_DO_FRAME && watch->open_depths[SLICE_DO_FRAME]))
		return;
	watch->open_depths[type] = thread->depth;
	watch->open[type] = (struct frame_slice){ time_ns, UNKNOWN, UNKNOWN };
	if (span_split(name, " ", NULL, &name))
		span_take_i64(&name, &watch->open[type].id);
}

static void set_binder_call(struct trace_thread *thread, int32_t called_pid, int64_t time_ns)
{
	if (!thread || !thread->watch || (called_pid == NO_TID && !thread->watch->is_in_binder))
		return;
	thread->watch->is_in_binder = called_pid != NO_TID;
	record(thread, (struct thread_change){ time_ns, called_pid, .type = CHANGE_BINDER });
}

static void begin_slice(struct thread_model *model, struct trace_thread *thread, int32_t core, struct span text)
{
	int64_t pid;
	if (!span_take_i64(&text, &pid) || !span_take_prefix(&text, "|"))
		return;
	if (!thread->is_pid_stated && pid > 0 && pid <= INT32_MAX)
		thread->pid = (int32_t)pid;
	enum frame_slice_type type = frame_slice_type_of(text, thread->depth);
	if (type != FRAME_SLICE_TYPE_COUNT)
		watch_thread(model, thread, core);
	thread->depth++;
	if (!thread->watch || !check_depth(model, thread))
		return;
	thread_history_add(thread->watch->history, (struct thread_change){ model->last_ns, .type = CHANGE_BEGIN },
			   text);
	if (type != FRAME_SLICE_TYPE_COUNT)
		open_frame_slice(thread, type, text, model->last_ns);
}

/* An end is never matched by name: some drivers write wrong names, and ends that had no beginning. */
static void end_slice(struct thread_model *model, struct trace_thread *thread)
{
	if (!thread->depth)
		return;
	struct thread_watch *watch = thread->watch;
	record(thread, (struct thread_change){ model->last_ns, .type = CHANGE_END });
	for (int type = 0; watch && type < FRAME_SLICE_TYPE_COUNT; type++) {
		if (watch->open_depths[type] != thread->depth)
			continue;
		watch->open_depths[type] = 0;
		watch->open[type].end_ns = model->last_ns;
		if (model->last_ns > watch->open[type].start_ns &&
		    check_limit(model, ++model->frame_slice_count, MAX_FRAME_SLICES, "doFrame and DrawFrame slices"))
			paged_array_add(watch->slices[type], &watch->open[type]);
	}
	thread->depth--;
}

/* SurfaceFlinger has a counter for each window's queue, and a window's name starts with its whole package. */
static void note_window(struct thread_model *model, struct span counter)
{
	struct span name = span_take_field(&counter, '|');
	if (!memchr(name.data, '/', name.size) || model->window_packages->len == MAX_WINDOW_PACKAGES)
		return;
	g_autofree char *window_name = name_from_bytes(name);
	g_autofree char *package = package_of_window(window_name);
	if (package && !g_ptr_array_find_with_equal_func(model->window_packages, package, g_str_equal, NULL))
		g_ptr_array_add(model->window_packages, g_steal_pointer(&package));
}

static void take_counter(struct thread_model *model, struct span text)
{
	span_take_field(&text, '|');
	note_window(model, text);
	bool is_app_vsync = span_starts_with(text, "VSYNC-app|");
	if (is_app_vsync && !model->has_app_vsyncs)
		g_array_set_size(model->vsyncs_ns, 0);
	model->has_app_vsyncs |= is_app_vsync;
	if ((is_app_vsync || (!model->has_app_vsyncs && span_starts_with(text, "VSYNC|"))) &&
	    model->vsyncs_ns->len < MAX_VSYNCS)
		g_array_append_val(model->vsyncs_ns, model->last_ns);
}

static void take_marker(struct thread_model *model, int32_t tid, int32_t core, struct span text)
{
	while (text.size && (text.data[text.size - 1] == '\n' || !text.data[text.size - 1]))
		text.size--;
	if (span_take_prefix(&text, "C|")) {
		take_counter(model, text);
		return;
	}
	bool begins = span_take_prefix(&text, "B|");
	bool ends = !begins && (span_equals(span_trim(text), "E") || span_starts_with(text, "E|"));
	struct trace_thread *thread = begins || ends ? thread_of(model, tid) : NULL;
	if (!thread)
		return;
	/* A call that failed gets no reply, but a thread that writes a marker has returned from it. */
	set_binder_call(thread, NO_TID, model->last_ns);
	if (begins)
		begin_slice(model, thread, core, text);
	else
		end_slice(model, thread);
	model->cores.at[core].has_frame_markers |= thread->watch != NULL;
}

static void set_state(struct thread_model *model, struct trace_thread *thread, enum thread_state state, int32_t core,
		      int32_t peer)
{
	thread->state = state;
	thread->state_since_ns = model->last_ns;
	record_state(model, thread, core, peer, model->last_ns);
}

static void take_switch(struct thread_model *model, int32_t tid, const struct ftrace_event *event)
{
	struct trace_thread *previous = thread_of(model, tid);
	struct trace_thread *next = thread_of(model, event->target);
	if (previous)
		set_state(model, previous, (enum thread_state)event->value, event->core, NO_TID);
	if (next) {
		set_name(next, event->text);
		watch_if_render(model, next, event->core);
		const struct trace_core *core = &model->cores.at[event->core];
		bool has_waited = next->watch && next->state == STATE_RUNNABLE;
		int32_t holder =
			has_waited ? trace_core_main_holder(core, next->state_since_ns, model->last_ns) : NO_TID;
		set_state(model, next, STATE_RUNNING, event->core, holder);
	}
	trace_cores_switch(&model->cores, event->core, event->target, model->last_ns);
}

static void take_wake(struct thread_model *model, int32_t tid, const struct ftrace_event *event)
{
	if (event->type == FTRACE_WAKEUP && thread_model_has(model, FTRACE_WAKING))
		return;
	struct trace_thread *woken = thread_of(model, event->target);
	if (woken && woken->state != STATE_RUNNING && woken->state != STATE_RUNNABLE)
		set_state(model, woken, STATE_RUNNABLE, event->core, event->value || tid == IDLE_TID ? NO_TID : tid);
}

static void take_frequency(struct thread_model *model, const struct ftrace_event *event)
{
	if (event->target < 0 || event->target >= MAX_TRACE_CORES || event->value < 0 || event->value > INT32_MAX)
		return;
	trace_cores_set_khz(&model->cores, event->target, (uint32_t)event->value, model->last_ns);
	struct trace_thread *thread = thread_of(model, model->cores.at[event->target].tid);
	if (thread && thread->state == STATE_RUNNING)
		record_state(model, thread, event->target, NO_TID, model->last_ns);
}

static void take_loss(struct thread_model *model, int32_t index)
{
	struct trace_core *core = &model->cores.at[index];
	struct time_range loss = { known_or(core->last_event_ns, model->last_ns), model->last_ns };
	if (check_limit(model, model->losses->len + 1, MAX_TRACE_LOSSES, "places where events were lost"))
		g_array_append_val(model->losses, loss);
	if (core->tid != NO_TID)
		trace_cores_switch(&model->cores, index, NO_TID, model->last_ns);
}

void thread_model_add(struct thread_model *model, const struct ftrace_event *event)
{
	if (model->refusal || !check_limit(model, (int64_t)(uint32_t)event->core + 1, MAX_TRACE_CORES, "cores"))
		return;
	model->last_ns = MAX(model->last_ns, event->time_ns);
	model->first_ns = known_or(model->first_ns, model->last_ns);
	int32_t tid = event->tid == NO_TID ? model->cores.at[event->core].tid : event->tid;
	const struct trace_thread *blocked;
	switch (event->type) {
	case FTRACE_MARKER:
		take_marker(model, tid, event->core, event->text);
		break;
	case FTRACE_SWITCH:
		take_switch(model, tid, event);
		break;
	case FTRACE_WAKING:
	case FTRACE_WAKEUP:
	case FTRACE_WAKEUP_NEW:
		take_wake(model, tid, event);
		break;
	case FTRACE_BLOCKED_REASON:
		blocked = event->value == 1 ? thread_of(model, event->target) : NULL;
		if (blocked)
			record(blocked, (struct thread_change){ model->last_ns, .type = CHANGE_WAS_IO });
		break;
	case FTRACE_FREQUENCY:
		take_frequency(model, event);
		break;
	case FTRACE_RENAME:
		set_name(thread_of(model, event->target), event->text);
		break;
	case FTRACE_BINDER_CALL:
	case FTRACE_BINDER_RECEIVED:
		set_binder_call(thread_of(model, tid),
				event->type == FTRACE_BINDER_CALL ? MAX(event->target, 0) : NO_TID, model->last_ns);
		break;
	case FTRACE_LOSS:
		take_loss(model, event->core);
		break;
	}
	model->seen_types |= 1u << event->type;
	model->cores.at[event->core].last_event_ns = model->last_ns;
}

void thread_model_finish(struct thread_model *model)
{
	/* What a thread did after the last event is as unknown as during a loss. */
	for (guint i = 0; i < model->watched->len; i++) {
		record(thread_of(model, ((struct trace_thread *)model->watched->pdata[i])->tid),
		       (struct thread_change){ model->last_ns, NO_TID, .type = CHANGE_LOSS });
	}
	trace_cores_finish(&model->cores, model->last_ns);
}
