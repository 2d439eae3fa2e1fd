#include "analyzer/results/catalog.h"

#include "analyzer/base/error.h"
#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/base/suggest.h"
#include "analyzer/store/frames.h"
#include "analyzer/store/tracks.h"

#include <stdlib.h>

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

static bool choose_runs(struct catalog *catalog, GError **error)
{
	char *const *patterns = catalog->selection->patterns[LABEL_RUN];
	g_autoptr(GArray) all = store_load_runs(catalog->store, catalog->strings);
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	int64_t last_import = 0;
	for (guint i = 0; i < all->len; i++)
		last_import = MAX(last_import, g_array_index(all, struct run, i).import_number);
	for (guint i = 0; i < all->len; i++) {
		const struct run *run = &g_array_index(all, struct run, i);
		g_ptr_array_add(names, (void *)run->name);
		if (patterns ? patterns_allow(patterns, run->name) : run->import_number == last_import)
			g_array_append_vals(catalog->runs, run, 1);
	}
	catalog->is_default_run = !patterns && all->len > 1;
	if (catalog->runs->len || !store_check(catalog->store, error))
		return catalog->runs->len;
	if (!all->len || !patterns)
		return gfx_fail(error, GFX_ERROR_NO_DATA,
				"the database has no runs; add one with `gfxreport import PATH`");
	g_autoptr(GString) known = g_string_new(NULL);
	append_choices(known, names, patterns);
	return gfx_fail(error, GFX_ERROR_NO_DATA, "no run matches %s. Runs: %s", patterns[0], known->str);
}

static int by_origin_id(const void *a, const void *b)
{
	return compare_i64(((const struct origin *)a)->id, ((const struct origin *)b)->id);
}

static int by_subject(const void *a_track, const void *b_track)
{
	const struct catalog_track *a = a_track;
	const struct catalog_track *b = b_track;
	const struct subject *x = &a->track.subject;
	const struct subject *y = &b->track.subject;
	return name_compare(a->origin->labels.values[LABEL_RUN], b->origin->labels.values[LABEL_RUN]) ?:
	       name_compare(a->origin->labels.values[LABEL_DEVICE], b->origin->labels.values[LABEL_DEVICE]) ?:
	       name_compare(x->package, y->package) ?: name_compare(x->process, y->process) ?:
	       name_compare(x->window_name, y->window_name) ?: compare_i64(a->tables->time_ns, b->tables->time_ns) ?:
	       compare_i64(x->pid, y->pid) ?: name_compare(x->window_id, y->window_id) ?:
	       strcmp(a->track.kind->name, b->track.kind->name) ?: strcmp(a->origin->path, b->origin->path);
}

static int by_id(const void *a, const void *b)
{
	return compare_i64(*(const int64_t *)a, *(const int64_t *)b);
}

static void load_origins(struct catalog *catalog)
{
	for (guint i = 0; i < catalog->runs->len; i++) {
		int64_t run_id = g_array_index(catalog->runs, struct run, i).id;
		store_load_origins(catalog->store, run_id, catalog->strings, catalog->origins);
		store_load_facts(catalog->store, run_id, catalog->strings, catalog->facts);
	}
	g_array_sort(catalog->origins, by_origin_id);
	for (guint i = 0; i < catalog->origins->len; i++)
		id_ranges_add(catalog->origin_ranges, g_array_index(catalog->origins, struct origin, i).id);
}

/* Of struct track, by id. */
static GArray *load_tracks(const struct catalog *catalog)
{
	g_autoptr(GArray) ids = g_array_new(false, false, sizeof(int64_t));
	for (guint i = 0; i < catalog->runs->len; i++) {
		g_autoptr(GArray) of_run =
			store_track_ids_of_run(catalog->store, g_array_index(catalog->runs, struct run, i).id);
		g_array_append_vals(ids, of_run->data, of_run->len);
	}
	g_array_sort(ids, by_id);
	g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(struct id_range));
	for (guint i = 0; i < ids->len; i++)
		id_ranges_add(ranges, g_array_index(ids, int64_t, i));
	GArray *tracks = g_array_sized_new(false, false, sizeof(struct track), ids->len);
	for (guint i = 0; i < ranges->len; i++)
		store_load_tracks(catalog->store, g_array_index(ranges, struct id_range, i), catalog->strings, tracks);
	return tracks;
}

