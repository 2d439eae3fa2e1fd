#include "tests/synth/phone.h"

#include "analyzer/rules/jank/tracker.h"

#include <math.h>

enum work {
	WORK_DELAY,
	WORK_INPUT,
	WORK_ANIMATION,
	WORK_LAYOUT,
	WORK_DRAW,
	WORK_SYNC,
	WORK_ISSUE,
	WORK_SWAP,
	WORK_GPU,
	WORK_COUNT
};

static const double usual_ms[WORK_COUNT] = { 0.3, 0.3, 0.9, 1.3, 1.4, 0.3, 2.0, 0.5, 1.9 };
static const enum work spiky_work[] = { WORK_LAYOUT, WORK_LAYOUT, WORK_LAYOUT, WORK_ANIMATION,
					WORK_DRAW,   WORK_DELAY,  WORK_SYNC,   WORK_ISSUE };

double random_factor(GRand *random, double sigma)
{
	double radius = sqrt(-2 * log(1 - g_rand_double(random)));
	return exp(sigma * radius * cos(2 * G_PI * g_rand_double(random)));
}

struct phone *phone_new(const struct phone_setup *setup)
{
	struct phone *phone = g_new0(struct phone, 1);
	phone->setup = *setup;
	phone->random = g_rand_new_with_seed(setup->seed);
	phone->plan = (struct replay_plan){ .model = setup->android == 10 ? MODEL_ANDROID_10 : MODEL_ANDROID_14,
					    .interval_ns = NS_PER_S / setup->refresh_hz };
	phone->now_ns = phone->next_vsync_ns = setup->start_ns;
	phone_reset(phone);
	phone_idle(phone, 100 * NS_PER_MS);
	return phone;
}

void phone_free(struct phone *phone)
{
	g_rand_free(phone->random);
	g_free(phone);
}

static void skip_vsyncs_before(struct phone *phone, int64_t time_ns)
{
	int64_t interval_ns = phone->plan.interval_ns;
	if (phone->next_vsync_ns < time_ns)
		phone->next_vsync_ns += (time_ns - phone->next_vsync_ns + interval_ns - 1) / interval_ns * interval_ns;
}

void phone_idle(struct phone *phone, int64_t duration_ns)
{
	phone->now_ns += duration_ns;
	skip_vsyncs_before(phone, phone->now_ns);
}

void phone_reset(struct phone *phone)
{
	phone->stats_since_ns = phone->now_ns;
	phone->ring_frames = 0;
	tracker_begin_profile(&phone->plan, &phone->profile);
}

static void choose_work(struct phone *phone, int64_t work_ns[WORK_COUNT])
{
	double frame_factor =
		phone->setup.slowdown * random_factor(phone->random, 0.16) * sqrt(60.0 / phone->setup.refresh_hz);
	bool has_spike = g_rand_double(phone->random) < phone->setup.spike_rate;
	enum work spiky = spiky_work[g_rand_int_range(phone->random, 0, G_N_ELEMENTS(spiky_work))];
	double spike_ms = 12 * random_factor(phone->random, 0.9);
	for (enum work work = 0; work < WORK_COUNT; work++) {
		double ms = usual_ms[work] * random_factor(phone->random, work == WORK_LAYOUT ? 0.55 : 0.25) +
			    (has_spike && work == spiky ? spike_ms : 0);
		work_ns[work] =
			(int64_t)(ms * frame_factor * (work == WORK_LAYOUT ? phone->setup.layout_slowdown : 1) * 1e6);
	}
}

