#include "analyzer/results/series/excerpt.h"

#include "analyzer/rules/causes/stage.h"
#include "analyzer/rules/causes/stretch.h"
#include "analyzer/rules/clock/recorded.h"
#include "analyzer/store/frames.h"

/* Segments that follow each other with no frame missing. */
struct segment_chain {
	const struct row_segment *first;
	const struct row_segment *end;
	struct stretch_search search;
};

static bool continues(const struct row_segment *before, const struct row_segment *segment)
{
	return before->track == segment->track && frames_continue(segment->track, before->dump, segment->dump) &&
	       labels_compare(&before->capture->labels, &segment->capture->labels) == 0;
}

static struct segment_chain search_chain(const struct row_segment *first, const struct row_segment *end)
{
	struct segment_chain chain = { first, first, { STRETCH_OF_FIXED_LENGTH } };
	do {
		struct span packed = segment_timings(chain.end);
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);)
			stretch_search_add(&chain.search, &timing);
		chain.end++;
	} while (chain.end < end && continues(chain.end - 1, chain.end));
	return chain;
}

/* Adds the last of `taken`, whose other frames are those before it. */
static void add_frame(struct excerpt *excerpt, const struct row_segment *segment, const GArray *taken, int64_t number)
{
	const struct frame *frame = &g_array_index(taken, struct frame, taken->len - 1);
	const struct frame_kind *kind = segment->track->kind;
	struct excerpt_frame *added = &excerpt->frames[excerpt->count];
	*added = (struct excerpt_frame){ kind->start_cell == NO_CELL ? UNKNOWN : frame->cells[kind->start_cell], number,
					 frame->duration_ns, frame->verdict == FRAME_JANKY };
	for (int stage = 0; stage < kind->stage_count; stage++) {
		added->stages_ns[stage] = clamp_to_real(kind->stage_ns(frame, stage));
		if (!stage_is_wait(kind, stage) && added->stages_ns[stage] > added->stages_ns[added->longest_stage])
			added->longest_stage = stage;
	}
	added->waited_for = wait_cause_of(kind, added->longest_stage, frame, 1, taken);
	if (added->duration_ns > excerpt->frames[excerpt->slowest].duration_ns)
		excerpt->slowest = excerpt->count;
	excerpt->segment = excerpt->segment ?: segment;
	excerpt->janky_frames += added->is_janky;
	excerpt->count++;
}

/* Takes the frames numbered from `skipped` + 1 to `last`. */
static void load_frames(struct excerpt *excerpt, const struct segment_chain *chain, struct store *store,
			int64_t skipped, int64_t last)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	g_autoptr(GArray) taken = g_array_new(false, false, sizeof(struct frame));
	g_autoptr(GArray) janky = g_array_new(false, false, sizeof(struct frame));
	int64_t passed = 0;
	for (const struct row_segment *segment = chain->first; segment < chain->end && passed < last; segment++) {
		int64_t number = passed;
		passed += segment->frames;
		if (passed <= skipped)
			continue;
		g_array_set_size(frames, 0);
		store_load_frames(store, segment->track, segment->keys, SIZE_MAX, frames);
		for (guint i = 0; i < frames->len && number < MIN(passed, last); i++) {
			const struct frame *frame = &g_array_index(frames, struct frame, i);
			if (!frame_is_counted(frame) || ++number <= skipped || !is_real_duration(frame->duration_ns))
				continue;
			g_array_append_vals(taken, frame, 1);
			add_frame(excerpt, segment, taken, number);
			if (frame->verdict == FRAME_JANKY)
				g_array_append_vals(janky, frame, 1);
		}
	}
	if (!janky->len || !chain->first)
		return;
	const struct frame_kind *kind = chain->first->track->kind;
	excerpt->slow_stage = blame_stage(kind, (void *)janky->data, janky->len, taken, USUAL_OF_DRAWN).stage;
	excerpt->waited_for = wait_cause_of(kind, excerpt->slow_stage, (void *)janky->data, janky->len, taken);
}

void load_excerpt(const struct row_figures *rows, const struct catalog *catalog, size_t wanted, struct excerpt *excerpt)
{
	*excerpt = (struct excerpt){ .slow_stage = -1 };
	const struct row_segment *segments = (void *)rows->segments->data;
	struct segment_chain worst = { 0 };
	for (guint i = 0; i < rows->segments->len;) {
		struct segment_chain chain = search_chain(segments + i, segments + rows->segments->len);
		if (chain.search.worst->weight_ns > worst.search.worst->weight_ns)
			worst = chain;
		i = (guint)(chain.end - segments);
	}
	int64_t end = worst.search.worst->first + worst.search.worst->count;
	int64_t count = MIN((int64_t)CLAMP(wanted, FIXED_STRETCH_FRAMES, MAX_EXCERPT_FRAMES), worst.search.frames);
	int64_t skipped = CLAMP(end - FIXED_STRETCH_FRAMES / 2 - count / 2, 0, worst.search.frames - count);
	load_frames(excerpt, &worst, catalog->store, skipped, skipped + count);
}