static void join_tables(struct catalog *catalog, const GArray *tracks)
{
	struct table_info *tables = (void *)catalog->tables->data;
	const struct track *track = (void *)tracks->data;
	for (guint first = 0, end = 0; first < catalog->tables->len; first = end) {
		for (; end < catalog->tables->len && tables[end].track_id == tables[first].track_id; end++)
			g_hash_table_add(catalog->tables_by_id, &tables[end]);
		while (track->id != tables[first].track_id)
			track++;
		const struct origin *origin = catalog_origin(catalog, tables[first].origin_id);
		if (origin)
			g_array_append_vals(catalog->tracks,
					    &(struct catalog_track){ *track, origin, &tables[first], end - first }, 1);
	}
}

struct chunk_loader {
	struct catalog *catalog;
	guint track_index;
};

struct span catalog_keep_bytes(struct catalog *catalog, struct span bytes)
{
	return (struct span){ g_string_chunk_insert_len(catalog->blobs, bytes.data, (gssize)bytes.size), bytes.size };
}

static void keep_chunk(const struct chunk *borrowed, void *context)
{
	struct chunk_loader *loader = context;
	struct catalog *catalog = loader->catalog;
	const struct table_info *table = catalog_table(catalog, borrowed->table_id);
	struct catalog_track *tracks = (void *)catalog->tracks->data;
	while (table && loader->track_index < catalog->tracks->len &&
	       tracks[loader->track_index].track.id < table->track_id)
		loader->track_index++;
	if (!table || loader->track_index == catalog->tracks->len)
		return;
	struct catalog_track *entry = &tracks[loader->track_index];
	const struct subject *subject = &entry->track.subject;
	bool is_selected = catalog_selects(catalog, catalog_origin(catalog, table->origin_id), subject->package,
					   subject->window_name);
	struct chunk chunk = *borrowed;
	chunk.profile = catalog_keep_bytes(catalog, chunk.profile);
	chunk.timings = is_selected ? catalog_keep_bytes(catalog, chunk.timings) : span_of("");
	g_array_append_val(catalog->chunks, chunk);
	entry->chunk_count++;
}

static void load_frames(struct catalog *catalog)
{
	g_autoptr(GArray) tracks = load_tracks(catalog);
	g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(struct id_range));
	for (guint i = 0; i < tracks->len; i++) {
		const struct track *track = &g_array_index(tracks, struct track, i);
		if (track->has_plan &&
		    patterns_allow(catalog->selection->patterns[LABEL_PACKAGE], track->subject.package))
			id_ranges_add(ranges, track->id);
	}
	for (guint i = 0; i < ranges->len; i++)
		store_load_tables_of_tracks(catalog->store, g_array_index(ranges, struct id_range, i), catalog->tables);
	join_tables(catalog, tracks);
	struct chunk_loader loader = { catalog, 0 };
	for (guint i = 0; i < ranges->len; i++)
		store_each_chunk(catalog->store, g_array_index(ranges, struct id_range, i), keep_chunk, &loader);
	size_t first = 0;
	for (guint i = 0; i < catalog->tracks->len && catalog->chunks->len; i++) {
		struct catalog_track *entry = &g_array_index(catalog->tracks, struct catalog_track, i);
		entry->chunks = &g_array_index(catalog->chunks, struct chunk, first);
		first += entry->chunk_count;
	}
	g_array_sort(catalog->tracks, by_subject);
}

struct catalog *catalog_load(struct store *store, const struct selection *selection, GError **error)
{
	AUTO_FREE(catalog) catalog = g_new(struct catalog, 1);
	*catalog = (struct catalog){
		.store = store,
		.selection = selection,
		.strings = g_string_chunk_new(65536),
		.runs = g_array_new(false, false, sizeof(struct run)),
		.origins = g_array_new(false, false, sizeof(struct origin)),
		.origin_ranges = g_array_new(false, false, sizeof(struct id_range)),
		.facts = g_array_new(false, false, sizeof(struct fact)),
		.tracks = g_array_new(false, false, sizeof(struct catalog_track)),
		.tables = g_array_new(false, false, sizeof(struct table_info)),
		.tables_by_id = g_hash_table_new(g_int64_hash, g_int64_equal),
		.chunks = g_array_new(false, false, sizeof(struct chunk)),
		.blobs = g_string_chunk_new(65536),
	};
	if (!choose_runs(catalog, error))
		return NULL;
	load_origins(catalog);
	load_frames(catalog);
	return store_check(store, error) ? g_steal_pointer(&catalog) : NULL;
}

