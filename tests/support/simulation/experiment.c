#include "tests/support/simulation/experiment.h"

#include "analyzer/base/phrase.h"

#include <math.h>
#include <sys/wait.h>

int run_command(const char *command, char **output)
{
	g_autofree char *messages = NULL;
	int status = 0;
	if (!g_spawn_command_line_sync(command, output, &messages, &status, NULL) || !WIFEXITED(status) ||
	    WEXITSTATUS(status) > 1)
		g_error("`%s` failed: %s", command, messages ?: "it is not on PATH");
	return WEXITSTATUS(status);
}

/* Wilson's 95% interval. */
static struct phrase interval_of(double alarms, double trials)
{
	const double z = 1.96;
	double center = (alarms + z * z / 2) / (trials + z * z);
	double reach = z * sqrt(alarms * (trials - alarms) / trials + z * z / 4) / (trials + z * z);
	return phrase_printf("%.1f to %.1f", 100 * fmax(0, center - reach), 100 * (center + reach));
}

struct table *simulation_table_new(void)
{
	struct table *table = table_new();
	table_column(table, "Case", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Iterations", "Trials", "Alarms", "95% interval", NULL);
	table_column(table, "Target", ALIGN_LEFT);
	return table;
}

void run_experiment(struct simulation *simulation, const struct experiment *experiment, trial_function *run_trial,
		    const void *setup)
{
	if (!strstr(experiment->title, simulation->word))
		return;
	struct table *table = simulation->table;
	g_autoptr(GRand) random = g_rand_new_with_seed(experiment->seed);
	struct phrase folder = phrase_printf("captures-%u", experiment->seed);
	int trials = (int)ceil((double)experiment->trials * simulation->factor);
	int alarms = 0;
	for (int trial = 0; trial < trials; trial++)
		alarms += run_trial(setup, folder.text, random);
	fprintf(stderr, "%s: %d alarms in %d trials\n", experiment->title, alarms, trials);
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
	simulation->has_missed_target |= !is_met;
}
