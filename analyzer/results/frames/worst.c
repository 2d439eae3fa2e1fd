#include "analyzer/results/frames/worst.h"

#include "analyzer/base/array.h"
#include "analyzer/rules/causes/stage.h"
#include "analyzer/store/frames.h"

int64_t rank_worst_frame(struct row_figures *rows, const struct row_segment *segment, struct timing timing)
{
	struct worst_frame worst = {
		.segment = segment,
		.timing = timing,
		.offset_ns = UNKNOWN,
		.has_verdict = true,
		.line = UNKNOWN,
		.stage_ns = UNKNOWN,
		.usual_stage_ns = UNKNOWN,
	};
	KEEP_HIGHEST(rows->worst, rows->worst_count, worst, timing.duration_ns);
	return rows->worst_count == WORST_FRAME_COUNT ? rows->worst[WORST_FRAME_COUNT - 1].timing.duration_ns : -1;
}

/* Dumps that do not overlap leave the frame before a dump's first in the dump before. */
static void prepend_row_before(GArray *frames, const struct row_figures *rows, const struct row_segment *segment,
			       struct store *store)
{
	if ((const char *)segment == rows->segments->data || segment[-1].track != segment->track)
		return;
	g_autoptr(GArray) before = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(store, segment->track, (struct key_range){ segment[-1].keys.last, segment[-1].keys.last }, 1,
			  before);
	g_array_prepend_vals(frames, before->data, before->len);
}

static void explain_worst_frame(struct worst_frame *worst, const struct row_figures *rows, struct store *store)
{
	const struct row_segment *segment = worst->segment;
	int start_cell = rows->kind->start_cell;
	if (is_known(segment->zero_ns))
		worst->offset_ns = MAX(wrapping_sub(worst->timing.start_ns, segment->zero_ns), 0);

	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(store, segment->track, segment->dump->keys, SIZE_MAX, frames);
	for (guint i = 0; i < frames->len; i++) {
		const struct frame *frame = &g_array_index(frames, struct frame, i);
		if (frame->dump_id != segment->dump->id || frame->duration_ns != worst->timing.duration_ns ||
		    (start_cell != NO_CELL && frame->cells[start_cell] != worst->timing.start_ns))
			continue;
		/* Frames without times differ only by line. Skip a line that an equally slow frame took. */
		int64_t line = is_known(segment->dump->line) ? segment->dump->line + frame->line_offset : UNKNOWN;
		if (worst > rows->worst && worst[-1].segment == segment && is_known(line) && line <= worst[-1].line &&
		    worst[-1].timing.duration_ns == worst->timing.duration_ns)
			continue;
		worst->line = line;
		worst->has_verdict = !frame_measures_of(rows->kind, &segment->track->plan, frame).lacks[LACKS_VERDICT];
		struct stage_blame blame = blame_stage(rows->kind, frame, 1, frames, USUAL_OF_COUNTED);
		worst->stage = blame.name;
		worst->stage_ns = blame.time_ns;
		worst->usual_stage_ns = blame.usual_ns;
		struct frame slow = *frame;
		if (!i)
			prepend_row_before(frames, rows, segment, store);
		worst->waited_for = wait_cause_of(rows->kind, blame.stage, &slow, 1, frames);
		return;
	}
}

void explain_worst_frames(struct row_figures *rows, struct store *store)
{
	for (size_t i = 0; i < rows->worst_count; i++)
		explain_worst_frame(&rows->worst[i], rows, store);
}
