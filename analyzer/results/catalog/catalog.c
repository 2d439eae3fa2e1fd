#include "analyzer/results/catalog/catalog.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/boots.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/catalog/tracks.h"

#include <stdlib.h>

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

static int by_capture_id(const void *a, const void *b)
{
	return compare_i64(((const struct capture *)a)->id, ((const struct capture *)b)->id);
}

static void load_captures(struct catalog *catalog)
{
	for (guint i = 0; i < catalog->runs->len; i++) {
		int64_t run_id = g_array_index(catalog->runs, struct run, i).id;
		store_load_captures(catalog->store, run_id, catalog->strings, catalog->captures);
		store_load_facts(catalog->store, run_id, catalog->strings, catalog->facts);
	}
	g_array_sort(catalog->captures, by_capture_id);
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

const struct capture *catalog_capture(const struct catalog *catalog, int64_t id)
{
	const struct capture *captures = (void *)catalog->captures->data;
	if (!catalog->captures->len)
		return NULL;
	/* Ids mostly have no gaps, and searching for each took 2% of a report. */
	uint64_t index_if_consecutive = (uint64_t)wrapping_sub(id, captures->id);
	if (index_if_consecutive < catalog->captures->len && captures[index_if_consecutive].id == id)
		return &captures[index_if_consecutive];
	return bsearch(&(struct capture){ .id = id }, captures, catalog->captures->len, sizeof *captures,
		       by_capture_id);
}

const struct dump_info *catalog_dump(const struct catalog *catalog, int64_t id)
{
	return g_hash_table_lookup(catalog->dumps_by_id, &id);
}

struct span catalog_keep_bytes(struct catalog *catalog, struct span bytes)
{
	return (struct span){ g_string_chunk_insert_len(catalog->blobs, bytes.data, (gssize)bytes.size), bytes.size };
}

static bool selects_subject(const struct selection *selection, const struct capture *capture, const char *package,
			    const char *window_name)
{
	return capture && selection_allows_place(selection, &capture->labels) &&
	       patterns_allow(selection->patterns[LABEL_PACKAGE], package) &&
	       patterns_allow(selection->windows, window_name);
}

bool catalog_selects(const struct catalog *catalog, const struct capture *capture, const char *package,
		     const char *window_name)
{
	const struct selection *selection = catalog->selection;
	return !selection->versions && !selection->days && selects_subject(selection, capture, package, window_name);
}

bool catalog_selects_summary(const struct catalog *catalog, const struct summary_head *head)
{
	const struct selection *selection = catalog->selection;
	return selects_subject(selection, head->capture, head->package, head->window_name) &&
	       (!selection->versions ||
		(is_known(head->version_code) &&
		 patterns_allow(selection->versions, phrase_printf("%" PRId64, head->version_code).text))) &&
	       (!selection->days || (is_known(head->start_unix_ms) &&
				     patterns_allow(selection->days, phrase_day(head->start_unix_ms).text)));
}

const char *device_fact(const GArray *facts, const struct capture *capture, const char *key, const char **other)
{
	const char *value = NULL;
	for (guint i = 0; i < facts->len; i++) {
		const struct fact *fact = &g_array_index(facts, struct fact, i);
		if (fact->run_id != capture->run_id || fact->device != capture->labels.values[LABEL_DEVICE] ||
		    strcmp(fact->key, key) != 0)
			continue;
		if (!value)
			value = fact->value;
		else if (other && fact->value != value)
			*other = fact->value;
	}
	return value;
}
