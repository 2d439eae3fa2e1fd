#include "analyzer/results/catalog/load.h"

#include "analyzer/base/names.h"
#include "analyzer/results/catalog/boot_search.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/store/cpu_reader.h"
#include "analyzer/store/frames.h"
#include "analyzer/store/tracks.h"

static bool choose_runs(struct catalog *catalog, GError **error)
{
	char *const *patterns = catalog->selection->patterns[LABEL_RUN];
	g_autoptr(GArray) all = store_load_runs(catalog->store, catalog->strings);
	int64_t last_import = 0;
	for (guint i = 0; i < all->len; i++)
		last_import = MAX(last_import, g_array_index(all, struct run, i).import_number);
	FOR_EACH(const struct run, run, all)
		if (patterns ? patterns_allow(patterns, run->name) : run->import_number == last_import)
			g_array_append_vals(catalog->runs, run, 1);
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
	catalog->fact_index = fact_index_new(catalog->facts);
	g_array_sort(catalog->captures, capture_id_compare);
	for (guint i = 0; i < catalog->captures->len; i++)
		id_ranges_add(catalog->capture_ranges, g_array_index(catalog->captures, struct capture, i).id);
}

static int by_subject(const void *a_track, const void *b_track)
{
	const struct catalog_track *a = a_track;
	const struct catalog_track *b = b_track;
	const struct subject *x = &a->track.subject;
	const struct subject *y = &b->track.subject;
	return name_compare(a->capture->labels.values[LABEL_RUN], b->capture->labels.values[LABEL_RUN]) ?:
	       name_compare(a->capture->labels.values[LABEL_DEVICE], b->capture->labels.values[LABEL_DEVICE]) ?:
	       name_compare(x->package, y->package) ?: name_compare(x->process, y->process) ?:
	       name_compare(x->window_name, y->window_name) ?: compare_i64(a->dumps->time_ns, b->dumps->time_ns) ?:
	       compare_i64(x->pid, y->pid) ?: name_compare(x->window_id, y->window_id) ?:
	       strcmp(a->track.kind->name, b->track.kind->name) ?: strcmp(a->capture->path, b->capture->path);
}

/* Of struct track, by id. */
static GArray *load_tracks(const struct catalog *catalog)
{
	g_autoptr(GArray) ids = g_array_new(false, false, sizeof(int64_t));
	FOR_EACH(const struct run, run, catalog->runs) {
		g_autoptr(GArray) of_run = store_track_ids_of_run(catalog->store, run->id);
		g_array_append_vals(ids, of_run->data, of_run->len);
	}
	sort_integers(ids);
	g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(struct id_range));
	for (guint i = 0; i < ids->len; i++)
		id_ranges_add(ranges, g_array_index(ids, int64_t, i));
	GArray *tracks = g_array_sized_new(false, false, sizeof(struct track), ids->len);
	for (guint i = 0; i < ranges->len; i++)
		store_load_tracks(catalog->store, g_array_index(ranges, struct id_range, i), catalog->strings, tracks);
	return tracks;
}

static void join_dumps(struct catalog *catalog, const GArray *tracks)
{
	struct dump_info *dumps = (void *)catalog->dumps->data;
	const struct track *track = (void *)tracks->data;
	for (guint first = 0, end = 0; first < catalog->dumps->len; first = end) {
		for (; end < catalog->dumps->len && dumps[end].track_id == dumps[first].track_id; end++)
			g_hash_table_add(catalog->dumps_by_id, &dumps[end]);
		while (track->id != dumps[first].track_id)
			track++;
		const struct capture *capture = catalog_capture(catalog, dumps[first].capture_id);
		if (capture)
			g_array_append_vals(catalog->tracks,
					    &(struct catalog_track){ *track, capture, &dumps[first], end - first }, 1);
	}
}

struct chunk_loader {
	struct catalog *catalog;
	bool keeps_timings;
	guint track_index;
};

