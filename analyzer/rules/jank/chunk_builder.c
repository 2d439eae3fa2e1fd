#include "analyzer/rules/jank/chunk_builder.h"

#include "analyzer/base/pack.h"
#include "analyzer/rules/jank/refresh.h"

void chunk_builder_begin(struct chunk_builder *builder, const struct track *track, const struct frame *first,
			 const struct tracker_state *state)
{
	if (!builder->timings) {
		builder->packed_profile = g_string_sized_new(256);
		builder->timings = g_string_sized_new(1024);
		builder->rates = rate_tally_new();
	}
	builder->chunk =
		(struct chunk){ .dump_id = first->dump_id, .keys.first = frame_key_of(first), .state = *state };
	builder->previous_start_ns = 0;
	g_string_truncate(builder->timings, 0);
	g_array_set_size(builder->rates, 0);
	memset(builder->lacking_frames, 0, sizeof builder->lacking_frames);
	track->kind->begin_profile(&track->plan, &builder->profile);
}

static void add_counted_frame(struct chunk_builder *builder, const struct track *track, const struct frame *frame)
{
	struct frame_measures measures = frame_measures_of(track->kind, &track->plan, frame);
	for (int lack = 0; lack < FRAME_LACK_COUNT; lack++)
		builder->lacking_frames[lack] += measures.lacks[lack];
	if (measures.period_ns != builder->last_period_ns) {
		builder->last_period_ns = measures.period_ns;
		builder->last_rate_hz = measures.period_ns > 0 ? nominal_rate_hz(measures.period_ns) : 0;
	}
	rate_tally_add(builder->rates, builder->last_rate_hz, 1);
	struct timing timing = {
		.start_ns = track->kind->start_cell == NO_CELL ? 0 : frame->cells[track->kind->start_cell],
		.duration_ns = measures_lack_duration(&measures) ? UNTIMED_NS : frame->duration_ns,
		.is_janky = frame->verdict == FRAME_JANKY,
	};
	timings_append(builder->timings, &builder->previous_start_ns, &timing);
}

void chunk_builder_judge(struct chunk_builder *builder, const struct track *track, struct tracker_state *state,
			 struct frame *frame)
{
	track->kind->judge(&track->plan, state, frame, &builder->profile);
	builder->chunk.keys.last = frame_key_of(frame);
	builder->chunk.unfinished_rows += frame->verdict >= FRAME_UNFINISHED;
	if (frame_is_counted(frame))
		add_counted_frame(builder, track, frame);
}

const struct chunk *chunk_builder_finish(struct chunk_builder *builder)
{
	profile_pack(&builder->profile, g_string_truncate(builder->packed_profile, 0));
	for (int lack = 0; lack < FRAME_LACK_COUNT; lack++)
		pack_unsigned(builder->packed_profile, (uint64_t)builder->lacking_frames[lack]);
	rate_tally_pack(builder->rates, builder->packed_profile);
	builder->chunk.profile = span_of_string(builder->packed_profile);
	builder->chunk.timings = span_of_string(builder->timings);
	return &builder->chunk;
}

void chunk_builder_clear(struct chunk_builder *builder)
{
	if (builder->timings) {
		g_string_free(builder->packed_profile, true);
		g_string_free(builder->timings, true);
		g_array_unref(builder->rates);
	}
}
