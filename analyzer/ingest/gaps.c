#include "analyzer/ingest/gaps.h"

#include "analyzer/store/tracks.h"

static int64_t frames_lost_between(const struct table_info *before, const struct table_info *table, int ring_size)
{
	bool is_comparable = table->period && table->period == before->period && is_known(table->printed_frames) &&
			     is_known(before->printed_frames);
	bool overlaps = frame_key_compare(table->keys.first, before->keys.last) <= 0;
	if (!is_comparable || overlaps || table->row_count < ring_size)
		return 0;
	return MAX(table->printed_frames - before->printed_frames - table->finished_rows, 0);
}

void update_lost_frames(struct store *store, const struct track *track, int64_t from_ns, int64_t to_ns)
{
	if (!track->kind->ring_size)
		return;
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct table_info));
	store_load_tables_around(store, track->id, from_ns, to_ns, loaded);
	const struct table_info *tables = (void *)loaded->data;
	for (guint i = 0; i < loaded->len; i++) {
		int64_t lost_frames = i ? frames_lost_between(&tables[i - 1], &tables[i], track->kind->ring_size) : 0;
		if (tables[i].time_ns >= from_ns && lost_frames != tables[i].lost_frames)
			store_set_lost_frames(store, tables[i].id, lost_frames);
	}
}
