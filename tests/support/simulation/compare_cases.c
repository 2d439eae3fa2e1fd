/* How often `compare` exits 1. */
#include "analyzer/base/phrase.h"
#include "tests/support/simulation/experiment.h"
#include "tests/support/simulation/model.h"
#include "tests/synth/phone.h"

struct compare_case {
	struct experiment experiment;
	int scenarios;
	double slowdown; /* of the first scenario */
	double drift;    /* the sigma of each side's own speed */
	const char *option;
	double freezes[2]; /* in an iteration of each side, on average */
	bool has_rows;
};

static const struct compare_case cases[] = {
	{ { "no change", 1, 1500, 5, .at_most_pct = 1 }, 1, 1 },
	{ { "no change", 2, 1500, 10, .at_most_pct = 1 }, 1, 1 },
	{ { "no change, 10 scenarios", 3, 300, 5 }, 10, 1 },
	{ { "10.5% slower", 4, 400, 10, .at_least_pct = 80 }, 1, 1.105 },
	{ { "10.5% slower", 5, 200, 5 }, 1, 1.105 },
	{ { "20% slower", 6, 500, 5, .at_least_pct = 95 }, 1, 1.2 },
	{ { "no change, rows", 7, 400, 5 }, 1, 1, .has_rows = true },
	{ { "10.5% slower, rows", 8, 150, 10 }, 1, 1.105, .has_rows = true },
	{ { "20% slower, rows", 9, 150, 5 }, 1, 1.2, .has_rows = true },
	{ { "2% drift", 10, 500, 10 }, 1, 1, 0.02 },
	{ { "2% drift, --whole-margin", 11, 500, 10 }, 1, 1, 0.02, .option = "--whole-margin" },
	{ { "10.5% slower, --whole-margin", 12, 200, 10 }, 1, 1.105, .option = "--whole-margin" },
	{ { "no change, 0.7 freezes", 16, 500, 5 }, 1, 1, .freezes = { 0.7, 0.7 } },
	{ { "no change, 0.7 freezes", 17, 300, 10 }, 1, 1, .freezes = { 0.7, 0.7 } },
	{ { "from 0 to 2 freezes", 18, 200, 5 }, 1, 1, .freezes = { 0, 2 } },
};

static void write_side(const struct compare_case *setup, const char *folder, bool is_candidate, GRand *random)
{
	struct phrase side = phrase_printf("%s/%d", folder, is_candidate);
	g_mkdir_with_parents(side.text, 0777);
	for (int scenario = 0; scenario < setup->scenarios; scenario++) {
		struct scenario_model model = {
			.iterations = setup->experiment.iterations,
			.speed =
				random_factor(random, setup->drift) * (is_candidate && !scenario ? setup->slowdown : 1),
			.freeze_rate = setup->freezes[is_candidate] / MODEL_FRAMES,
			.has_rows = setup->has_rows,
		};
		write_scenario(phrase_printf("%s/s%d", side.text, scenario).text, &model, random);
	}
}

static bool comparison_fails(const void *compare_case, const char *folder, GRand *random)
{
	const struct compare_case *setup = compare_case;
	write_side(setup, folder, false, random);
	write_side(setup, folder, true, random);
	g_autofree char *output = NULL;
	g_autofree char *command = g_strdup_printf("gfxreport compare %s/0 %s/1 --layout {scenario}-{iteration} %s",
						   folder, folder, setup->option ?: "");
	return run_command(command, &output) == 1;
}

void run_compare_cases(struct simulation *simulation)
{
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		run_experiment(simulation, &cases[i].experiment, comparison_fails, &cases[i]);
}
