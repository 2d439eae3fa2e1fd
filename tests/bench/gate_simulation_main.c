/*
 * Measures how often `gfxreport compare` and `gfxreport trend` raise an alarm, by running the binary on PATH on seeded
 * synthetic captures. docs/statistics.md describes the model. Exits 1 if a target is missed.
 *
 * usage: gate-simulation [FACTOR], where FACTOR scales the number of trials.
 */
#include "analyzer/base/phrase.h"
#include "analyzer/rules/jank/tracker.h"
#include "reports/page/table.h"
#include "tests/synth/phone.h"

#include <glib/gstdio.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <sys/wait.h>

#define MEDIAN_MS 8.0
#define FRAME_SIGMA 0.35
#define CORRELATION 0.6
#define SPIKE_RATE 0.01
#define SPIKE_MEDIAN_MS 30.0
#define SPIKE_SIGMA 0.9
#define FREEZE_MS 1000.0
#define ITERATION_SIGMA 0.04

enum {
	FRAMES = 600,
	TREND_RUNS = 20,
	STEP_RUN = 12,
};

struct experiment {
	const char *title;
	int64_t trials;
	int iterations;
	int scenarios;
	double slowdown; /* of the first scenario */
	double drift;    /* the sigma of each side's, or run's, own speed */
	const char *option;
	double at_most_pct; /* the targets; 0 for none */
	double at_least_pct;
	double freeze_rates[2]; /* of a frame, before and after the change */
	bool has_rows;
	bool is_trend;
};

static const struct experiment experiments[] = {
	{ "no change", 1500, 5, 1, 1, .at_most_pct = 1 },
	{ "no change", 1500, 10, 1, 1, .at_most_pct = 1 },
	{ "no change, 10 scenarios", 300, 5, 10, 1 },
	{ "10.5% slower", 400, 10, 1, 1.105, .at_least_pct = 80 },
	{ "10.5% slower", 200, 5, 1, 1.105 },
	{ "20% slower", 500, 5, 1, 1.2, .at_least_pct = 95 },
	{ "no change, rows", 400, 5, 1, 1, .has_rows = true },
	{ "10.5% slower, rows", 150, 10, 1, 1.105, .has_rows = true },
	{ "20% slower, rows", 150, 5, 1, 1.2, .has_rows = true },
	{ "2% drift", 500, 10, 1, 1, 0.02 },
	{ "2% drift, --whole-margin", 500, 10, 1, 1, 0.02, .option = "--whole-margin" },
	{ "10.5% slower, --whole-margin", 200, 10, 1, 1.105, .option = "--whole-margin" },
	{ "trend: no change, 2% drift", 300, 5, 1, 1, 0.02, .is_trend = true },
	{ "trend: 10.5% step, 2% drift", 100, 5, 1, 1.105, 0.02, .is_trend = true },
	{ "trend: 20% step, 2% drift", 100, 5, 1, 1.2, 0.02, .is_trend = true },
	{ "no change, 0.7 freezes", 500, 5, 1, 1, .freeze_rates = { 0.7 / FRAMES, 0.7 / FRAMES } },
	{ "no change, 0.7 freezes", 300, 10, 1, 1, .freeze_rates = { 0.7 / FRAMES, 0.7 / FRAMES } },
	{ "from 0 to 2 freezes", 200, 5, 1, 1, .freeze_rates = { 0, 2.0 / FRAMES } },
};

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

static void write_iteration(const char *path, GRand *random, double speed, double freeze_rate, bool has_rows)
{
	static int64_t processes;
	struct phone_setup setup = DEFAULT_PHONE;
	setup.android = 10; /* whose janky frames are those over 16.667 ms */
	setup.pid = 1000 + processes++ % 30000;
	setup.start_ns += setup.pid * 20 * NS_PER_S;
	AUTO_FREE(phone) phone = phone_new(&setup);
	g_autoptr(GString) text = g_string_new(NULL);
	speed *= random_factor(random, ITERATION_SIGMA);
	double wander = log(random_factor(random, FRAME_SIGMA));
	for (int frame = 1; frame <= FRAMES; frame++) {
		wander = CORRELATION * wander +
			 log(random_factor(random, FRAME_SIGMA * sqrt(1 - CORRELATION * CORRELATION)));
		double spike_ms =
			g_rand_double(random) < SPIKE_RATE ? SPIKE_MEDIAN_MS * random_factor(random, SPIKE_SIGMA) : 0;
		if (freeze_rate > 0 && g_rand_double(random) < freeze_rate)
			spike_ms = FREEZE_MS;
		draw_frame(phone, (int64_t)((MEDIAN_MS * exp(wander) + spike_ms) * speed * 1e6));
		if (frame % (has_rows ? FRAMESTATS_RING_SIZE : FRAMES) == 0)
			phone_dump(phone, has_rows ? DUMP_FRAMESTATS : DUMP_SUMMARY, text);
	}
	FILE *file = fopen(path, "w");
	if (!file || fwrite(text->str, 1, text->len, file) != text->len || fclose(file) != 0)
		g_error("cannot write %s", path);
}