static void keep_chunk(const struct chunk *borrowed, void *context)
{
	struct chunk_loader *loader = context;
	struct catalog *catalog = loader->catalog;
	const struct dump_info *dump = catalog_dump(catalog, borrowed->dump_id);
	struct catalog_track *tracks = (void *)catalog->tracks->data;
	while (dump && loader->track_index < catalog->tracks->len &&
	       tracks[loader->track_index].track.id < dump->track_id)
		loader->track_index++;
	if (!dump || loader->track_index == catalog->tracks->len)
		return;
	struct catalog_track *entry = &tracks[loader->track_index];
	const struct subject *subject = &entry->track.subject;
	bool is_selected = catalog_selects(catalog, catalog_capture(catalog, dump->capture_id), subject->package,
					   subject->window_name);
	struct chunk chunk = *borrowed;
	chunk.profile = catalog_keep_bytes(catalog, chunk.profile);
	chunk.timings =
		is_selected && loader->keeps_timings ? catalog_keep_bytes(catalog, chunk.timings) : (struct span){ 0 };
	g_array_append_val(catalog->chunks, chunk);
	entry->chunk_count++;
}

/* Needs the runs and the captures. Each kind of row is read in one scan per range of track ids. */
static void load_frame_index(struct catalog *catalog, bool keeps_timings)
{
	g_autoptr(GArray) tracks = load_tracks(catalog);
	g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(struct id_range));
	FOR_EACH(const struct track, track, tracks)
		if (track->has_plan &&
		    patterns_allow(catalog->selection->patterns[LABEL_PACKAGE], track->subject.package))
			id_ranges_add(ranges, track->id);
	for (guint i = 0; i < ranges->len; i++)
		store_load_dumps_of_tracks(catalog->store, g_array_index(ranges, struct id_range, i), catalog->dumps);
	join_dumps(catalog, tracks);
	struct chunk_loader loader = { catalog, keeps_timings };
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

static struct catalog *catalog_new(struct store *store, const struct selection *selection)
{
	struct catalog *catalog = g_new(struct catalog, 1);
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
		.fetched_timings = g_string_new(NULL),
	};
	return catalog;
}

static bool has_recordings(const struct catalog *catalog)
{
	g_autoptr(GArray) recordings = g_array_new(false, false, sizeof(struct stored_recording));
	for (guint i = 0; i < catalog->runs->len && !recordings->len; i++)
		store_load_recordings(catalog->store, g_array_index(catalog->runs, struct run, i).id, catalog->strings,
				      recordings);
	return recordings->len > 0;
}

static bool load_contents(struct catalog *catalog, bool keeps_timings, GError **error)
{
	load_captures(catalog);
	load_frame_index(catalog, keeps_timings);
	catalog->boots = catalog_boots_find(catalog, has_recordings(catalog));
	return catalog_check(catalog, error);
}

struct catalog *catalog_list_runs(struct store *store, const struct selection *selection, GError **error)
{
	AUTO_FREE(catalog) catalog = catalog_new(store, selection);
	return choose_runs(catalog, error) ? g_steal_pointer(&catalog) : NULL;
}

struct catalog *catalog_load(struct store *store, const struct selection *selection, GError **error)
{
	AUTO_FREE(catalog) catalog = catalog_list_runs(store, selection, error);
	return catalog && load_contents(catalog, true, error) ? g_steal_pointer(&catalog) : NULL;
}

struct catalog *catalog_load_run(struct store *store, const struct selection *selection, const struct run *run,
				 bool keeps_timings, GError **error)
{
	AUTO_FREE(catalog) catalog = catalog_new(store, selection);
	struct run own = *run;
	own.name = g_string_chunk_insert_const(catalog->strings, run->name);
	g_array_append_val(catalog->runs, own);
	return load_contents(catalog, keeps_timings, error) ? g_steal_pointer(&catalog) : NULL;
}

void catalog_free(struct catalog *catalog)
{
	g_string_chunk_free(catalog->strings);
	g_array_unref(catalog->runs);
	g_array_unref(catalog->captures);
	g_array_unref(catalog->facts);
	g_clear_pointer(&catalog->fact_index, fact_index_free);
	g_array_unref(catalog->tracks);
	g_array_unref(catalog->dumps);
	g_hash_table_unref(catalog->dumps_by_id);
	g_array_unref(catalog->capture_ranges);
	g_array_unref(catalog->chunks);
	g_string_chunk_free(catalog->blobs);
	g_string_free(catalog->fetched_timings, true);
	g_clear_pointer(&catalog->boots, catalog_boots_free);
	g_free(catalog);
}
