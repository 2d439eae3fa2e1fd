#include "analyzer/results/frames/worst.h"

#include "analyzer/rules/stats/quantile.h"
#include "analyzer/store/frames.h"

enum {
	MIN_FRAMES_FOR_USUAL = 5
};

int64_t rank_worst_frame(struct row_figures *rows, const struct row_segment *segment, struct timing timing)
{
	size_t place = MIN(rows->worst_count, WORST_FRAME_COUNT - 1);
	rows->worst_count = place + 1;
	for (; place > 0 && rows->worst[place - 1].timing.duration_ns < timing.duration_ns; place--)
		rows->worst[place] = rows->worst[place - 1];
	rows->worst[place] = (struct worst_frame){
		.segment = segment,
		.timing = timing,
		.offset_ns = UNKNOWN,
		.has_verdict = true,
		.line = UNKNOWN,
		.stage_ns = UNKNOWN,
		.usual_stage_ns = UNKNOWN,
	};
	return rows->worst_count == WORST_FRAME_COUNT ? rows->worst[WORST_FRAME_COUNT - 1].timing.duration_ns : -1;
}

static int64_t usual_stage_ns(const struct frame_kind *kind, const GArray *frames, int stage)
{
	g_autofree int64_t *values = g_new(int64_t, frames->len);
	size_t count = 0;
	for (guint i = 0; i < frames->len; i++) {
		const struct frame *frame = &g_array_index(frames, struct frame, i);
		values[count] = kind->stage_ns(frame, stage);
		count += frame_is_counted(frame) && is_known(values[count]);
	}
	return count >= MIN_FRAMES_FOR_USUAL ? exact_percentile(values, count, 50) : UNKNOWN;
}

static void blame_stage(struct worst_frame *worst, const struct frame *frame, const GArray *neighbours)
{
	const struct frame_kind *kind = worst->segment->track->kind;
	int64_t most_excess_ns = 0;
	for (int stage = 0; stage < kind->stage_count; stage++) {
		int64_t stage_ns = kind->stage_ns(frame, stage);
		int64_t usual_ns = usual_stage_ns(kind, neighbours, stage);
		/* A stage longer than the frame is a wait that the device leaves out of the duration. */
		if (!is_known(stage_ns) || stage_ns > frame->duration_ns ||
		    stage_ns - known_or(usual_ns, 0) <= most_excess_ns)
			continue;
		most_excess_ns = stage_ns - known_or(usual_ns, 0);
		worst->stage = kind->stage_names[stage];
		worst->stage_ns = stage_ns;
		worst->usual_stage_ns = usual_ns;
	}
}

void explain_worst_frame(struct worst_frame *worst, const struct row_figures *rows, struct store *store)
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
		blame_stage(worst, frame, frames);
		return;
	}
}
