#include "analyzer/results/cpu/stage.h"

#include "analyzer/results/cpu/meter.h"
#include "analyzer/rules/stats/quantile.h"
#include "analyzer/store/frames.h"

enum {
	MAX_SEGMENTS_READ = 12,
	MIN_FRAMES_FOR_USUAL = 5,
};

/* Reading frames is slow, and an even spread of them says as much as all. */
static GArray *load_some_frames(const GPtrArray *segments, struct store *store)
{
	GArray *frames = g_array_new(false, false, sizeof(struct frame));
	size_t count = MIN(segments->len, MAX_SEGMENTS_READ);
	for (size_t i = 0; i < count; i++) {
		const struct row_segment *segment = segments->pdata[i * segments->len / count];
		store_load_frames(store, segment->track, segment->keys, SIZE_MAX, frames);
	}
	return frames;
}

static int64_t usual_ns(const struct frame_kind *kind, const GArray *frames, int stage)
{
	g_autofree int64_t *values = g_new(int64_t, frames->len + 1);
	size_t count = 0;
	for (guint i = 0; i < frames->len; i++) {
		const struct frame *frame = &g_array_index(frames, struct frame, i);
		values[count] = kind->stage_ns(frame, stage);
		count += frame->verdict == FRAME_SMOOTH && is_known(values[count]);
	}
	return count >= MIN_FRAMES_FOR_USUAL ? exact_percentile(values, count, 50) : UNKNOWN;
}

static double janky_mean_ns(const struct jank_stretch *stretch, const struct frame_kind *kind, const GArray *frames,
			    int stage)
{
	struct weighted_mean mean = { 0 };
	for (guint i = 0; i < frames->len; i++) {
		const struct frame *frame = &g_array_index(frames, struct frame, i);
		int64_t start_ns = frame->cells[kind->start_cell];
		int64_t stage_ns = kind->stage_ns(frame, stage);
		if (frame->verdict == FRAME_JANKY && start_ns >= stretch->start_ns && start_ns <= stretch->end_ns &&
		    stage_ns >= 0 && stage_ns <= MIN(frame->duration_ns, LONGEST_REAL_FRAME_NS))
			weighted_mean_add(&mean, (double)stage_ns, 1);
	}
	return weighted_mean_of(&mean);
}

void find_slow_stage(struct jank_stretch *stretch, const GPtrArray *own, const GPtrArray *all, struct store *store)
{
	const struct frame_kind *kind = ((const struct row_segment *)own->pdata[0])->track->kind;
	stretch->stage_ns = stretch->usual_stage_ns = UNKNOWN;
	if (!kind->stage_count)
		return;
	g_autoptr(GArray) frames = load_some_frames(own, store);
	g_autoptr(GArray) others = load_some_frames(all, store);
	double most_excess_ns = 0;
	for (int stage = 0; stage < kind->stage_count; stage++) {
		double mean_ns = janky_mean_ns(stretch, kind, frames, stage);
		int64_t usual = usual_ns(kind, others, stage);
		if (!(mean_ns - (double)known_or(usual, 0) > most_excess_ns))
			continue;
		most_excess_ns = mean_ns - (double)known_or(usual, 0);
		stretch->stage = kind->stage_names[stage];
		stretch->stage_ns = llround(mean_ns);
		stretch->usual_stage_ns = usual;
	}
}
