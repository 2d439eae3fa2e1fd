#include "analyzer/results/stored/refill.h"

#include "analyzer/base/heap.h"
#include "analyzer/results/catalog/run_list.h"
#include "analyzer/results/stored/stored_report.h"
#include "analyzer/store/stored_reports.h"

enum {
	IMPORT_OVER_REPORT = 16,     /* importing a run takes about this many times as long as reporting on it */
	MOST_UNSTORED_ROWS = 100000, /* a report on this many takes about as long as the program takes to start */

	/* These keep an import within 128 MiB. A report takes 8 bytes a row and 2 kB a dump, or 1.2 kB if it saves. */
	MANY_ROWS = 2500000,
	MANY_DUMPS = 25000,
	MOST_DUMPS = 90000,
};

static void store_if_worth_it(struct store *store, const struct run *run)
{
	if (!store_run_exceeds_rows(store, run->id, MOST_UNSTORED_ROWS) || has_stored_report(store, run) ||
	    store_run_exceeds_dumps(store, run->id, MOST_DUMPS))
		return;
	bool saves_memory = store_run_exceeds_rows(store, run->id, MANY_ROWS) ||
			    store_run_exceeds_dumps(store, run->id, MANY_DUMPS);
	if (saves_memory) {
		store_shrink_cache(store);
		heap_keep_tight();
	}
	store_report_of_run(store, run, saves_memory);
}

void store_reports_after_import(struct store *store, const struct import_tally *tally)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	FOR_EACH(const struct run_tally, seen, tally->runs) {
		struct run run;
		if ((seen->is_new ||
		     !store_run_exceeds_bytes(store, seen->id, seen->file_bytes * IMPORT_OVER_REPORT)) &&
		    store_find_run(store, seen->name, strings, &run))
			store_if_worth_it(store, &run);
	}
}

void store_reports_after_forgetting(struct store *store, const struct selection *selection)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = runs_matching(store, selection->patterns[LABEL_RUN], strings);
	FOR_EACH(const struct run, run, runs)
		store_if_worth_it(store, run);
}
