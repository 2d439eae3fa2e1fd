#include "analyzer/results/frames/stretch.h"

#include "analyzer/rules/clock/recorded.h"
#include "analyzer/rules/stats/quantile.h"
#include "analyzer/store/frames.h"

enum {
	CORE_FRAMES = 20 /* the stretch is chosen by this many, whatever the room for showing it */
};

/* Segments that follow each other with no frame missing. */
struct run_of_frames {
	const struct row_segment *first;
	const struct row_segment *end;
	int64_t frames;
	int64_t worst_end; /* the number of the last frame of its worst core */
	int64_t worst_score;
};

static bool continues(const struct row_segment *before, const struct row_segment *segment)
{
	return before->track == segment->track && frames_continue(segment->track, before->dump, segment->dump) &&
	       labels_compare(&before->capture->labels, &segment->capture->labels) == 0;
}

/* On Android 12 a long frame can be on time, so its length counts in full only if it is janky. */
static int64_t score_of(const struct timing *timing)
{
	if (timing->duration_ns > LONGEST_REAL_FRAME_NS)
		return 0;
	return 1 + (timing->is_janky ? timing->duration_ns : timing->duration_ns / 1000);
}

static struct run_of_frames score_run(const struct row_segment *first, const struct row_segment *end)
{
	struct run_of_frames run = { first, first };
	int64_t scores[CORE_FRAMES] = { 0 };
	int64_t sum = 0;
	do {
		struct span packed = run.end->timings;
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);) {
			int64_t *score = &scores[run.frames++ % CORE_FRAMES];
			sum -= *score;
			*score = score_of(&timing);
			sum += *score;
			if (sum > run.worst_score) {
				run.worst_score = sum;
				run.worst_end = run.frames;
			}
		}
		run.end++;
	} while (run.end < end && continues(run.end - 1, run.end));
	return run;
}

static void add_frame(struct stretch *stretch, const struct row_segment *segment, const struct frame *frame,
		      int64_t number)
{
	const struct frame_kind *kind = segment->track->kind;
	if (frame->duration_ns > LONGEST_REAL_FRAME_NS)
		return;
	struct stretch_frame *added = &stretch->frames[stretch->count];
	*added = (struct stretch_frame){ kind->start_cell == NO_CELL ? UNKNOWN : frame->cells[kind->start_cell], number,
					 frame->duration_ns, frame->verdict == FRAME_JANKY };
	for (int stage = 0; stage < kind->stage_count; stage++) {
		int64_t stage_ns = kind->stage_ns(frame, stage);
		added->stages_ns[stage] = CLAMP(stage_ns, 0, LONGEST_REAL_FRAME_NS);
	}
	if (added->duration_ns > stretch->frames[stretch->slowest].duration_ns)
		stretch->slowest = stretch->count;
	stretch->segment = stretch->segment ?: segment;
	stretch->janky_frames += added->is_janky;
	stretch->count++;
}

/* Takes the frames numbered from `skipped` + 1 to `last`. */
static void load_frames(struct stretch *stretch, const struct run_of_frames *run, struct store *store, int64_t skipped,
			int64_t last)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	int64_t passed = 0;
	for (const struct row_segment *segment = run->first; segment < run->end && passed < last; segment++) {
		int64_t number = passed;
		passed += segment->frames;
		if (passed <= skipped)
			continue;
		g_array_set_size(frames, 0);
		store_load_frames(store, segment->track, segment->keys, SIZE_MAX, frames);
		for (guint i = 0; i < frames->len && number < MIN(passed, last); i++) {
			const struct frame *frame = &g_array_index(frames, struct frame, i);
			if (frame_is_counted(frame) && ++number > skipped)
				add_frame(stretch, segment, frame, number);
		}
	}
}

static void blame_stage(struct stretch *stretch, int stage_count)
{
	int64_t most_lost_ns = 0;
	for (int stage = 0; stage < stage_count; stage++) {
		int64_t values_ns[MAX_STRETCH_FRAMES];
		for (size_t i = 0; i < stretch->count; i++)
			values_ns[i] = stretch->frames[i].stages_ns[stage];
		/* Where most frames are janky, the median is no guide to a stage's usual time. */
		bool has_usual = (int64_t)stretch->count > 2 * stretch->janky_frames;
		int64_t usual_ns = has_usual ? exact_percentile(values_ns, stretch->count, 50) : 0;
		int64_t lost_ns = 0;
		for (const struct stretch_frame *frame = stretch->frames; frame < stretch->frames + stretch->count;
		     frame++)
			if (frame->is_janky && !stage_is_wait(stretch->segment->track->kind, stage))
				lost_ns += MAX(frame->stages_ns[stage] - usual_ns, 0);
		if (lost_ns > most_lost_ns) {
			most_lost_ns = lost_ns;
			stretch->slow_stage = stage;
		}
	}
}

bool stage_is_wait(const struct frame_kind *kind, int stage)
{
	return strcmp(kind->stage_names[stage], "sync wait") == 0;
}

void find_worst_stretch(const struct row_figures *rows, struct store *store, size_t wanted, struct stretch *stretch)
{
	*stretch = (struct stretch){ .slow_stage = -1 };
	const struct row_segment *segments = (void *)rows->segments->data;
	struct run_of_frames worst = { 0 };
	for (guint i = 0; i < rows->segments->len;) {
		struct run_of_frames run = score_run(segments + i, segments + rows->segments->len);
		if (run.worst_score > worst.worst_score)
			worst = run;
		i = (guint)(run.end - segments);
	}
	int64_t count = MIN((int64_t)CLAMP(wanted, CORE_FRAMES, MAX_STRETCH_FRAMES), worst.frames);
	int64_t skipped = CLAMP(worst.worst_end - CORE_FRAMES / 2 - count / 2, 0, worst.frames - count);
	load_frames(stretch, &worst, store, skipped, skipped + count);
	blame_stage(stretch, rows->kind->stage_count);
}
