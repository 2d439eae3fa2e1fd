#include "analyzer/ingest/weave.h"

#include "analyzer/rules/jank/chunk_builder.h"
#include "analyzer/store/frame_rows.h"
#include "analyzer/store/frames.h"

struct weave {
	const struct weave_job *job;
	const struct frame *incoming;
	size_t incoming_left;
	struct weave_result result;
	struct tracker_state state;
	GArray *stored; /* the frames of the chunk that is being rewritten */

	struct chunk_builder *builder; /* this and the rest are of the chunk that is being built */
	GArray *frames;
	GArray *old_rows; /* of struct id_range: where those of its frames are that were stored before */
	bool is_changed;  /* a frame is new, or differs from its row */
};

static void finish_chunk(struct weave *weave)
{
	const struct weave_job *job = weave->job;
	if (!weave->frames->len)
		return;
	const struct id_range *old_rows = (void *)weave->old_rows->data;
	struct chunk *chunk = &weave->builder->chunk;
	if (!weave->is_changed && weave->old_rows->len == 1) {
		chunk->rows = old_rows[0];
	} else {
		for (guint i = 0; i < weave->old_rows->len; i++)
			store_delete_rows(job->store, job->track->kind, old_rows[i]);
		chunk->rows =
			store_add_rows(job->store, job->track->kind, (void *)weave->frames->data, weave->frames->len);
	}
	store_add_chunk(job->store, job->track->id, chunk_builder_finish(weave->builder));
	g_array_set_size(weave->frames, 0);
	g_array_set_size(weave->old_rows, 0);
	weave->is_changed = false;
}

static struct frame *add_frame(struct weave *weave, const struct frame *frame)
{
	const struct track *track = weave->job->track;
	if (!weave->frames->len || weave->builder->chunk.table_id != frame->table_id) {
		finish_chunk(weave);
		chunk_builder_begin(weave->builder, track, frame, &weave->state);
	}
	g_array_append_vals(weave->frames, frame, 1);
	struct frame *added = &g_array_index(weave->frames, struct frame, weave->frames->len - 1);
	chunk_builder_judge(weave->builder, track, &weave->state, added);
	return added;
}

static void add_stored_frame(struct weave *weave, const struct frame *frame, int64_t row_id, bool is_changed)
{
	const struct frame *judged = add_frame(weave, frame);
	weave->is_changed |=
		is_changed || judged->verdict != frame->verdict || judged->duration_ns != frame->duration_ns;
	id_ranges_add(weave->old_rows, row_id);
}

/* Positive if nothing is left. */
static int compare_incoming(const struct weave *weave, struct frame_key key)
{
	return weave->incoming_left ? frame_key_compare(frame_key_of(weave->incoming), key) : 1;
}

static const struct frame *take_incoming(struct weave *weave)
{
	weave->incoming_left--;
	return weave->incoming++;
}

static void add_incoming_before(struct weave *weave, struct frame_key key)
{
	while (compare_incoming(weave, key) < 0) {
		add_frame(weave, take_incoming(weave));
		weave->is_changed = true;
		weave->result.has_insertions |= frame_key_compare(key, LAST_FRAME_KEY) < 0;
	}
}

static void rewrite_chunk(struct weave *weave, const struct chunk *chunk)
{
	const struct weave_job *job = weave->job;
	g_array_set_size(weave->stored, 0);
	store_load_rows(job->store, job->track->kind, chunk, weave->stored);
	store_delete_chunk(job->store, job->track->id, chunk->keys.first);
	for (size_t i = 0; i < weave->stored->len; i++) {
		struct frame *frame = &g_array_index(weave->stored, struct frame, i);
		add_incoming_before(weave, frame_key_of(frame));
		enum frame_fate fate = job->edit ? job->edit(job->context, frame) : FRAME_STAYS;
		if (compare_incoming(weave, frame_key_of(frame)) == 0) {
			weave->result.repeats++;
			if (merge_copies(job->track->kind, frame, take_incoming(weave), job->order))
				fate = FRAME_CHANGED;
		}
		int64_t row_id = chunk->rows.first_id + (int64_t)i;
		if (fate == FRAME_GOES)
			store_delete_rows(job->store, job->track->kind, (struct id_range){ row_id, 1 });
		else
			add_stored_frame(weave, frame, row_id, fate == FRAME_CHANGED);
	}
}

static bool is_unaffected(const struct weave *weave, const struct chunk *chunk)
{
	return !weave->job->rewrites_all && compare_incoming(weave, chunk->keys.last) > 0 &&
	       memcmp(&weave->state, &chunk->state, sizeof weave->state) == 0;
}

/* Replays from the chunk that holds or precedes `from`, until a stored chunk needs no change. */
static void weave_from(struct weave *weave, struct frame_key from)
{
	const struct weave_job *job = weave->job;
	struct chunk chunk = { .keys = { FIRST_FRAME_KEY, FIRST_FRAME_KEY } };
	bool has_earlier =
		!job->is_new_track && store_find_chunk_at_or_before(job->store, job->track->id, from, &chunk);
	weave->state = chunk.state;
	if (has_earlier)
		rewrite_chunk(weave, &chunk);
	while (!job->is_new_track && store_find_chunk_after(job->store, job->track->id, chunk.keys.last, &chunk)) {
		add_incoming_before(weave, chunk.keys.first);
		if (is_unaffected(weave, &chunk))
			return;
		rewrite_chunk(weave, &chunk);
	}
	add_incoming_before(weave, LAST_FRAME_KEY);
}

struct weave_result weave_track(const struct weave_job *job)
{
	g_autoptr(GArray) stored = g_array_new(false, false, sizeof(struct frame));
	g_autoptr(GArray) frames =
		g_array_sized_new(false, false, sizeof(struct frame), (guint)job->track->kind->ring_size);
	g_autoptr(GArray) old_rows = g_array_new(false, false, sizeof(struct id_range));
	AUTO_CLEAR(chunk_builder) builder = { 0 };
	struct weave weave = {
		.job = job,
		.incoming = job->incoming,
		.incoming_left = job->incoming_count,
		.stored = stored,
		.builder = &builder,
		.frames = frames,
		.old_rows = old_rows,
	};
	for (bool must_rewrite = job->rewrites_all; must_rewrite || weave.incoming_left; must_rewrite = false) {
		weave_from(&weave, must_rewrite ? FIRST_FRAME_KEY : frame_key_of(weave.incoming));
		finish_chunk(&weave);
	}
	return weave.result;
}
