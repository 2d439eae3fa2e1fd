#include "analyzer/model/track.h"

#include "analyzer/base/identity.h"

uint64_t window_identity(const char *device, const struct frame_kind *kind, const struct subject *subject)
{
	const char *const names[] = { device,           kind->name,           subject->package,
				      subject->process, subject->window_name, subject->window_id };
	uint64_t identity = identity_add_number(0, subject->pid);
	for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
		identity = identity_add_text(identity, names[i]);
	return identity;
}

void track_pack_plan(const struct track *track, GString *packed)
{
	const struct replay_plan *plan = &track->plan;
	const int64_t values[] = {
		plan->model,         plan->interval_ns,      plan->forgiveness_ns,  plan->swap_backlog,
		plan->gpu_backlog,   plan->filtered,         plan->reported_twice,  plan->model_from,
		plan->interval_from, plan->forgiveness_from, track->head_end.order, track->head_end.tiebreak,
	};
	for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
		pack_signed(packed, values[i]);
}

/* Bytes that older rules packed may hold anything, and must still give a valid enum. */
static unsigned unpack_below(struct span *packed, unsigned limit)
{
	return (unsigned)unpack_signed(packed) % limit;
}

void track_unpack_plan(struct track *track, struct span packed)
{
	struct replay_plan *plan = &track->plan;
	track->has_plan = packed.size > 0;
	plan->model = unpack_below(&packed, MODEL_COUNT);
	plan->interval_ns = unpack_signed(&packed);
	plan->forgiveness_ns = unpack_signed(&packed);
	plan->swap_backlog = (int)unpack_signed(&packed);
	plan->gpu_backlog = (int)unpack_signed(&packed);
	plan->filtered = unpack_signed(&packed);
	plan->reported_twice = unpack_signed(&packed);
	plan->model_from = unpack_below(&packed, PROVENANCE_COUNT);
	plan->interval_from = unpack_below(&packed, PROVENANCE_COUNT);
	plan->forgiveness_from = unpack_below(&packed, PROVENANCE_COUNT);
	track->head_end.order = unpack_signed(&packed);
	track->head_end.tiebreak = unpack_signed(&packed);
}
