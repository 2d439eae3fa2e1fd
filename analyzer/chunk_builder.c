#include "analyzer/chunk_builder.h"

#include "analyzer/base/pack.h"

void chunk_builder_begin(struct chunk_builder *builder, const struct track *track, const struct frame *first,
			 const struct tracker_state *state)
{
	if (!builder->timings) {
		builder->packed_profile = g_string_sized_new(256);
		builder->timings = g_string_sized_new(1024);
	}
	builder->chunk =
		(struct chunk){ .table_id = first->table_id, .keys.first = frame_key_of(first), .state = *state };
	builder->previous_start_ns = 0;
	g_string_truncate(builder->timings, 0);
	track->kind->begin_profile(&track->plan, &builder->profile);
}

void chunk_builder_judge(struct chunk_builder *builder, const struct track *track, struct tracker_state *state,
			 struct frame *frame)
{
	track->kind->judge(&track->plan, state, frame, &builder->profile);
	builder->chunk.keys.last = frame_key_of(frame);
	builder->chunk.unfinished_rows += frame->verdict >= FRAME_UNFINISHED;
	if (frame_is_counted(frame)) {
		int64_t start_ns = track->kind->start_cell == NO_CELL ? 0 : frame->cells[track->kind->start_cell];
		timings_append(builder->timings, &builder->previous_start_ns,
			       &(struct timing){ start_ns, frame->duration_ns, frame->verdict == FRAME_JANKY });
	}
}

const struct chunk *chunk_builder_finish(struct chunk_builder *builder)
{
	profile_pack(&builder->profile, g_string_truncate(builder->packed_profile, 0));
	builder->chunk.profile = span_of_string(builder->packed_profile);
	builder->chunk.timings = span_of_string(builder->timings);
	return &builder->chunk;
}

void chunk_builder_clear(struct chunk_builder *builder)
{
	if (builder->timings) {
		g_string_free(builder->packed_profile, true);
		g_string_free(builder->timings, true);
	}
}
