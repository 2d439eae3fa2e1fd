#include "analyzer/results/catalog/no_match.h"

#include "analyzer/base/error.h"
#include "analyzer/base/names.h"
#include "analyzer/base/suggest.h"

enum {
	NAMES_LISTED = 8
};

/* "a, b and 3 more", of the distinct names. */
static void append_names(GString *text, GPtrArray *names)
{
	g_ptr_array_sort(names, name_pointer_compare);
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

/* " Known runs: a, b. Did you mean b?", with no suggestion if nothing was `typed`. */
static void append_choices(GString *text, const char *noun, GPtrArray *names, const char *typed)
{
	g_string_append_printf(text, " Known %ss: ", noun);
	append_names(text, names);
	struct suggestion suggestion = { typed };
	for (guint i = 0; typed && i < names->len; i++)
		suggestion_offer(&suggestion, names->pdata[i]);
	g_autofree char *hint = suggestion_text(&suggestion, "");
	g_string_append_printf(text, ".%s", hint);
}

static void add_run_names(const GArray *runs, GPtrArray *names)
{
	for (guint i = 0; i < runs->len; i++)
		g_ptr_array_add(names, (void *)g_array_index(runs, struct run, i).name);
}

bool fail_no_run(const GArray *runs, char *const *patterns, GError **error)
{
	if (!runs->len || !patterns)
		return gfx_fail(error, GFX_ERROR_NO_DATA,
				"the database has no runs; add one with `gfxreport import PATH`");
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	add_run_names(runs, names);
	g_autoptr(GString) known = g_string_new(NULL);
	append_choices(known, "run", names, patterns[0]);
	return gfx_fail(error, GFX_ERROR_NO_DATA, "no run matches %s.%s", patterns[0], known->str);
}

/* One option of a selection. */
struct choice {
	const char *option;
	const char *noun;
	char *const *patterns;
	void (*list)(const struct catalog *catalog, int which, GPtrArray *names);
	int which;
	bool is_number; /* no near spelling is suggested: 2023-07-24 is a month from 2023-08-24 */
};

static void list_runs(const struct catalog *catalog, G_GNUC_UNUSED int which, GPtrArray *names)
{
	g_autoptr(GArray) runs = store_load_runs(catalog->store, catalog->strings);
	add_run_names(runs, names);
}

static void list_labels(const struct catalog *catalog, int label, GPtrArray *names)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	FOR_EACH(const struct run, run, catalog->runs) {
		g_autoptr(GArray) captures = g_array_new(false, false, sizeof(struct capture));
		store_load_captures(catalog->store, run->id, catalog->strings, captures);
		FOR_EACH(const struct capture, capture, captures)
			if (g_hash_table_add(seen, (void *)capture->labels.values[label]))
				g_ptr_array_add(names, (void *)capture->labels.values[label]);
	}
}

static void list_subjects(const struct catalog *catalog, int which, GPtrArray *names)
{
	FOR_EACH(const struct run, run, catalog->runs)
		store_load_names(catalog->store, run->id, (enum subject_name)which, catalog->strings, names);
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
		{ "run", "run", selection->patterns[LABEL_RUN], list_runs },
		{ "device", "device", selection->patterns[LABEL_DEVICE], list_labels, LABEL_DEVICE },
		{ "scenario", "scenario", selection->patterns[LABEL_SCENARIO], list_labels, LABEL_SCENARIO },
		{ "iteration", "iteration", selection->patterns[LABEL_ITERATION], list_labels, LABEL_ITERATION },
		{ "package", "package", selection->patterns[LABEL_PACKAGE], list_subjects, NAME_PACKAGE },
		{ "window", "window", selection->windows, list_subjects, NAME_WINDOW },
		{ "version-code", "version code", selection->versions, list_subjects, NAME_VERSION, true },
		{ "day", "day", selection->days, list_subjects, NAME_DAY, true },
	};
	for (const struct choice *choice = choices; choice < choices + G_N_ELEMENTS(choices); choice++) {
		if (!choice->patterns || g_strv_length((char **)choice->patterns) < least_patterns)
			continue;
		g_autoptr(GPtrArray) names = g_ptr_array_new();
		for (size_t i = 0; i < count; i++)
			choice->list(catalogs[i], choice->which, names);
		const char *pattern = first_unmatched(choice->patterns, names);
		if (!pattern)
			continue;
		GString *text = g_string_new(NULL);
		g_string_printf(text, "--%s %s matches nothing.", choice->option, pattern);
		append_choices(text, choice->noun, names, choice->is_number ? NULL : pattern);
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

static bool has_label(struct store *store, enum label label)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) runs = store_load_runs(store, strings);
	for (guint i = 0; i < runs->len; i++) {
		struct run_contents run = store_count_run(store, g_array_index(runs, struct run, i).id);
		if (label == LABEL_DEVICE ? run.devices : label == LABEL_SCENARIO ? run.scenarios : run.iterations)
			return true;
	}
	return false;
}

bool check_labels_exist(struct store *store, const struct selection *selection, GError **error)
{
	for (enum label label = LABEL_DEVICE; label <= LABEL_ITERATION; label++)
		if (selection->patterns[label] && !has_label(store, label))
			return gfx_fail(
				error, GFX_ERROR_NO_DATA,
				"--%s only selects here, and these captures have no such label. "
				"Leave it out, or label them with --layout, a gfxreport.ini or `gfxreport import`",
				label_name(label));
	return true;
}
