#include "analyzer/results/catalog/run_list.h"

#include "analyzer/model/labels.h"

GArray *runs_matching(struct store *store, char *const *patterns, GStringChunk *strings)
{
	GArray *runs = store_load_runs(store, strings);
	for (guint i = runs->len; i-- > 0;)
		if (!patterns_allow(patterns, g_array_index(runs, struct run, i).name))
			g_array_remove_index(runs, i);
	return runs;
}

GArray *list_runs(struct store *store, char *const *patterns, GStringChunk *strings)
{
	g_autoptr(GArray) runs = runs_matching(store, patterns, strings);
	GArray *list = g_array_new(false, false, sizeof(struct listed_run));
	FOR_EACH(const struct run, run, runs) {
		g_autoptr(GPtrArray) packages = g_ptr_array_new();
		store_load_names(store, run->id, NAME_PACKAGE, strings, packages);
		struct listed_run listed = { *run, store_count_run(store, run->id), packages->len };
		g_array_append_val(list, listed);
	}
	return list;
}
