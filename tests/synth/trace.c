/*
 * The main thread and RenderThread each have a big and a little core to themselves, and other threads share the rest.
 * So each thread can be played on its own clock, and the events sorted afterwards.
 */
#include "tests/synth/trace.h"

#include "tests/synth/phone.h"
#include "tests/synth/trace_writer.h"

#include <math.h>

const struct plant plants[] = {
	{ "inflation", CAUSE_INFLATION, MAIN_THREAD, PLANT_RUNS, "inflate" },
	{ "binding", CAUSE_BINDING, MAIN_THREAD, PLANT_SLEEPS, "obtainView", "price loader in " },
	{ "layout", CAUSE_LAYOUT, MAIN_THREAD, PLANT_RUNS, "measure" },
	{ "composition", CAUSE_COMPOSITION, MAIN_THREAD, PLANT_RUNS, "Compose:recompose" },
	{ "text", CAUSE_TEXT, MAIN_THREAD, PLANT_RUNS, "Constructing StaticLayout" },
	{ "recording", CAUSE_RECORDING, MAIN_THREAD, PLANT_RUNS, "Record View#draw()" },
	{ "binder", CAUSE_BINDER, MAIN_THREAD, PLANT_CALLS, NULL, "system_server" },
	{ "lock", CAUSE_LOCK, MAIN_THREAD, PLANT_SLEEPS, "monitor contention with owner price loader (4870) waiters=%d",
	  "price loader in " },
	{ "gc", CAUSE_GC, MAIN_THREAD, PLANT_SLEEPS, "Lock contention on GC barrier lock (owner tid: %d)" },
	{ "cold_code", CAUSE_COLD_CODE, MAIN_THREAD, PLANT_RUNS, "VerifyClass com.example.Row%d" },
	{ "images", CAUSE_IMAGES, MAIN_THREAD, PLANT_RUNS, "ImageDecoder#decodeBitmap" },
	{ "upload", CAUSE_UPLOAD, RENDER_THREAD, PLANT_RUNS, "Texture upload(%d) 2048x2048" },
	{ "shaders", CAUSE_SHADERS, RENDER_THREAD, PLANT_RUNS, "shader_compile" },
	{ "layers", CAUSE_LAYERS, RENDER_THREAD, PLANT_RUNS, "alpha caused saveLayer 1080x%d" },
	{ "drawing", CAUSE_DRAWING, RENDER_THREAD, PLANT_RUNS, "flush commands" },
	{ "buffer_wait", CAUSE_BUFFER_WAIT, RENDER_THREAD, PLANT_SLEEPS, "dequeueBuffer" },
	{ "rival", CAUSE_CPU_WAIT, MAIN_THREAD, PLANT_IS_PREEMPTED, NULL, "compressor in " },
	{ "render_rival", CAUSE_CPU_WAIT, RENDER_THREAD, PLANT_IS_PREEMPTED, NULL, "compressor in " },
	{ "io_wait", CAUSE_IO_WAIT, MAIN_THREAD, PLANT_READS },
	{ "little_core", CAUSE_LITTLE_CORE, RENDER_THREAD, PLANT_LITTLE_CORE },
	{ "low_frequency", CAUSE_SLOW_CLOCK, MAIN_THREAD, PLANT_LOW_CLOCK },
	{ "own_slice", CAUSE_OTHER, MAIN_THREAD, PLANT_RUNS, "Cart.total item %d" },
	{ "own_message", CAUSE_OTHER, MAIN_THREAD, PLANT_RUNS_BEFORE, "Inbox.parse" },
};
const size_t plant_count = G_N_ELEMENTS(plants);

const struct plant *plant_named(const char *name)
{
	for (size_t i = 0; i < plant_count; i++)
		if (strcmp(plants[i].name, name) == 0)
			return &plants[i];
	return NULL;
}

#define LITTLE_SLOWDOWN 4.5
#define LOW_CLOCK_KHZ 500000

struct actor {
	int32_t tid;
	int32_t core;
	int64_t now_ns;
	double slowdown;
};

struct player {
	const struct trace_setup *setup;
	GRand *random;
	struct trace_writer *writer;
	GArray *events; /* that are not yet written; each owns its text */
	int64_t period_ns;
	int64_t next_vsync_ns;
	int64_t last_start_ns;
	struct actor actors[FRAME_THREAD_COUNT];
	const struct plant *plant; /* of this frame, or NULL */
	int queued_frames;
};

static void emit(struct player *player, const struct actor *actor, enum ftrace_type type, int32_t target, int64_t value)
{
	struct ftrace_event event = { actor->now_ns, type, actor->core, actor->tid, target, value };
	g_array_append_val(player->events, event);
}

