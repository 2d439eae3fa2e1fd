/* How often `trend` has a finding in a lab's nightly runs. */
#include "analyzer/base/phrase.h"
#include "tests/support/simulation/experiment.h"
#include "tests/support/simulation/model.h"
#include "tests/synth/phone.h"

#include <jansson.h>
#include <math.h>

#define DRIFT 0.02 /* the sigma of a scenario's own speed on one device in one night */

enum {
	NIGHTS = 30,
	DEVICES = 3,
	SCENARIOS = 8,
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which the rows read best */
struct watch_case {
	struct experiment experiment;
	int trials_per_history; /* a history costs 30 times as much as a night, so it can serve several latest nights */
	double slowdown;        /* of the first scenario in the latest night */
	int changed_devices;
	double creep; /* of the first scenario over all the nights, on every device */
};

static const struct watch_case cases[] = {
	{ { "watch: no change", 201, 400, 5, .at_most_pct = 3 }, 20, 1 },
	{ { "watch: last night 10.5% slower on all devices", 202, 120, 5, .at_least_pct = 90 }, 4, 1.105, DEVICES },
	{ { "watch: last night 20% slower on one device", 203, 120, 5, .at_least_pct = 90 }, 6, 1.2, 1 },
	{ { "watch: a creep of 10%", 204, 30, 5, .at_least_pct = 90 }, 1, 1, .creep = 0.1 },
};

struct watch_trials {
	const struct watch_case *setup;
	int *count; /* of those that have been run */
};

static void gfxreport(const char *command, const char *folder, char **output)
{
	g_autofree char *unread = NULL;
	g_autofree char *line = g_strdup_printf("gfxreport %s --db %s/lab.db", command, folder);
	run_command(line, output ?: &unread);
}

static void import_night(const struct watch_case *setup, const char *folder, int night, GRand *random)
{
	struct phrase captures = phrase_printf("%s/%02d", folder, night);
	g_mkdir_with_parents(captures.text, 0777);
	for (int device = 0; device < DEVICES; device++) {
		for (int scenario = 0; scenario < SCENARIOS; scenario++) {
			struct scenario_model model = { setup->experiment.iterations, random_factor(random, DRIFT) };
			if (!scenario)
				model.speed *= pow(1 + setup->creep, night / (NIGHTS - 1.0));
			if (!scenario && night == NIGHTS && device < setup->changed_devices)
				model.speed *= setup->slowdown;
			write_scenario(phrase_printf("%s/d%d-s%d", captures.text, device, scenario).text, &model,
				       random);
		}
	}
	g_autofree char *command = g_strdup_printf(
		"import %s --layout {device}-{scenario}-{iteration} --time 2026-03-%02d", captures.text, night + 1);
	gfxreport(command, folder, NULL);
}

/* Without a change, any new finding counts. With one, only a finding of the right kind, scenario and first device. */
static bool is_wanted(const struct watch_case *setup, const json_t *finding)
{
	const char *kind = NULL;
	const char *scenario = NULL;
	const char *device = NULL;
	if (json_unpack((json_t *)finding, "{s:s, s:s, s:[s]}", "kind", &kind, "scenario", &scenario, "devices",
			&device))
		g_error("a finding lacks its kind, scenario or device");
	if (strcmp(kind, setup->creep > 0 ? "creep" : "new") != 0)
		return false;
	return (setup->creep == 0 && !setup->changed_devices) ||
	       (strcmp(scenario, "s0") == 0 && (setup->changed_devices != 1 || strcmp(device, "d0") == 0));
}

static bool watch_finds(const void *watch_trials, const char *folder, GRand *random)
{
	const struct watch_trials *trials = watch_trials;
	const struct watch_case *setup = trials->setup;
	if ((*trials->count)++ % setup->trials_per_history == 0) {
		(void)remove(phrase_printf("%s/lab.db", folder).text);
		for (int night = 0; night < NIGHTS; night++)
			import_night(setup, folder, night, random);
	} else {
		gfxreport(phrase_printf("forget %02d", NIGHTS).text, folder, NULL);
	}
	if (setup->creep == 0)
		import_night(setup, folder, NIGHTS, random);
	g_autofree char *output = NULL;
	gfxreport("trend --format json", folder, &output);
	json_auto_t *document = json_loads(output, 0, NULL);
	json_t *runs = json_object_get(json_array_get(json_object_get(document, "trends"), 0), "runs");
	if (json_array_size(runs) != (size_t)NIGHTS + (setup->creep == 0) ||
	    json_integer_value(json_object_get(json_array_get(runs, json_array_size(runs) - 1), "frames")) !=
		    (json_int_t)MODEL_FRAMES * setup->experiment.iterations)
		g_error("trend did not see the nights as they were written");
	json_t *findings = json_object_get(document, "findings");
	for (size_t i = 0; i < json_array_size(findings); i++)
		if (is_wanted(setup, json_array_get(findings, i)))
			return true;
	return false;
}

void run_watch_cases(struct simulation *simulation)
{
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		run_experiment(simulation, &cases[i].experiment, watch_finds,
			       &(struct watch_trials){ &cases[i], &(int){ 0 } });
}
