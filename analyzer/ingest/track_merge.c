#include "analyzer/ingest/track_merge.h"

#include "analyzer/rules/jank/chunk_builder.h"
#include "analyzer/store/frame_rows.h"
#include "analyzer/store/frames.h"

struct merge_cursor {
	const struct track_merge *job;
	const struct frame *incoming;
	size_t incoming_left;
	struct track_merge_result result;
	struct tracker_state state;
	GArray *stored; /* the frames of the chunk that is being rewritten */

	struct chunk_builder *builder; /* this and the members below describe the chunk that is being built */
	GArray *frames;
	GArray *old_rows; /* of struct id_range: the rows of its frames that were stored before */
	bool is_changed;  /* a frame is new, or differs from its row */
};

static void finish_chunk(struct merge_cursor *cursor)
{
	const struct track_merge *job = cursor->job;
	if (!cursor->frames->len)
		return;
	const struct id_range *old_rows = (void *)cursor->old_rows->data;
	struct chunk *chunk = &cursor->builder->chunk;
	if (!cursor->is_changed && cursor->old_rows->len == 1) {
		chunk->rows = old_rows[0];
	} else {
		for (guint i = 0; i < cursor->old_rows->len; i++)
			store_delete_rows(job->store, job->track->kind, old_rows[i]);
		chunk->rows =
			store_add_rows(job->store, job->track->kind, (void *)cursor->frames->data, cursor->frames->len);
	}
	store_add_chunk(job->store, job->track->id, chunk_builder_finish(cursor->builder));
	g_array_set_size(cursor->frames, 0);
	g_array_set_size(cursor->old_rows, 0);
	cursor->is_changed = false;
}

static struct frame *add_frame(struct merge_cursor *cursor, const struct frame *frame)
{
	const struct track *track = cursor->job->track;
	if (!cursor->frames->len || cursor->builder->chunk.dump_id != frame->dump_id) {
		finish_chunk(cursor);
		chunk_builder_begin(cursor->builder, track, frame, &cursor->state);
	}
	g_array_append_vals(cursor->frames, frame, 1);
	struct frame *added = &g_array_index(cursor->frames, struct frame, cursor->frames->len - 1);
	chunk_builder_judge(cursor->builder, track, &cursor->state, added);
	return added;
}

static void add_stored_frame(struct merge_cursor *cursor, const struct frame *frame, int64_t row_id, bool is_changed)
{
	const struct frame *judged = add_frame(cursor, frame);
	cursor->is_changed |=
		is_changed || judged->verdict != frame->verdict || judged->duration_ns != frame->duration_ns;
	id_ranges_add(cursor->old_rows, row_id);
}

/* Compares the next incoming frame with the key. The result is positive if no incoming frame is left. */
static int compare_incoming(const struct merge_cursor *cursor, struct frame_key key)
{
	return cursor->incoming_left ? frame_key_compare(frame_key_of(cursor->incoming), key) : 1;
}

static const struct frame *take_incoming(struct merge_cursor *cursor)
{
	cursor->incoming_left--;
	return cursor->incoming++;
}

static void add_incoming_before(struct merge_cursor *cursor, struct frame_key key)
{
	while (compare_incoming(cursor, key) < 0) {
		add_frame(cursor, take_incoming(cursor));
		cursor->is_changed = true;
		cursor->result.has_insertions |= frame_key_compare(key, LAST_FRAME_KEY) < 0;
	}
}

static void rewrite_chunk(struct merge_cursor *cursor, const struct chunk *chunk)
{
	const struct track_merge *job = cursor->job;
	g_array_set_size(cursor->stored, 0);
	store_load_rows(job->store, job->track->kind, chunk, cursor->stored);
	store_delete_chunk(job->store, job->track->id, chunk->keys.first);
	for (size_t i = 0; i < cursor->stored->len; i++) {
		struct frame *frame = &g_array_index(cursor->stored, struct frame, i);
		add_incoming_before(cursor, frame_key_of(frame));
		enum frame_fate fate = job->edit ? job->edit(job->context, frame) : FRAME_STAYS;
		if (compare_incoming(cursor, frame_key_of(frame)) == 0) {
			cursor->result.repeats++;
			if (merge_copies(job->track->kind, frame, take_incoming(cursor), job->order))
				fate = FRAME_CHANGED;
		}
		int64_t row_id = chunk->rows.first_id + (int64_t)i;
		if (fate == FRAME_GOES)
			store_delete_rows(job->store, job->track->kind, (struct id_range){ row_id, 1 });
		else
			add_stored_frame(cursor, frame, row_id, fate == FRAME_CHANGED);
	}
}

static bool is_unaffected(const struct merge_cursor *cursor, const struct chunk *chunk)
{
	return !cursor->job->rewrites_all && compare_incoming(cursor, chunk->keys.last) > 0 &&
	       memcmp(&cursor->state, &chunk->state, sizeof cursor->state) == 0;
}

/* Replays from the chunk that holds or precedes `from`, until a stored chunk needs no change. */
static void merge_from(struct merge_cursor *cursor, struct frame_key from)
{
	const struct track_merge *job = cursor->job;
	struct chunk chunk = { .keys = { FIRST_FRAME_KEY, FIRST_FRAME_KEY } };
	bool has_earlier =
		!job->is_new_track && store_find_chunk_at_or_before(job->store, job->track->id, from, &chunk);
	cursor->state = chunk.state;
	if (has_earlier)
		rewrite_chunk(cursor, &chunk);
	while (!job->is_new_track && store_find_chunk_after(job->store, job->track->id, chunk.keys.last, &chunk)) {
		add_incoming_before(cursor, chunk.keys.first);
		if (is_unaffected(cursor, &chunk))
			return;
		rewrite_chunk(cursor, &chunk);
	}
	add_incoming_before(cursor, LAST_FRAME_KEY);
}

struct track_merge_result merge_into_track(const struct track_merge *job)
{
	g_autoptr(GArray) stored = g_array_new(false, false, sizeof(struct frame));
	g_autoptr(GArray) frames =
		g_array_sized_new(false, false, sizeof(struct frame), (guint)job->track->kind->ring_size);
	g_autoptr(GArray) old_rows = g_array_new(false, false, sizeof(struct id_range));
	AUTO_CLEAR(chunk_builder) builder = { 0 };
	struct merge_cursor cursor = {
		.job = job,
		.incoming = job->incoming,
		.incoming_left = job->incoming_count,
		.stored = stored,
		.builder = &builder,
		.frames = frames,
		.old_rows = old_rows,
	};
	for (bool must_rewrite = job->rewrites_all; must_rewrite || cursor.incoming_left; must_rewrite = false) {
		merge_from(&cursor, must_rewrite ? FIRST_FRAME_KEY : frame_key_of(cursor.incoming));
		finish_chunk(&cursor);
	}
	return cursor.result;
}
