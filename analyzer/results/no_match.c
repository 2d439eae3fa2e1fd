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
		if (!names->pdata[i] || (i && names->pdata[i] == names->pdata[i - 1]))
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
static void append_choices(GString *text, GPtrArray *names, char *const *patterns)
{
	append_names(text, names);
	struct suggestion suggestion = { patterns[0] };
	for (guint i = 0; i < names->len; i++)
		suggestion_offer(&suggestion, names->pdata[i]);
	g_autofree char *hint = suggestion_text(&suggestion, "");
	g_string_append_printf(text, ".%s",
			       suggestion.distance || g_strcmp0(suggestion.nearest, patterns[0]) != 0 ? hint : "");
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
	append_choices(known, names, patterns);
	return gfx_fail(error, GFX_ERROR_NO_DATA, "no run matches %s. Runs: %s", patterns[0], known->str);
}

static void append_known_labels(GString *text, const struct catalog *catalog, enum label label)
{
	if (!catalog->selection->patterns[label])
		return;
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (guint i = 0; i < catalog->origins->len; i++)
		g_ptr_array_add(names, (void *)g_array_index(catalog->origins, struct origin, i).labels.values[label]);
	g_string_append_printf(text, " Known %ss: ", label_name(label));
	append_choices(text, names, catalog->selection->patterns[label]);
}

typedef void name_loader(struct store *store, int64_t run_id, GStringChunk *strings, GPtrArray *names);

static void append_known_subjects(GString *text, const struct catalog *catalog, const char *noun, char *const *patterns,
				  name_loader *load)
{
	if (!patterns)
		return;
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (guint i = 0; i < catalog->runs->len; i++)
		load(catalog->store, g_array_index(catalog->runs, struct run, i).id, catalog->strings, names);
	g_string_append_printf(text, " Known %ss: ", noun);
	append_choices(text, names, patterns);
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
	g_string_append_printf(text, "%s%s.", *selected ? " for " : "", selected);
	for (enum label label = LABEL_DEVICE; label <= LABEL_ITERATION; label++)
		append_known_labels(text, catalog, label);
	append_known_subjects(text, catalog, "package", catalog->selection->patterns[LABEL_PACKAGE],
			      store_load_packages);
	append_known_subjects(text, catalog, "window", catalog->selection->windows, store_load_window_names);
	return gfx_fail(error, GFX_ERROR_NO_DATA, "%s", text->str);
}
