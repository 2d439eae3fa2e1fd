#include "analyzer/results/gate/suffixes.h"

#include "analyzer/results/gate/side.h"

/* Returns NULL unless `old` stands just before `end`. */
static char *replace_before(const char *name, const char *end, const char *old, const char *new)
{
	size_t length = strlen(old);
	if ((size_t)(end - name) < length || strncmp(end - length, old, length) != 0)
		return NULL;
	return g_strdup_printf("%.*s%s%s", (int)(end - length - name), name, new, end);
}

static char *find_baseline(GHashTable *known, const char *name, const char *baseline_suffix, const char *suffix)
{
	const char *const ends[] = { name + strlen(name), strchr(name, '[') };
	for (size_t i = 0; i < G_N_ELEMENTS(ends) && ends[i]; i++) {
		g_autofree char *baseline = replace_before(name, ends[i], suffix, baseline_suffix);
		if (baseline && g_hash_table_contains(known, baseline))
			return g_steal_pointer(&baseline);
	}
	return NULL;
}

GHashTable *pair_by_suffix(const GPtrArray *scenarios, const char *baseline_suffix, const char *suffix)
{
	g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
	FOR_EACH_POINTER(char, name, scenarios)
		g_hash_table_add(known, name);
	GHashTable *baselines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	FOR_EACH_POINTER(const char, name, scenarios) {
		g_autofree char *baseline = find_baseline(known, name, baseline_suffix, suffix);
		/* No scenario may stand on both sides, so a variant is nobody's baseline. */
		g_autofree char *further = baseline ? find_baseline(known, baseline, baseline_suffix, suffix) : NULL;
		if (baseline && !further)
			g_hash_table_insert(baselines, g_strdup(name), g_steal_pointer(&baseline));
	}
	return baselines;
}

void remark_on_unpaired(GArray *list, const GPtrArray *scenarios, GHashTable *paired)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	FOR_EACH_POINTER(char, name, scenarios)
		if (!g_hash_table_contains(paired, name))
			g_ptr_array_add(names, name);
	g_autofree char *text = name_some(names);
	if (names->len)
		remark(list, "unpaired", "Without a partner by suffix, and so not judged: %s.", text);
}
