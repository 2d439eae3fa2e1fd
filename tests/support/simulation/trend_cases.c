/* How often `trend` finds a change. */
#include "analyzer/base/phrase.h"
#include "tests/support/simulation/experiment.h"
#include "tests/support/simulation/model.h"
#include "tests/synth/phone.h"

#include <jansson.h>

#define DRIFT 0.02 /* the sigma of each run's own speed */

enum {
	TREND_RUNS = 20,
	STEP_RUN = 12,
};

struct trend_case {
	struct experiment experiment;
	double slowdown;
};

static const struct trend_case cases[] = {
	{ { "trend: no change, 2% drift", 13, 300, 5 }, 1 },
	{ { "trend: 10.5% step, 2% drift", 14, 100, 5 }, 1.105 },
	{ { "trend: 20% step, 2% drift", 15, 100, 5 }, 1.2 },
};

static void write_run(const struct trend_case *setup, const char *folder, int run, GRand *random)
{
	struct phrase run_folder = phrase_printf("%s/%02d", folder, run);
	g_mkdir_with_parents(run_folder.text, 0777);
	struct scenario_model model = {
		.iterations = setup->experiment.iterations,
		.speed = random_factor(random, DRIFT) * (run >= STEP_RUN ? setup->slowdown : 1),
	};
	write_scenario(phrase_printf("%s/s0", run_folder.text).text, &model, random);
}

/* Without a change, any step in any metric counts. With one, only a step at the right run does. */
static bool trend_steps(const void *trend_case, const char *folder, GRand *random)
{
	const struct trend_case *setup = trend_case;
	for (int run = 0; run < TREND_RUNS; run++)
		write_run(setup, folder, run, random);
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
			if (setup->slowdown == 1 ||
			    g_strcmp0(json_string_value(json_object_get(json_array_get(steps, i), "run")),
				      phrase_printf("%02d", STEP_RUN).text) == 0)
				return true;
	}
	return false;
}

void run_trend_cases(struct simulation *simulation)
{
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		run_experiment(simulation, &cases[i].experiment, trend_steps, &cases[i]);
}