static void add_release_cells(const struct phone *phone, int64_t gpu_ns, int64_t *at)
{
	if (phone->plan.model < MODEL_ANDROID_12) {
		at[CELL_OLDEST_INPUT_EVENT] = INT64_MAX;
		at[CELL_NEWEST_INPUT_EVENT] = 0;
		return;
	}
	at[CELL_FRAME_TIMELINE_VSYNC_ID] = at[CELL_INTENDED_VSYNC] / phone->plan.interval_ns;
	at[CELL_INPUT_EVENT_ID] = (int32_t)g_rand_int(phone->random);
	at[CELL_FRAME_DEADLINE] = at[CELL_INTENDED_VSYNC] + phone->plan.interval_ns;
	at[CELL_FRAME_START_TIME] = at[CELL_HANDLE_INPUT_START] - 8000;
	at[CELL_FRAME_INTERVAL] = phone->plan.interval_ns;
	at[CELL_SWAP_BUFFERS_COMPLETED] = at[CELL_FRAME_COMPLETED];
	at[CELL_GPU_COMPLETED] = at[CELL_SWAP_BUFFERS] + gpu_ns;
	at[CELL_FRAME_COMPLETED] = MAX(at[CELL_GPU_COMPLETED], at[CELL_SWAP_BUFFERS_COMPLETED]);
	at[CELL_DISPLAY_PRESENT_TIME] = 0;
	at[CELL_COMMAND_SUBMISSION_COMPLETED] = at[CELL_SWAP_BUFFERS];
}

static void draw_frame(struct phone *phone, struct frame *frame)
{
	int64_t work_ns[WORK_COUNT];
	choose_work(phone, work_ns);
	frame_init(frame);
	int64_t *at = frame->cells;
	int64_t interval_ns = phone->plan.interval_ns;
	at[CELL_FLAGS] = 0;
	at[CELL_INTENDED_VSYNC] = phone->next_vsync_ns;
	at[CELL_VSYNC] = at[CELL_INTENDED_VSYNC] + work_ns[WORK_DELAY] / interval_ns * interval_ns;
	at[CELL_HANDLE_INPUT_START] = at[CELL_INTENDED_VSYNC] + work_ns[WORK_DELAY];
	at[CELL_ANIMATION_START] = at[CELL_HANDLE_INPUT_START] + work_ns[WORK_INPUT];
	at[CELL_PERFORM_TRAVERSALS_START] = at[CELL_ANIMATION_START] + work_ns[WORK_ANIMATION];
	at[CELL_DRAW_START] = at[CELL_PERFORM_TRAVERSALS_START] + work_ns[WORK_LAYOUT];
	at[CELL_SYNC_QUEUED] = at[CELL_DRAW_START] + work_ns[WORK_DRAW];
	at[CELL_SYNC_START] = MAX(at[CELL_SYNC_QUEUED], phone->render_thread_free_ns) + 60000;
	at[CELL_ISSUE_DRAW_COMMANDS_START] = at[CELL_SYNC_START] + work_ns[WORK_SYNC];
	at[CELL_SWAP_BUFFERS] = at[CELL_ISSUE_DRAW_COMMANDS_START] + work_ns[WORK_ISSUE];
	at[CELL_FRAME_COMPLETED] = phone->render_thread_free_ns = at[CELL_SWAP_BUFFERS] + work_ns[WORK_SWAP];
	at[CELL_DEQUEUE_BUFFER_DURATION] = g_rand_int_range(phone->random, 15000, 60000);
	at[CELL_QUEUE_BUFFER_DURATION] = work_ns[WORK_SWAP] / 2;
	add_release_cells(phone, work_ns[WORK_GPU], at);

	phone->now_ns = MAX(phone->now_ns, at[CELL_FRAME_COMPLETED]);
	skip_vsyncs_before(phone, at[CELL_ISSUE_DRAW_COMMANDS_START]);
}

const struct frame *phone_draw(struct phone *phone, int64_t frames)
{
	struct frame *frame = NULL;
	for (int64_t i = 0; i < frames; i++) {
		if (i + 1 == frames)
			phone->profile_before_last_frame = phone->profile;
		frame = &phone->ring[phone->ring_frames++ % FRAMESTATS_RING_SIZE];
		draw_frame(phone, frame);
		tracker_judge(&phone->plan, &phone->state, frame, &phone->profile);
		phone->frames_drawn++;
	}
	return frame;
}
