#include "analyzer/model/frame.h"

#include "analyzer/model/kinds/atrace.h"
#include "analyzer/model/kinds/framestats.h"
#include "analyzer/model/kinds/macrobenchmark.h"
#include "analyzer/model/kinds/perfetto.h"
#include "analyzer/model/kinds/sf_latency.h"
#include "analyzer/model/kinds/stage_table.h"

const struct frame_kind *const frame_kinds[] = {
	&framestats_kind, &stage_table_kind, &macrobenchmark_kind, &sf_latency_kind, &perfetto_kind, &atrace_kind,
};

const size_t frame_kind_count = G_N_ELEMENTS(frame_kinds);

const struct frame_kind *frame_kind_named(const char *name)
{
	for (size_t i = 0; i < frame_kind_count; i++)
		if (g_strcmp0(frame_kinds[i]->name, name) == 0)
			return frame_kinds[i];
	return NULL;
}

struct frame_measures frame_measures_of(const struct frame_kind *kind, const struct replay_plan *plan,
					const struct frame *frame)
{
	struct frame_measures measures = NO_MEASURES;
	if (kind->measure)
		kind->measure(plan, frame, &measures);
	return measures;
}

void frame_init(struct frame *frame)
{
	*frame = (struct frame){ .duration_ns = UNKNOWN, .verdict = FRAME_UNFINISHED };
	for (int i = 0; i < MAX_CELLS; i++)
		frame->cells[i] = UNKNOWN;
}
