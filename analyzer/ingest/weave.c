#include "analyzer/ingest/weave.h"

#include "analyzer/chunk_builder.h"
#include "analyzer/store/frames.h"

enum {
	WRITE_BATCH_FRAMES = 1200
};

struct weave {
	const struct weave_job *job;
	const struct frame *incoming;
	size_t incoming_left;
	int64_t repeats;
	struct tracker_state state;
	GArray *stored;  /* the frames of the chunk that is being rewritten */
	GArray *changed; /* frames waiting to be written */
	bool has_chunk;  /* one is being built */
	struct chunk_builder *builder;
};

static void write_changed_frames(struct weave *weave)
{
	store_put_frames(weave->job->store, weave->job->track, (void *)weave->changed->data, weave->changed->len);
	g_array_set_size(weave->changed, 0);
}

static void finish_chunk(struct weave *weave)
{
	if (weave->has_chunk)
		store_add_chunk(weave->job->store, weave->job->track->id, chunk_builder_finish(weave->builder));
	weave->has_chunk = false;
}

static void judge_frame(struct weave *weave, struct frame *frame, bool is_changed)
{
	const struct track *track = weave->job->track;
	if (!weave->has_chunk || weave->builder->chunk.table_id != frame->table_id) {
		finish_chunk(weave);
		chunk_builder_begin(weave->builder, track, frame, &weave->state);
		weave->has_chunk = true;
	}
	enum frame_verdict old_verdict = frame->verdict;
	int64_t old_duration_ns = frame->duration_ns;
	chunk_builder_judge(weave->builder, track, &weave->state, frame);
	if (is_changed || frame->verdict != old_verdict || frame->duration_ns != old_duration_ns)
		g_array_append_vals(weave->changed, frame, 1);
	if (weave->changed->len == WRITE_BATCH_FRAMES)
		write_changed_frames(weave);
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
		struct frame frame = *take_incoming(weave);
		judge_frame(weave, &frame, true);
	}
}

static void rewrite_chunk(struct weave *weave, const struct chunk *chunk)
{
	const struct weave_job *job = weave->job;
	g_array_set_size(weave->stored, 0);
	store_load_frames(job->store, job->track, chunk->keys, SIZE_MAX, weave->stored);
	store_delete_chunk(job->store, job->track->id, chunk->keys.first);
	for (size_t i = 0; i < weave->stored->len; i++) {
		struct frame *frame = &g_array_index(weave->stored, struct frame, i);
		add_incoming_before(weave, frame_key_of(frame));
		enum frame_fate fate = job->edit ? job->edit(job->context, frame) : FRAME_STAYS;
		if (compare_incoming(weave, frame_key_of(frame)) == 0) {
			weave->repeats++;
			if (merge_copies(job->track->kind, frame, take_incoming(weave), job->order))
				fate = FRAME_CHANGED;
		}
		if (fate == FRAME_GOES)
			store_delete_frame(job->store, job->track, frame_key_of(frame));
		else
			judge_frame(weave, frame, fate == FRAME_CHANGED);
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

int64_t weave_track(const struct weave_job *job)
{
	g_autoptr(GArray) stored = g_array_new(false, false, sizeof(struct frame));
	g_autoptr(GArray) changed = g_array_sized_new(false, false, sizeof(struct frame),
						      (guint)MIN(job->incoming_count, WRITE_BATCH_FRAMES));
	AUTO_CLEAR(chunk_builder) builder = { 0 };
	struct weave weave = {
		.job = job,
		.incoming = job->incoming,
		.incoming_left = job->incoming_count,
		.stored = stored,
		.changed = changed,
		.builder = &builder,
	};
	for (bool must_rewrite = job->rewrites_all; must_rewrite || weave.incoming_left; must_rewrite = false) {
		weave_from(&weave, must_rewrite ? FIRST_FRAME_KEY : frame_key_of(weave.incoming));
		finish_chunk(&weave);
		write_changed_frames(&weave);
	}
	return weave.repeats;
}