/* Time moves in whole microseconds, which text can hold, and between any two events of a thread. */
static void pass(struct actor *actor, double time_ns)
{
	actor->now_ns += MAX((int64_t)time_ns / NS_PER_US, 1) * NS_PER_US;
}

static void mark(struct player *player, struct actor *actor, char *text)
{
	pass(actor, 0);
	emit(player, actor, FTRACE_MARKER, 0, 0);
	g_array_index(player->events, struct ftrace_event, player->events->len - 1).text = span_of(text);
}

static void begin(struct player *player, struct actor *actor, const char *name)
{
	mark(player, actor, g_strdup_printf("B|%d|%s", SYNTH_MAIN, name));
}

static void end(struct player *player, struct actor *actor)
{
	mark(player, actor, g_strdup_printf("E|%d", SYNTH_MAIN));
}

static void switch_to(struct player *player, struct actor *actor, int32_t from, int32_t to, enum thread_state state)
{
	pass(actor, 0);
	emit(player, &(struct actor){ from, actor->core, actor->now_ns }, FTRACE_SWITCH, to, state);
}

static void preempt(struct player *player, struct actor *actor, int32_t rival, double time_ns)
{
	switch_to(player, actor, actor->tid, rival, STATE_RUNNABLE);
	pass(actor, time_ns);
	switch_to(player, actor, rival, actor->tid, STATE_SLEEPING);
}

/* The waker is shown on the thread's own core. The idle thread stands for an interrupt. */
static void wake(struct player *player, struct actor *actor, int32_t waker)
{
	if (waker != IDLE_TID)
		switch_to(player, actor, IDLE_TID, waker, STATE_RUNNABLE);
	pass(actor, 0);
	emit(player, &(struct actor){ waker, actor->core, actor->now_ns }, FTRACE_WAKING, actor->tid,
	     waker == IDLE_TID);
	pass(actor, g_rand_double_range(player->random, 10e3, 80e3));
	switch_to(player, actor, waker, actor->tid, waker == IDLE_TID ? STATE_RUNNABLE : STATE_SLEEPING);
}

static void block(struct player *player, struct actor *actor, enum thread_state state, int32_t waker, double time_ns)
{
	switch_to(player, actor, actor->tid, IDLE_TID, state);
	pass(actor, time_ns);
	wake(player, actor, waker);
	if (state == STATE_UNINTERRUPTIBLE)
		emit(player, actor, FTRACE_BLOCKED_REASON, actor->tid, 1);
}

static void work_for(struct player *player, struct actor *actor, double time_ns)
{
	pass(actor, time_ns * actor->slowdown * fmin(random_factor(player->random, 0.15), 1.3));
	if (g_rand_int_range(player->random, 0, 12) == 0)
		preempt(player, actor, SYNTH_KERNEL_WORKER,
			g_rand_double_range(player->random, 0.001, 0.015) * (double)player->period_ns);
}

/* A slice that takes about this percentage of a period. */
static void work(struct player *player, struct actor *actor, const char *name, double percent)
{
	begin(player, actor, name);
	work_for(player, actor, percent / 100 * (double)player->period_ns);
	end(player, actor);
}

static void play_plant(struct player *player, enum frame_thread thread)
{
	const struct plant *plant = player->plant;
	if (!plant || plant->thread != thread || plant->way >= PLANT_LITTLE_CORE)
		return;
	struct actor *actor = &player->actors[thread];
	double time_ns = g_rand_double_range(player->random, 0.8, 2.2) * (double)player->period_ns;
	if (plant->slice) {
		g_autoptr(GString) name = g_string_new(plant->slice);
		g_autofree char *digits = g_strdup_printf("%d", g_rand_int_range(player->random, 10000, 20000));
		g_string_replace(name, "%d", digits, 0);
		begin(player, actor, name->str);
	}
	if (plant->way == PLANT_CALLS)
		emit(player, actor, FTRACE_BINDER_CALL, SYNTH_SYSTEM_SERVER, 0);
	if (plant->way == PLANT_SLEEPS || plant->way == PLANT_CALLS)
		block(player, actor, STATE_SLEEPING, plant->way == PLANT_CALLS ? SYNTH_SYSTEM_SERVER : SYNTH_WORKER,
		      time_ns);
	else if (plant->way == PLANT_READS)
		block(player, actor, STATE_UNINTERRUPTIBLE, IDLE_TID, time_ns);
	else if (plant->way == PLANT_IS_PREEMPTED)
		preempt(player, actor, SYNTH_RIVAL, time_ns);
	else
		pass(actor, plant->way == PLANT_RUNS_BEFORE ? time_ns + (double)player->period_ns / 2 : time_ns);
	if (plant->way == PLANT_CALLS)
		emit(player, actor, FTRACE_BINDER_RECEIVED, 0, 0);
	if (plant->slice)
		end(player, actor);
}

