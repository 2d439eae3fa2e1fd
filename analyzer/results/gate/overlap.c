#include "analyzer/results/gate/overlap.h"

#include "cli/options.h"

#include <stdlib.h>

bool selectors_are_apart(const struct selector *a, const struct selector *b)
{
	static const int keys[] = { LABEL_PACKAGE, SELECT_SOURCE, SELECT_VERSION };
	for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
		const char *one = a->values[keys[i]];
		const char *other = b->values[keys[i]];
		if (one && other && !selector_allows(a, keys[i], other) && !selector_allows(b, keys[i], one))
			return true;
	}
	return false;
}

bool path_holds(const char *outer, const char *inner)
{
	g_autofree char *above = outer ? realpath(outer, NULL) : NULL;
	g_autofree char *below = inner ? realpath(inner, NULL) : NULL;
	return above && below && g_str_has_prefix(below, above) &&
	       (!below[strlen(above)] || below[strlen(above)] == '/');
}

static bool has_run(const struct catalog *catalog, const char *name)
{
	for (guint i = 0; i < catalog->runs->len; i++)
		if (strcmp(g_array_index(catalog->runs, struct run, i).name, name) == 0)
			return true;
	return false;
}

char **runs_in_both(const struct side *a, const struct side *b)
{
	const struct catalog *one = a->pooled->catalog;
	const struct catalog *other = b->pooled->catalog;
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GStrvBuilder) runs = g_strv_builder_new();
	for (guint i = 0; i < one->captures->len; i++) {
		const struct labels *labels = &g_array_index(one->captures, struct capture, i).labels;
		const char *run = labels->values[LABEL_RUN];
		if (has_run(other, run) && selection_allows_place(one->selection, labels) &&
		    selection_allows_place(other->selection, labels) && g_hash_table_add(seen, (char *)run))
			g_strv_builder_add(runs, run);
	}
	return g_strv_builder_end(runs);
}

char **patterns_of_other_runs(const struct side *side, char *const *runs)
{
	const GArray *all = side->pooled->catalog->runs;
	g_autoptr(GStrvBuilder) patterns = g_strv_builder_new();
	for (guint i = 0; i < all->len; i++) {
		const char *name = g_array_index(all, struct run, i).name;
		if (g_strv_contains((const char *const *)runs, name))
			continue;
		g_autofree char *pattern = literal_pattern(name);
		g_strv_builder_add(patterns, pattern);
	}
	return g_strv_builder_end(patterns);
}
