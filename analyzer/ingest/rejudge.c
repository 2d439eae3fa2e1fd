#include "analyzer/ingest/rejudge.h"

#include "analyzer/ingest/boot_split.h"
#include "analyzer/ingest/cpu_assembly.h"
#include "analyzer/ingest/event_counting.h"
#include "analyzer/ingest/gaps.h"
#include "analyzer/ingest/planner.h"
#include "analyzer/ingest/reattribute.h"
#include "analyzer/store/caches.h"
#include "analyzer/store/cpu_snapshots.h"
#include "analyzer/store/stored_reports.h"
#include "analyzer/store/subjects.h"
#include "analyzer/store/summaries.h"
#include "analyzer/store/tracks.h"

/* Raise a version with any change to the rules that fill its cache, or to the cache's form. */
enum {
	SUBJECTS_VERSION = 1,  /* who drew the frames; counting periods rest on that, so raise the next too */
	SUMMARIES_VERSION = 2, /* counting periods, and the packed counters */
	CHUNKS_VERSION = 1,    /* plans, chunks and lost frames, of all kinds of frame */
	CPU_VERSION = 1,       /* the samples of recordings */
	EVENTS_VERSION = 1,    /* each event once, with its process and its times */
};

/* How the frames of one source are judged. A source whose rules have never changed needs no entry. */
static const int verdict_versions[SOURCE_COUNT] = { [SOURCE_GFXINFO] = 1 };

/* A cache that is rebuilt as a whole. Frames have one for each of their kinds, below. */
struct cache {
	const struct cache_tables *tables;
	int version;
	void (*rebuild)(struct store *store);
};

static void refresh_summary(const struct stored_summary *stored, void *store)
{
	struct period_place place = period_place_of(&stored->summary);
	store_refresh_summary(store, stored, &place);
}

static void rebuild_summaries(struct store *store)
{
	store_each_summary(store, ALL_IDS, refresh_summary, store);
	store_refresh_dump_periods(store);
}

static void rebuild_cpu(struct store *store)
{
	store_mark_all_recordings_stale(store);
	assemble_stale_recordings(store);
}

static void rebuild_events(struct store *store)
{
	count_events_since(store, 0);
}

static const struct cache caches[] = {
	{ &summary_cache_tables, SUMMARIES_VERSION, rebuild_summaries },
	{ &cpu_cache_tables, CPU_VERSION, rebuild_cpu },
	{ &event_cache_tables, EVENTS_VERSION, rebuild_events },
};

/* A sum of versions rises when any of them does. gfxinfo's includes the summaries', as its plans rest on them. */
static int frames_version(const struct frame_kind *kind)
{
	return CHUNKS_VERSION + verdict_versions[kind->source] +
	       (kind->source == SOURCE_GFXINFO ? SUMMARIES_VERSION : 0);
}

static void rejudge_frames(struct store *store, const struct frame_kind *kind, struct replay_overrides once)
{
	g_autoptr(GArray) unsplit_ids = store_track_ids_of_kind(store, kind);
	split_windows_by_boot(store, unsplit_ids);
	g_autoptr(GArray) track_ids = store_track_ids_of_kind(store, kind);
	g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
	for (guint i = 0; i < track_ids->len; i++) {
		struct track track;
		if (store_fetch_track(store, g_array_index(track_ids, int64_t, i), strings, &track)) {
			replan_track(store, &track, once, true);
			update_lost_frames(store, &track, -INT64_MAX, INT64_MAX);
		}
		g_string_chunk_clear(strings);
	}
}

/* Returns whether the cache must be rebuilt, and if so makes its tables ready, and drops what rests on them. */
static bool begin_rebuilding(struct store *store, const struct cache_tables *tables, int version, bool is_forced,
			     bool is_reading)
{
	if (!is_forced && store_cache_version(store, tables) == version)
		return false;
	if (!is_reading)
		store_set_cache_version(store, tables, version);
	if (store_cache_is_empty(store, tables))
		return false;
	if (is_reading)
		store_shadow_cache(store, tables);
	store_drop_all_reports(store, is_reading);
	return true;
}

static void rejudge_subjects(struct store *store, bool is_reading)
{
	for (enum subject_holder holder = 0; holder < HOLDER_COUNT; holder++)
		if (begin_rebuilding(store, &subject_cache_tables[holder], SUBJECTS_VERSION, false, is_reading))
			reattribute(store, holder);
}

static void rejudge(struct store *store, struct replay_overrides once, bool is_reading)
{
	rejudge_subjects(store, is_reading);
	for (const struct cache *cache = caches; cache < caches + G_N_ELEMENTS(caches); cache++)
		if (begin_rebuilding(store, cache->tables, cache->version, false, is_reading))
			cache->rebuild(store);
	bool has_overrides = !overrides_equal(&once, &NO_OVERRIDES);
	for (size_t i = 0; i < frame_kind_count; i++) {
		struct cache_tables tables = frame_cache_tables(frame_kinds[i]);
		if (begin_rebuilding(store, &tables, frames_version(frame_kinds[i]), has_overrides, is_reading))
			rejudge_frames(store, frame_kinds[i], once);
	}
}

void rejudge_outdated(struct store *store)
{
	rejudge(store, NO_OVERRIDES, false);
}

void rejudge_for_reading(struct store *store, struct replay_overrides once)
{
	rejudge(store, once, true);
}

void rejudge_for_merging(struct store *store)
{
	rejudge_subjects(store, true);
}
