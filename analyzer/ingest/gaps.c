#include "analyzer/ingest/gaps.h"

#include "analyzer/store/tracks.h"

static int64_t frames_lost_between(const struct dump_info *before, const struct dump_info *dump, int ring_size)
{
	bool is_comparable = dump->period && dump->period == before->period && is_known(dump->printed_frames) &&
			     is_known(before->printed_frames);
	bool overlaps = frame_key_compare(dump->keys.first, before->keys.last) <= 0;
	if (!is_comparable || overlaps || dump->row_count < ring_size)
		return 0;
	return MAX(dump->printed_frames - before->printed_frames - dump->finished_rows, 0);
}

void update_lost_frames(struct store *store, const struct track *track, int64_t from_ns, int64_t to_ns)
{
	if (!track->kind->ring_size)
		return;
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct dump_info));
	store_load_dumps_around(store, track->id, from_ns, to_ns, loaded);
	const struct dump_info *dumps = (void *)loaded->data;
	for (guint i = 0; i < loaded->len; i++) {
		int64_t lost_frames = i ? frames_lost_between(&dumps[i - 1], &dumps[i], track->kind->ring_size) : 0;
		if (dumps[i].time_ns >= from_ns && lost_frames != dumps[i].lost_frames)
			store_set_lost_frames(store, dumps[i].id, lost_frames);
	}
}
