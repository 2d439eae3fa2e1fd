#include "analyzer/results/gate/overlap.h"

#include "analyzer/base/error.h"

#include <stdlib.h>

/* Whether the two select different packages, sources or versions, and so different records even of one file. */
static bool selectors_are_apart(const struct selector *a, const struct selector *b)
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

/* Whether `inner` is `outer` or lies below it. False if either is NULL or does not exist. */
static bool path_holds(const char *outer, const char *inner)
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

/* Returns the NULL-terminated names of the runs from which both sides select something. */
static char **runs_in_both(const struct side *a, const struct side *b)
{
	const struct catalog *one = a->pooled->catalog;
	const struct catalog *other = b->pooled->catalog;
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GStrvBuilder) runs = g_strv_builder_new();
	FOR_EACH(struct capture, capture, one->captures) {
		const struct labels *labels = &capture->labels;
		const char *run = labels->values[LABEL_RUN];
		if (has_run(other, run) && selection_allows_place(one->selection, labels) &&
		    selection_allows_place(other->selection, labels) && g_hash_table_add(seen, (char *)run))
			g_strv_builder_add(runs, run);
	}
	return g_strv_builder_end(runs);
}

/* Patterns that match just the side's runs that are not among `runs`. */
static char **patterns_of_other_runs(const struct side *side, char *const *runs)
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

const char *run_of_both(const struct catalog *a, const struct catalog *b)
{
	FOR_EACH(const struct run, run, a->runs)
		if (has_run(b, run->name))
			return run->name;
	return NULL;
}

bool find_overlap(const struct side_origin origins[ROLE_COUNT], struct overlap *overlap, GError **error)
{
	const struct side *a = origins[BASELINE].side;
	const struct side *b = origins[CANDIDATE].side;
	*overlap = (struct overlap){ 0 };
	if (strcmp(a->name, b->name) == 0 ||
	    selectors_are_apart(origins[BASELINE].selector, origins[CANDIDATE].selector))
		return true;
	const char *paths[] = { origins[BASELINE].path, origins[CANDIDATE].path };
	bool is_one_store = a->pooled->catalog->store == b->pooled->catalog->store ||
			    (path_holds(paths[0], paths[1]) && path_holds(paths[1], paths[0]));
	g_auto(GStrv) runs = runs_in_both(a, b);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct side *side = origins[role].side;
		if (*runs && (is_one_store || origins[role].is_stored) &&
		    side->pooled->catalog->runs->len > g_strv_length(runs)) {
			*overlap = (struct overlap){ role, g_strjoinv(", ", runs), patterns_of_other_runs(side, runs) };
			return true;
		}
		if (!is_one_store && !origins[1 - role].is_stored && path_holds(paths[role], paths[1 - role]))
			return gfx_fail(
				error, GFX_ERROR_USAGE,
				"%s holds %s, which would be compared with itself; give each side a folder of its own",
				paths[role], paths[1 - role]);
	}
	return !*runs || !is_one_store ||
	       gfx_fail(error, GFX_ERROR_USAGE,
			"%s and %s both select data of run %s, which would be compared with itself; narrow one of them",
			a->name, b->name, *runs);
}
