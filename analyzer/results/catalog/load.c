#include "analyzer/results/catalog/load.h"

#include "analyzer/results/catalog/boot_search.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/catalog/tracks.h"

static bool choose_runs(struct catalog *catalog, GError **error)
{
	char *const *patterns = catalog->selection->patterns[LABEL_RUN];
	g_autoptr(GArray) all = store_load_runs(catalog->store, catalog->strings);
	int64_t last_import = 0;
	for (guint i = 0; i < all->len; i++)
		last_import = MAX(last_import, g_array_index(all, struct run, i).import_number);
	for (guint i = 0; i < all->len; i++) {
		const struct run *run = &g_array_index(all, struct run, i);
		if (patterns ? patterns_allow(patterns, run->name) : run->import_number == last_import)
			g_array_append_vals(catalog->runs, run, 1);
	}
	catalog->is_default_run = !patterns && all->len > 1;
	return store_check(catalog->store, error) && (catalog->runs->len || fail_no_run(all, patterns, error));
}

static void load_captures(struct catalog *catalog)
{
	for (guint i = 0; i < catalog->runs->len; i++) {
		int64_t run_id = g_array_index(catalog->runs, struct run, i).id;
		store_load_captures(catalog->store, run_id, catalog->strings, catalog->captures);
		store_load_facts(catalog->store, run_id, catalog->strings, catalog->facts);
	}
	g_array_sort(catalog->captures, capture_id_compare);
	for (guint i = 0; i < catalog->captures->len; i++)
		id_ranges_add(catalog->capture_ranges, g_array_index(catalog->captures, struct capture, i).id);
}

struct catalog *catalog_load(struct store *store, const struct selection *selection, GError **error)
{
	AUTO_FREE(catalog) catalog = g_new(struct catalog, 1);
	*catalog = (struct catalog){
		.store = store,
		.selection = selection,
		.strings = g_string_chunk_new(65536),
		.runs = g_array_new(false, false, sizeof(struct run)),
		.captures = g_array_new(false, false, sizeof(struct capture)),
		.capture_ranges = g_array_new(false, false, sizeof(struct id_range)),
		.facts = g_array_new(false, false, sizeof(struct fact)),
		.tracks = g_array_new(false, false, sizeof(struct catalog_track)),
		.dumps = g_array_new(false, false, sizeof(struct dump_info)),
		.dumps_by_id = g_hash_table_new(g_int64_hash, g_int64_equal),
		.chunks = g_array_new(false, false, sizeof(struct chunk)),
		.blobs = g_string_chunk_new(65536),
	};
	if (!choose_runs(catalog, error))
		return NULL;
	load_captures(catalog);
	catalog_load_tracks(catalog);
	catalog->boots = catalog_boots_find(catalog);
	return store_check(store, error) ? g_steal_pointer(&catalog) : NULL;
}

void catalog_free(struct catalog *catalog)
{
	g_string_chunk_free(catalog->strings);
	g_array_unref(catalog->runs);
	g_array_unref(catalog->captures);
	g_array_unref(catalog->facts);
	g_array_unref(catalog->tracks);
	g_array_unref(catalog->dumps);
	g_hash_table_unref(catalog->dumps_by_id);
	g_array_unref(catalog->capture_ranges);
	g_array_unref(catalog->chunks);
	g_string_chunk_free(catalog->blobs);
	g_clear_pointer(&catalog->boots, catalog_boots_free);
	g_free(catalog);
}
