/* usage: store-reports DATABASE [--save-memory]. Stores the report of every run that lacks one, however small. */
#include "analyzer/results/stored/stored_report.h"

int main(int argc, char **argv)
{
	g_assert(argc >= 2);
	g_autoptr(GError) error = NULL;
	AUTO_FREE(store) store = store_open(argv[1], STORE_WRITE, &error);
	g_assert_no_error(error);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	g_autoptr(GArray) runs = store_load_runs(store, strings);
	FOR_EACH(const struct run, run, runs)
		if (!has_stored_report(store, run))
			store_report_of_run(store, run, argc > 2);
	store_commit(store, &error);
	g_assert_no_error(error);
	return 0;
}