void catalog_free(struct catalog *catalog)
{
	g_string_chunk_free(catalog->strings);
	g_array_unref(catalog->runs);
	g_array_unref(catalog->origins);
	g_array_unref(catalog->facts);
	g_array_unref(catalog->tracks);
	g_array_unref(catalog->tables);
	g_hash_table_unref(catalog->tables_by_id);
	g_array_unref(catalog->origin_ranges);
	g_array_unref(catalog->chunks);
	g_string_chunk_free(catalog->blobs);
	g_free(catalog);
}

const struct origin *catalog_origin(const struct catalog *catalog, int64_t id)
{
	const struct origin *origins = (void *)catalog->origins->data;
	if (!catalog->origins->len)
		return NULL;
	uint64_t index_if_consecutive = (uint64_t)wrapping_sub(id, origins->id);
	if (index_if_consecutive < catalog->origins->len && origins[index_if_consecutive].id == id)
		return &origins[index_if_consecutive];
	return bsearch(&(struct origin){ .id = id }, origins, catalog->origins->len, sizeof *origins, by_origin_id);
}

const struct table_info *catalog_table(const struct catalog *catalog, int64_t id)
{
	return g_hash_table_lookup(catalog->tables_by_id, &id);
}

static bool selects_subject(const struct selection *selection, const struct origin *origin, const char *package,
			    const char *window_name)
{
	return origin && selection_allows_place(selection, &origin->labels) &&
	       patterns_allow(selection->patterns[LABEL_PACKAGE], package) &&
	       patterns_allow(selection->windows, window_name);
}

bool catalog_selects(const struct catalog *catalog, const struct origin *origin, const char *package,
		     const char *window_name)
{
	const struct selection *selection = catalog->selection;
	return !selection->versions && !selection->days && selects_subject(selection, origin, package, window_name);
}

bool catalog_selects_summary(const struct catalog *catalog, const struct summary_head *head)
{
	const struct selection *selection = catalog->selection;
	return selects_subject(selection, head->origin, head->package, head->window_name) &&
	       (!selection->versions ||
		(is_known(head->version_code) &&
		 patterns_allow(selection->versions, phrase_printf("%" PRId64, head->version_code).text))) &&
	       (!selection->days || (is_known(head->start_unix_ms) &&
				     patterns_allow(selection->days, phrase_day(head->start_unix_ms).text)));
}

const char *device_fact(const GArray *facts, const struct origin *origin, const char *key, const char **other)
{
	const char *value = NULL;
	for (guint i = 0; i < facts->len; i++) {
		const struct fact *fact = &g_array_index(facts, struct fact, i);
		if (fact->run_id != origin->run_id || fact->device != origin->labels.values[LABEL_DEVICE] ||
		    strcmp(fact->key, key) != 0)
			continue;
		if (!value)
			value = fact->value;
		else if (other && fact->value != value)
			*other = fact->value;
	}
	return value;
}

bool catalog_fail_empty(const struct catalog *catalog, const char *wanted, GError **error)
{
	g_autofree char *selected = selection_describe(catalog->selection);
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text, "no %s in ", wanted);
	if (catalog->runs->len == 1)
		g_string_append_printf(text, "run %s", g_array_index(catalog->runs, struct run, 0).name);
	else
		g_string_append_printf(text, "%u runs", catalog->runs->len);
	g_string_append_printf(text, "%s%s.", *selected ? " for " : "", selected);
	for (enum label label = LABEL_DEVICE; label < LABEL_COUNT; label++) {
		if (!catalog->selection->patterns[label])
			continue;
		g_autoptr(GPtrArray) names = g_ptr_array_new();
		for (guint i = 0; label != LABEL_PACKAGE && i < catalog->origins->len; i++)
			g_ptr_array_add(names,
					(void *)g_array_index(catalog->origins, struct origin, i).labels.values[label]);
		for (guint i = 0; label == LABEL_PACKAGE && i < catalog->runs->len; i++)
			store_load_packages(catalog->store, g_array_index(catalog->runs, struct run, i).id,
					    catalog->strings, names);
		g_string_append_printf(text, " Known %ss: ", label_name(label));
		append_choices(text, names, catalog->selection->patterns[label]);
	}
	return gfx_fail(error, GFX_ERROR_NO_DATA, "%s", text->str);
}