static void write_run(const struct experiment *experiment, const char *folder, int run, bool is_changed, GRand *random)
{
	struct phrase run_folder = phrase_printf("%s/%02d", folder, run);
	g_mkdir_with_parents(run_folder.text, 0777);
	for (int scenario = 0; scenario < experiment->scenarios; scenario++) {
		double speed =
			random_factor(random, experiment->drift) * (is_changed && !scenario ? experiment->slowdown : 1);
		for (int iteration = 0; iteration < experiment->iterations; iteration++)
			write_iteration(phrase_printf("%s/s%d-%d.txt", run_folder.text, scenario, iteration).text,
					random, speed, experiment->freeze_rates[is_changed], experiment->has_rows);
	}
}

/* The exit status, which must be 0 or 1. */
static int run_command(const char *command, char **output)
{
	g_autofree char *messages = NULL;
	int status = 0;
	if (!g_spawn_command_line_sync(command, output, &messages, &status, NULL) || !WIFEXITED(status) ||
	    WEXITSTATUS(status) > 1)
		g_error("`%s` failed: %s", command, messages ?: "it is not on PATH");
	return WEXITSTATUS(status);
}

static bool comparison_fails(const struct experiment *experiment, const char *folder, GRand *random)
{
	write_run(experiment, folder, 0, false, random);
	write_run(experiment, folder, 1, true, random);
	g_autofree char *output = NULL;
	g_autofree char *command = g_strdup_printf("gfxreport compare %s/00 %s/01 --layout {scenario}-{iteration} %s",
						   folder, folder, experiment->option ?: "");
	return run_command(command, &output) == 1;
}

/* Without a change, any step in any metric counts. With one, only a step at the right run does. */
static bool trend_steps(const struct experiment *experiment, const char *folder, GRand *random)
{
	for (int run = 0; run < TREND_RUNS; run++)
		write_run(experiment, folder, run, run >= STEP_RUN, random);
	g_autofree char *output = NULL;
	run_command(
		phrase_printf("gfxreport trend %s --layout {run}/{scenario}-{iteration} --format json", folder).text,
		&output);
	json_auto_t *document = json_loads(output, 0, NULL);
	json_t *trends = json_object_get(document, "trends");
	if (json_array_size(json_object_get(json_array_get(trends, 0), "runs")) != TREND_RUNS)
		g_error("trend did not see %d runs", TREND_RUNS);
	for (size_t t = 0; t < json_array_size(trends); t++) {
		json_t *steps = json_object_get(json_array_get(trends, t), "steps");
		for (size_t i = 0; i < json_array_size(steps); i++)
			if (experiment->slowdown == 1 ||
			    g_strcmp0(json_string_value(json_object_get(json_array_get(steps, i), "run")),
				      phrase_printf("%02d", STEP_RUN).text) == 0)
				return true;
	}
	return false;
}

/* Wilson's 95% interval. */
static struct phrase interval_of(double alarms, double trials)
{
	const double z = 1.96;
	double center = (alarms + z * z / 2) / (trials + z * z);
	double reach = z * sqrt(alarms * (trials - alarms) / trials + z * z / 4) / (trials + z * z);
	return phrase_printf("%.1f to %.1f", 100 * fmax(0, center - reach), 100 * (center + reach));
}

static bool run_experiment(size_t index, double factor, struct table *table)
{
	const struct experiment *experiment = &experiments[index];
	g_autoptr(GRand) random = g_rand_new_with_seed((guint32)index + 1);
	struct phrase folder = phrase_printf("captures-%zu", index);
	int trials = (int)ceil((double)experiment->trials * factor);
	int alarms = 0;
	fprintf(stderr, "%s: %d trials\n", experiment->title, trials);
	for (int trial = 0; trial < trials; trial++)
		alarms += (experiment->is_trend ? trend_steps : comparison_fails)(experiment, folder.text, random);
	double pct = 100.0 * alarms / trials;
	bool is_met =
		(experiment->at_most_pct == 0 || pct <= experiment->at_most_pct) && pct >= experiment->at_least_pct;
	double target_pct = experiment->at_most_pct + experiment->at_least_pct;
	table_cell(table, experiment->title);
	table_cell(table, phrase_count(experiment->iterations).text);
	table_cell(table, phrase_count(trials).text);
	table_cell(table, phrase_printf("%.1f%%", pct).text);
	table_cell(table, interval_of(alarms, trials).text);
	table_cell(table, target_pct > 0
				  ? phrase_printf("at %s %g%%: %s", experiment->at_most_pct > 0 ? "most" : "least",
						  target_pct, is_met ? "met" : "MISSED")
					    .text
				  : NULL);
	return is_met;
}

int main(int argc, char **argv)
{
	static const char *const titles[] = { "Iterations", "Trials", "Alarms", "95% interval" };
	double factor = argc > 1 ? g_ascii_strtod(argv[1], NULL) : 1;
	if (argc > 2 || !(factor > 0 && factor <= 1000)) {
		fprintf(stderr, "usage: gate-simulation [FACTOR]; it writes its captures to the current folder\n");
		return 2;
	}
	AUTO_FREE(table) table = table_new();
	table_column(table, "Case", ALIGN_LEFT);
	for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
		table_column(table, titles[i], ALIGN_RIGHT);
	table_column(table, "Target", ALIGN_LEFT);
	bool are_met = true;
	for (size_t i = 0; i < G_N_ELEMENTS(experiments); i++)
		are_met &= run_experiment(i, factor, table);
	struct page page = page_of(stdout);
	table_write(table, &page, 0);
	return !are_met;
}
