#include "analyzer/results/no_match.h"

#include "analyzer/base/error.h"
#include "analyzer/base/names.h"
#include "analyzer/base/suggest.h"

enum {
	NAMES_LISTED = 8
};

static int by_name(const void *a, const void *b)
{
	return name_compare(*(const char *const *)a, *(const char *const *)b);
}

/* "a, b and 3 more", of the distinct names. */
static void append_names(GString *text, GPtrArray *names)
{
	g_ptr_array_sort(names, by_name);
	guint listed = 0;
	for (guint i = 0; i < names->len; i++) {
		if (!names->pdata[i] || (i && name_compare(names->pdata[i], names->pdata[i - 1]) == 0))
			continue;
		if (listed++ < NAMES_LISTED)
			g_string_append_printf(text, "%s%s", listed > 1 ? ", " : "", (const char *)names->pdata[i]);
	}
	if (listed > NAMES_LISTED)
		g_string_append_printf(text, " and %u more", listed - NAMES_LISTED);
	if (!listed)
		g_string_append(text, "none");
}

/* "a, b. Did you mean b?" */
static void append_choices(GString *text, GPtrArray *names, const char *pattern)
{
	append_names(text, names);
	struct suggestion suggestion = { pattern };
	for (guint i = 0; i < names->len; i++)
		suggestion_offer(&suggestion, names->pdata[i]);
	g_autofree char *hint = suggestion_text(&suggestion, "");
	g_string_append_printf(text, ".%s", hint);
}

bool fail_no_run(const GArray *runs, char *const *patterns, GError **error)
{
	if (!runs->len || !patterns)
		return gfx_fail(error, GFX_ERROR_NO_DATA,
				"the database has no runs; add one with `gfxreport import PATH`");
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (guint i = 0; i < runs->len; i++)
		g_ptr_array_add(names, (void *)g_array_index(runs, struct run, i).name);
	g_autoptr(GString) known = g_string_new(NULL);
	append_choices(known, names, patterns[0]);
	return gfx_fail(error, GFX_ERROR_NO_DATA, "no run matches %s. Runs: %s", patterns[0], known->str);
}

/* One option of a selection, and the names that the data has for it. */
struct choice {
	const char *option;
	char *const *patterns;
	enum label label; /* LABEL_PACKAGE for all that `name` stands for */
	enum subject_name name;
};

static void add_known_names(const struct catalog *catalog, const struct choice *choice, GPtrArray *names)
{
	for (guint i = 0; choice->label == LABEL_PACKAGE && i < catalog->runs->len; i++)
		store_load_names(catalog->store, g_array_index(catalog->runs, struct run, i).id, choice->name,
				 catalog->strings, names);
	g_autoptr(GArray) runs = choice->label == LABEL_RUN ? store_load_runs(catalog->store, catalog->strings) : NULL;
	for (guint i = 0; runs && i < runs->len; i++)
		g_ptr_array_add(names, (void *)g_array_index(runs, struct run, i).name);
	for (guint i = 0; !runs && choice->label != LABEL_PACKAGE && i < catalog->origins->len; i++)
		g_ptr_array_add(names,
				(void *)g_array_index(catalog->origins, struct origin, i).labels.values[choice->label]);
}

static const char *first_unmatched(char *const *patterns, const GPtrArray *names)
{
	for (; *patterns; patterns++) {
		bool matches = false;
		for (guint i = 0; !matches && i < names->len; i++)
			matches = patterns_allow((char *const[]){ *patterns, NULL }, names->pdata[i]);
		if (!matches)
			return *patterns;
	}
	return NULL;
}

/* Looks only at options with at least `least_patterns`, since listing a large run's names takes a while. */
static char *describe_unmatched(const struct catalog *const *catalogs, size_t count, const struct selection *selection,
				guint least_patterns)
{
	const struct choice choices[] = {
		{ "run", selection->patterns[LABEL_RUN], LABEL_RUN },
		{ "device", selection->patterns[LABEL_DEVICE], LABEL_DEVICE },
		{ "scenario", selection->patterns[LABEL_SCENARIO], LABEL_SCENARIO },
		{ "iteration", selection->patterns[LABEL_ITERATION], LABEL_ITERATION },
		{ "package", selection->patterns[LABEL_PACKAGE], LABEL_PACKAGE, NAME_PACKAGE },
		{ "window", selection->windows, LABEL_PACKAGE, NAME_WINDOW },
		{ "version-code", selection->versions, LABEL_PACKAGE, NAME_VERSION },
		{ "day", selection->days, LABEL_PACKAGE, NAME_DAY },
	};
	for (const struct choice *choice = choices; choice < choices + G_N_ELEMENTS(choices); choice++) {
		if (!choice->patterns || g_strv_length((char **)choice->patterns) < least_patterns)
			continue;
		g_autoptr(GPtrArray) names = g_ptr_array_new();
		for (size_t i = 0; i < count; i++)
			add_known_names(catalogs[i], choice, names);
		const char *pattern = first_unmatched(choice->patterns, names);
		if (!pattern)
			continue;
		GString *text = g_string_new(NULL);
		g_string_printf(text, "--%s %s matches nothing. Known %ss: ", choice->option, pattern, choice->option);
		append_choices(text, names, pattern);
		return g_string_free(text, false);
	}
	return NULL;
}

bool check_each_name_matches(const struct catalog *const *catalogs, size_t count, const struct selection *selection,
			     GError **error)
{
	g_autofree char *unmatched = describe_unmatched(catalogs, count, selection, 2);
	return !unmatched || gfx_fail(error, GFX_ERROR_NO_DATA, "%s", unmatched);
}

bool fail_no_match(const struct catalog *catalog, const char *wanted, GError **error)
{
	g_autofree char *selected = selection_describe(catalog->selection);
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text, "no %s in ", wanted);
	if (catalog->runs->len == 1)
		g_string_append_printf(text, "run %s", g_array_index(catalog->runs, struct run, 0).name);
	else
		g_string_append_printf(text, "%u runs", catalog->runs->len);
	g_autofree char *unmatched = describe_unmatched(&catalog, 1, catalog->selection, 1);
	if (unmatched)
		g_string_append_printf(text, ": %s", unmatched);
	else
		g_string_append_printf(text, "%s%s.", *selected ? " for " : "", selected);
	return gfx_fail(error, GFX_ERROR_NO_DATA, "%s", text->str);
}