/* Now and then a thread runs on a little core or at a somewhat lower clock without harm, which is no cause. */
static void place(struct player *player, enum frame_thread thread, int64_t earliest_ns)
{
	struct actor *actor = &player->actors[thread];
	const struct plant *plant = player->plant && player->plant->thread == thread ? player->plant : NULL;
	bool is_harmed = plant && plant->way == PLANT_LITTLE_CORE;
	bool is_throttled = plant && plant->way == PLANT_LOW_CLOCK;
	bool is_little = is_harmed || (!is_throttled && g_rand_int_range(player->random, 0, 10) == 0);
	int32_t top_khz = is_little ? SYNTH_LITTLE_KHZ : SYNTH_BIG_KHZ;
	int32_t khz = is_throttled ? LOW_CLOCK_KHZ : top_khz - 200000 * g_rand_int_range(player->random, 0, 2);
	actor->core = (is_little ? 0 : SYNTH_LITTLE_CORES) + (int32_t)thread;
	actor->slowdown = is_harmed ? LITTLE_SLOWDOWN : (double)top_khz / khz;
	actor->now_ns = MAX(actor->now_ns, earliest_ns);
	pass(actor, 0);
	emit(player, &(struct actor){ IDLE_TID, actor->core, actor->now_ns }, FTRACE_FREQUENCY, actor->core, khz);
}

static void begin_frame_slice(struct player *player, struct actor *actor, const char *name, int64_t id)
{
	bool has_ids = player->setup->form == FORM_PERFETTO;
	g_autofree char *with_id = g_strdup_printf("%s%s %" PRId64, name, actor->tid == SYNTH_RENDER ? "s" : "", id);
	begin(player, actor, has_ids ? with_id : name);
}

/* Returns when RenderThread lets the main thread go. */
static int64_t play_render(struct player *player, struct synth_frame *frame, int64_t posted_ns)
{
	struct actor *render = &player->actors[RENDER_THREAD];
	place(player, RENDER_THREAD, posted_ns);
	wake(player, render, IDLE_TID);
	begin_frame_slice(player, render, "DrawFrame", frame->id);
	work(player, render, "prepareTree", 3);
	int64_t synced_ns = render->now_ns;
	begin(player, render, "dequeueBuffer");
	int64_t free_at_ns = frame->due_ns + player->period_ns * 9 / 10;
	if (player->queued_frames)
		block(player, render, STATE_SLEEPING, SYNTH_COMPOSITOR, (double)(free_at_ns - render->now_ns));
	end(player, render);
	play_plant(player, RENDER_THREAD);
	work(player, render, "flush commands", 13);
	begin(player, render, "eglSwapBuffersWithDamageKHR");
	work(player, render, "queueBuffer", 3);
	end(player, render);
	work_for(player, render, 0.04 * (double)player->period_ns);
	end(player, render);
	frame->end_ns = render->now_ns + player->period_ns / 30;
	switch_to(player, render, render->tid, IDLE_TID, STATE_SLEEPING);
	return synced_ns;
}

static void play_main(struct player *player, struct synth_frame *frame)
{
	struct actor *ui = &player->actors[MAIN_THREAD];
	bool is_planted_before = player->plant && player->plant->way == PLANT_RUNS_BEFORE;
	place(player, MAIN_THREAD, frame->due_ns);
	wake(player, ui, IDLE_TID);
	if (is_planted_before)
		play_plant(player, MAIN_THREAD);
	begin_frame_slice(player, ui, "Choreographer#doFrame", frame->id);
	frame->start_ns = ui->now_ns;
	work(player, ui, "input", 2);
	begin(player, ui, "animation");
	begin(player, ui, "RV OnBindView");
	work_for(player, ui, 0.02 * (double)player->period_ns);
	work(player, ui, "PriceFormatter.format", 100 * player->setup->format_ms / ns_to_ms(player->period_ns) / 1.05);
	end(player, ui);
	if (!is_planted_before)
		play_plant(player, MAIN_THREAD);
	end(player, ui);
	begin(player, ui, "traversal");
	work(player, ui, "layout", 12);
	begin(player, ui, "draw");
	work(player, ui, "Record View#draw()", 5);
	int64_t synced_ns = play_render(player, frame, ui->now_ns);
	block(player, ui, STATE_SLEEPING, IDLE_TID, (double)(synced_ns - ui->now_ns));
	for (int depth = 0; depth < 3; depth++)
		end(player, ui);
	switch_to(player, ui, ui->tid, IDLE_TID, STATE_SLEEPING);
}

