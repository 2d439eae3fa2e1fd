#include "tests/support/simulation/model.h"

#include "analyzer/base/phrase.h"
#include "analyzer/rules/jank/tracker.h"
#include "tests/synth/phone.h"

#include <math.h>
#include <stdio.h>

#define MEDIAN_MS 8.0
#define FRAME_SIGMA 0.35
#define CORRELATION 0.6
#define SPIKE_RATE 0.01
#define SPIKE_MEDIAN_MS 30.0
#define SPIKE_SIGMA 0.9
#define FREEZE_MS 1000.0
#define ITERATION_SIGMA 0.04

static void draw_frame(struct phone *phone, int64_t duration_ns)
{
	static const int stamps[] = {
		CELL_HANDLE_INPUT_START, CELL_ANIMATION_START, CELL_PERFORM_TRAVERSALS_START,
		CELL_DRAW_START,         CELL_SYNC_START,      CELL_ISSUE_DRAW_COMMANDS_START,
		CELL_SWAP_BUFFERS,       CELL_FRAME_COMPLETED,
	};
	const int64_t stamp_count = G_N_ELEMENTS(stamps);
	struct frame *frame = &phone->ring[phone->ring_frames++ % FRAMESTATS_RING_SIZE];
	frame_init(frame);
	int64_t *at = frame->cells;
	at[CELL_FLAGS] = at[CELL_NEWEST_INPUT_EVENT] = at[CELL_DEQUEUE_BUFFER_DURATION] =
		at[CELL_QUEUE_BUFFER_DURATION] = 0;
	at[CELL_OLDEST_INPUT_EVENT] = INT64_MAX;
	at[CELL_INTENDED_VSYNC] = at[CELL_VSYNC] = phone->next_vsync_ns;
	for (int64_t i = 0; i < stamp_count; i++)
		at[stamps[i]] = phone->next_vsync_ns + duration_ns * (i + 1) / stamp_count;
	at[CELL_SYNC_QUEUED] = at[CELL_SYNC_START];
	tracker_judge(&phone->plan, &phone->state, frame, &phone->profile);
	phone_idle(phone, at[CELL_FRAME_COMPLETED] - phone->now_ns);
}

static void write_iteration(const char *path, GRand *random, double speed, const struct scenario_model *model)
{
	static int64_t processes;
	struct phone_setup setup = DEFAULT_PHONE;
	setup.android = 10; /* whose janky frames are those over 16.667 ms */
	setup.pid = 1000 + processes++ % 30000;
	setup.start_ns += setup.pid * 20 * NS_PER_S;
	AUTO_FREE(phone) phone = phone_new(&setup);
	g_autoptr(GString) text = g_string_new(NULL);
	speed *= random_factor(random, ITERATION_SIGMA + model->extra_noise);
	double wander = log(random_factor(random, FRAME_SIGMA));
	for (int frame = 1; frame <= MODEL_FRAMES; frame++) {
		wander = CORRELATION * wander +
			 log(random_factor(random, FRAME_SIGMA * sqrt(1 - CORRELATION * CORRELATION)));
		double spike_ms =
			g_rand_double(random) < SPIKE_RATE ? SPIKE_MEDIAN_MS * random_factor(random, SPIKE_SIGMA) : 0;
		if (model->freeze_rate > 0 && g_rand_double(random) < model->freeze_rate)
			spike_ms = FREEZE_MS;
		draw_frame(phone, (int64_t)((MEDIAN_MS * exp(wander) + spike_ms) * speed * 1e6));
		if (frame % (model->has_rows ? FRAMESTATS_RING_SIZE : MODEL_FRAMES) == 0)
			phone_dump(phone, model->has_rows ? DUMP_FRAMESTATS : DUMP_SUMMARY, text);
	}
	FILE *file = fopen(path, "w");
	if (!file || fwrite(text->str, 1, text->len, file) != text->len || fclose(file) != 0)
		g_error("cannot write %s", path);
}

void write_scenario(const char *prefix, const struct scenario_model *model, GRand *random)
{
	for (int iteration = 0; iteration < model->iterations; iteration++) {
		double speed = model->speed * (iteration ? 1 : 1 + model->warm_up);
		if (model->disturbance_rate > 0 && g_rand_double(random) < model->disturbance_rate)
			speed *= 1 + model->disturbance;
		write_iteration(phrase_printf("%s-%d.txt", prefix, iteration).text, random, speed, model);
	}
}
