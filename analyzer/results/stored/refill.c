#include "analyzer/results/stored/refill.h"

#include "analyzer/results/catalog/run_list.h"
#include "analyzer/results/stored/stored_report.h"
#include "analyzer/store/stored_reports.h"

enum {
	MOST_UNSTORED_ROWS = 100000, /* a report on this many takes about as long as the program takes to start */
	IMPORT_OVER_REPORT = 16,     /* importing a run takes about this many times as long as reporting on it */
	KEPT_TIMING_BYTES = 16 << 20,
};

static void store_if_large(struct store *store, const struct run *run)
{
	if (store_run_exceeds_rows(store, run->id, MOST_UNSTORED_ROWS))
		store_report_of_run(store, run, KEPT_TIMING_BYTES);
}

void store_reports_after_import(struct store *store, const struct import_tally *tally)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	FOR_EACH(const struct run_tally, seen, tally->runs) {
		struct run run;
		if ((seen->is_new ||
		     !store_run_exceeds_bytes(store, seen->id, seen->file_bytes * IMPORT_OVER_REPORT)) &&
		    store_find_run(store, seen->name, strings, &run))
			store_if_large(store, &run);
	}
}

void store_reports_after_forgetting(struct store *store, const struct selection *selection)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = runs_matching(store, selection->patterns[LABEL_RUN], strings);
	FOR_EACH(const struct run, run, runs)
		store_if_large(store, run);
}