/* The compositor's counter, and other threads' turns, for one period. */
static void play_others(struct player *player)
{
	static const int32_t others[] = { SYNTH_SYSTEM_SERVER, SYNTH_KERNEL_WORKER, SYNTH_RIVAL_PROCESS };
	static const int32_t cores[] = { 2, 3, 6, 7 };
	int64_t vsync_ns = player->next_vsync_ns;
	struct actor other = { SYNTH_COMPOSITOR, 2, vsync_ns - NS_PER_US };
	mark(player, &other,
	     g_strdup_printf("C|%d|VSYNC-app|%d", SYNTH_COMPOSITOR, (int)(vsync_ns / player->period_ns % 2)));
	int turns = player->setup->other_turns;
	for (int turn = 0; turn < turns; turn++) {
		other = (struct actor){ others[turn % 3], cores[turn % 4], vsync_ns };
		int64_t offset_ns = player->period_ns * turn / turns;
		pass(&other, (double)offset_ns);
		emit(player, &(struct actor){ IDLE_TID, other.core, other.now_ns }, FTRACE_WAKING, other.tid, true);
		switch_to(player, &other, IDLE_TID, other.tid, STATE_RUNNABLE);
		pass(&other, g_rand_double_range(player->random, 0.1, 0.9) * (double)player->period_ns / turns);
		switch_to(player, &other, other.tid, IDLE_TID, STATE_SLEEPING);
	}
	player->next_vsync_ns += player->period_ns;
}

static int by_time(const void *a, const void *b)
{
	return compare_i64(((const struct ftrace_event *)a)->time_ns, ((const struct ftrace_event *)b)->time_ns);
}

static void write_until(struct player *player, int64_t until_ns)
{
	g_array_sort(player->events, by_time);
	const struct ftrace_event *events = (void *)player->events->data;
	guint count = 0;
	for (; count < player->events->len && events[count].time_ns < until_ns; count++) {
		trace_writer_event(player->writer, &events[count]);
		g_free((char *)events[count].text.data);
	}
	g_array_remove_range(player->events, 0, count);
}

static void play_frame(struct player *player, int64_t index)
{
	const struct trace_setup *setup = player->setup;
	while (player->next_vsync_ns <= player->last_start_ns)
		play_others(player);
	write_until(player, player->last_start_ns);
	struct synth_frame frame = { 1000 + 2 * index, player->next_vsync_ns,
				     .deadline_ns = player->next_vsync_ns + player->period_ns };
	bool is_planted = g_rand_double(player->random) < setup->plant_rate || index == 9;
	player->plant = is_planted ? setup->plant : NULL;
	play_main(player, &frame);
	trace_writer_frame(player->writer, &frame);
	player->last_start_ns = frame.start_ns;
	player->queued_frames = player->plant ? setup->queued_frames : MAX(player->queued_frames - 1, 0);
}

void write_trace(const struct trace_setup *setup, trace_output *output, void *context)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(setup->seed);
	g_autoptr(GArray) events = g_array_new(false, false, sizeof(struct ftrace_event));
	struct player player = { setup,
				 random,
				 trace_writer_new(setup, output, context),
				 events,
				 NS_PER_S / setup->refresh_hz / NS_PER_US * NS_PER_US,
				 setup->start_ns + NS_PER_MS,
				 .actors = { { SYNTH_MAIN }, { SYNTH_RENDER } } };
	for (int32_t core = 0; core < SYNTH_CORES; core++)
		emit(&player, &(struct actor){ IDLE_TID, core, setup->start_ns }, FTRACE_FREQUENCY, core,
		     core < SYNTH_LITTLE_CORES ? SYNTH_LITTLE_KHZ : SYNTH_BIG_KHZ);
	for (int64_t index = 0; index < setup->frames; index++)
		play_frame(&player, index);
	while (player.next_vsync_ns <= player.actors[RENDER_THREAD].now_ns)
		play_others(&player);
	write_until(&player, INT64_MAX);
	trace_writer_close(player.writer);
}

static void append_bytes(struct span bytes, void *string)
{
	g_string_append_len(string, bytes.data, (gssize)bytes.size);
}

GString *trace_bytes(const struct trace_setup *setup)
{
	GString *bytes = g_string_new(NULL);
	write_trace(setup, append_bytes, bytes);
	return bytes;
}
