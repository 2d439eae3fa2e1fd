/*
 * Measures how often `gfxreport compare` and `gfxreport trend` raise an alarm, by running the binary on PATH on seeded
 * synthetic captures. docs/statistics.md describes the model. Exits 1 if a target is missed.
 *
 * usage: gate-simulation [FACTOR [WORD]]. FACTOR scales the number of trials, and WORD selects cases by their titles.
 */
#include "tests/support/simulation/experiment.h"

int main(int argc, char **argv)
{
	double factor = argc > 1 ? g_ascii_strtod(argv[1], NULL) : 1;
	if (argc > 3 || !(factor > 0 && factor <= 1000)) {
		fprintf(stderr,
			"usage: gate-simulation [FACTOR [WORD]]; it writes its captures to the current folder\n");
		return 2;
	}
	AUTO_FREE(table) table = simulation_table_new();
	struct simulation simulation = { factor, argc > 2 ? argv[2] : "", table };
	run_compare_cases(&simulation);
	run_trend_cases(&simulation);
	run_watch_cases(&simulation);
	struct page page = page_of(stdout);
	table_write(table, &page, 0);
	return simulation.has_missed_target;
}
