#include "analyzer/results/catalog/anchors.h"

#include "analyzer/model/kinds/perfetto.h"
#include "analyzer/store/cpu_reader.h"
#include "analyzer/store/frame_rows.h"

static void add_anchor(GArray *anchors, int64_t capture_id, int64_t line, struct anchor anchor)
{
	const int64_t *time_ns = anchor.time_ns;
	if (time_ns[MONOTONIC_CLOCK] >= 0 && time_ns[BOOT_CLOCK] >= 0 && is_plausible(time_ns[BOOT_CLOCK]) &&
	    anchor_slept_ns(&anchor) >= -CLOCK_JITTER_NS)
		g_array_append_vals(anchors, &(struct placed_anchor){ capture_id, line, anchor }, 1);
}

static int64_t ns_of_ms(int64_t ms)
{
	return ms >= 0 && ms < PLAUSIBLE_LIMIT / NS_PER_MS ? ms * NS_PER_MS : UNKNOWN;
}

static void add_printed(int64_t capture_id, const struct clock_anchor *printed, void *anchors)
{
	add_anchor(anchors, capture_id, MAX(printed->line, 0),
		   (struct anchor){ { ns_of_ms(printed->uptime_ms), ns_of_ms(printed->realtime_ms), UNKNOWN } });
}

/* A trace's frame has its start on both clocks. */
static struct anchor anchor_of_row(struct store *store, int64_t row_id)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	store_load_rows(store, &perfetto_kind, &(struct chunk){ .rows = { row_id, 1 } }, frames);
	const int64_t *cells = frames->len ? g_array_index(frames, struct frame, 0).cells : NULL;
	if (!cells || !is_plausible(cells[CELL_TRACE_START]) || !is_plausible(cells[CELL_TRACE_BOOT_TIME]))
		return (struct anchor){ { -1, -1, UNKNOWN } };
	return (struct anchor){ { cells[CELL_TRACE_START], cells[CELL_TRACE_BOOT_TIME], UNKNOWN } };
}

/* Adds the first and the last frame between any two sleeps. Bisection finds them by reading a few rows. */
static void add_anchors_of_chunk(const struct catalog *catalog, const struct chunk *chunk, GArray *anchors)
{
	int64_t capture_id = catalog_dump(catalog, chunk->dump_id)->capture_id;
	int64_t end_id = chunk->rows.first_id + chunk->rows.count;
	for (int64_t id = chunk->rows.first_id; id < end_id; id++) {
		struct anchor first = anchor_of_row(catalog->store, id);
		struct anchor last = first;
		for (int64_t beyond_id = end_id, tried_id = end_id - 1; tried_id > id;
		     tried_id = id + (beyond_id - id) / 2) {
			struct anchor tried = anchor_of_row(catalog->store, tried_id);
			if (ABS(anchor_slept_ns(&tried) - anchor_slept_ns(&first)) > CLOCK_JITTER_NS) {
				beyond_id = tried_id;
			} else {
				id = tried_id;
				last = tried;
			}
		}
		add_anchor(anchors, capture_id, 0, first);
		add_anchor(anchors, capture_id, 0, last);
	}
}

static int by_place(const void *a_anchor, const void *b_anchor)
{
	const struct placed_anchor *a = a_anchor;
	const struct placed_anchor *b = b_anchor;
	return compare_i64(a->capture_id, b->capture_id) ?: compare_i64(a->line, b->line) ?:
	       compare_i64(a->anchor.time_ns[BOOT_CLOCK], b->anchor.time_ns[BOOT_CLOCK]);
}

GArray *catalog_load_anchors(const struct catalog *catalog)
{
	GArray *anchors = g_array_new(false, false, sizeof(struct placed_anchor));
	FOR_EACH(const struct id_range, range, catalog->capture_ranges)
		store_each_anchor(catalog->store, *range, add_printed, anchors);
	FOR_EACH(const struct catalog_track, entry, catalog->tracks)
		for (size_t c = 0; entry->track.kind == &perfetto_kind && c < entry->chunk_count; c++)
			add_anchors_of_chunk(catalog, &entry->chunks[c], anchors);
	g_array_sort(anchors, by_place);
	return anchors;
}
