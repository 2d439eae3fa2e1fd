/* How often `compare` exits 1. */
#include "analyzer/base/phrase.h"
#include "tests/support/simulation/experiment.h"
#include "tests/support/simulation/model.h"
#include "tests/synth/phone.h"

#define DISTURBANCE 0.3

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which the rows read best */
struct compare_case {
	struct experiment experiment;
	int scenarios;
	double slowdown; /* of the first scenario */
	double drift;    /* the sigma of each side's own speed */
	const char *option;
	double freezes[2]; /* in an iteration of each side, on average */
	bool has_rows;
	int devices;             /* 0 for one */
	bool changes_one_device; /* and not all */
	double extra_noise;      /* of the last scenario */
	double warm_up;
	double disturbance_rate;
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
	{ { "lab: no change", 101, 300, 5, .at_most_pct = 1 }, 8, 1, .devices = 3 },
	{ { "lab: 2% drift", 102, 300, 5, .at_most_pct = 3 }, 8, 1, 0.02, .devices = 3 },
	{ { "lab: 10.5% slower on all devices", 103, 250, 5, .at_least_pct = 80 }, 8, 1.105, .devices = 3 },
	{ { "lab: 20% slower on one device", 104, 250, 5, .at_least_pct = 80 },
	  8,
	  1.2,
	  .devices = 3,
	  .changes_one_device = true },
	{ { "lab: no change, one noisy scenario", 105, 150, 5 }, 8, 1, .devices = 3, .extra_noise = 0.08 },
	{ { "warm-up: no change", 106, 1200, 5, .at_most_pct = 1 }, 1, 1, .warm_up = 0.5 },
	{ { "warm-up: 20% slower", 107, 300, 5, .at_least_pct = 80 }, 1, 1.2, .warm_up = 0.5 },
	{ { "disturbed: no change", 108, 400, 10 }, 1, 1, .disturbance_rate = 0.05 },
	{ { "disturbed: 10.5% slower", 109, 200, 10 }, 1, 1.105, .disturbance_rate = 0.05 },
};

static void write_side(const struct compare_case *setup, const char *folder, bool is_candidate, GRand *random)
{
	struct phrase side = phrase_printf("%s/%d", folder, is_candidate);
	g_mkdir_with_parents(side.text, 0777);
	for (int device = 0; device < MAX(setup->devices, 1); device++) {
		for (int scenario = 0; scenario < setup->scenarios; scenario++) {
			bool is_changed = is_candidate && !scenario && (!device || !setup->changes_one_device);
			struct scenario_model model = {
				.iterations = setup->experiment.iterations,
				.speed = random_factor(random, setup->drift) * (is_changed ? setup->slowdown : 1),
				.extra_noise = scenario == setup->scenarios - 1 ? setup->extra_noise : 0,
				.warm_up = setup->warm_up,
				.disturbance = DISTURBANCE,
				.disturbance_rate = setup->disturbance_rate,
				.freeze_rate = setup->freezes[is_candidate] / MODEL_FRAMES,
				.has_rows = setup->has_rows,
			};
			write_scenario(phrase_printf("%s/d%d-s%d", side.text, device, scenario).text, &model, random);
		}
	}
}

static bool comparison_fails(const void *compare_case, const char *folder, GRand *random)
{
	const struct compare_case *setup = compare_case;
	write_side(setup, folder, false, random);
	write_side(setup, folder, true, random);
	g_autofree char *output = NULL;
	g_autofree char *command =
		g_strdup_printf("gfxreport compare %s/0 %s/1 --layout {device}-{scenario}-{iteration} %s", folder,
				folder, setup->option ?: "");
	return run_command(command, &output) == 1;
}

void run_compare_cases(struct simulation *simulation)
{
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		run_experiment(simulation, &cases[i].experiment, comparison_fails, &cases[i]);
}
