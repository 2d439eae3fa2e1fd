#include "analyzer/rules/causes/stretch.h"

#include "analyzer/base/array.h"

#define LONGEST_PAUSE_NS (250 * NS_PER_MS)

/* A stretch between pauses needs one of these. */
#define MIN_FRAMES 3
#define MIN_WEIGHT_NS (100 * NS_PER_MS)

void stretch_search_finish(struct stretch_search *search)
{
	const struct stretch *open = &search->open;
	if (search->bounds == STRETCH_TO_PAUSE && (open->count >= MIN_FRAMES || open->weight_ns >= MIN_WEIGHT_NS))
		KEEP_HIGHEST(search->worst, search->worst_count, *open, weight_ns);
}

static void extend_to_pause(struct stretch_search *search, const struct timing *timing)
{
	struct stretch *open = &search->open;
	if (!open->count || timing->start_ns > open->end_ns + LONGEST_PAUSE_NS) {
		stretch_search_finish(search);
		*open = (struct stretch){ search->frames, .end_ns = timing->start_ns };
	}
	open->count++;
	open->weight_ns = saturating_add(open->weight_ns, timing->duration_ns);
	open->end_ns = MAX(open->end_ns, timing->start_ns + timing->duration_ns);
}

static void slide_by_one(struct stretch_search *search, const struct timing *timing)
{
	struct stretch *open = &search->open;
	int64_t *weight_ns = &search->weights_ns[search->frames % FIXED_STRETCH_FRAMES];
	open->weight_ns -= *weight_ns;
	/* On Android 12 a long frame can be on time, so its length counts in full only if it is janky. */
	*weight_ns =
		is_real_duration(timing->duration_ns) ? 1 + timing->duration_ns / (timing->is_janky ? 1 : 1000) : 0;
	open->weight_ns += *weight_ns;
	open->count = MIN(open->count + 1, FIXED_STRETCH_FRAMES);
	open->first = search->frames + 1 - open->count;
	if (open->weight_ns > search->worst->weight_ns)
		KEEP_HIGHEST(search->worst, search->worst_count, *open, weight_ns);
}

void stretch_search_add(struct stretch_search *search, const struct timing *timing)
{
	(search->bounds == STRETCH_TO_PAUSE ? extend_to_pause : slide_by_one)(search, timing);
	search->frames++;
}
