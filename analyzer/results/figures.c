#include "analyzer/results/figures.h"

#include <math.h>

void figures_init(struct figures *figures)
{
	*figures = (struct figures){ .parts = 0 };
	profile_init(&figures->profile);
	for (int kind = 0; kind < HISTOGRAM_KIND_COUNT; kind++)
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			figures->percentiles_ms[kind][i] = UNKNOWN;
}

static bool know_the_same(const struct profile *a, const struct profile *b)
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		if (is_known(a->counters[i]) != is_known(b->counters[i]))
			return false;
	return a->histograms[HISTOGRAM_FRAME].known == b->histograms[HISTOGRAM_FRAME].known;
}

void figures_add_printed(struct figures *figures, const struct printed_profile *part)
{
	int64_t frames = known_or(part->profile.counters[COUNTER_TOTAL], 0);
	if (frames) {
		figures->has_uneven_parts |= figures->parts && !know_the_same(&figures->profile, &part->profile);
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			figures->percentiles_ms[HISTOGRAM_FRAME][i] =
				figures->parts ? UNKNOWN : part->percentiles_ms[i];
		figures->parts++;
	}
	if (part->profile.histograms[HISTOGRAM_FRAME].known)
		figures->histogram_frames += frames;
	profile_add(&figures->profile, &part->profile);
}

void figures_add_packed(struct figures *figures, struct span packed_profile)
{
	profile_add_packed(&figures->profile, packed_profile);
	figures->histogram_frames = known_or(figures_frames(figures), 0);
	figures->parts++;
}

void figures_finish(struct figures *figures)
{
	for (enum histogram_kind kind = 0; kind < HISTOGRAM_KIND_COUNT; kind++) {
		const struct histogram *histogram = &figures->profile.histograms[kind];
		int64_t frames = kind == HISTOGRAM_FRAME ? figures->histogram_frames : histogram_sum(histogram);
		for (int i = 0; i < PERCENTILE_COUNT && histogram->known && frames; i++)
			figures->percentiles_ms[kind][i] =
				histogram_percentile_ms(histogram, kind, frames, percentile_infos[i].percent);
	}
}

double figures_janky_pct(const struct figures *figures)
{
	if (figures_frames(figures) <= 0 || !is_known(figures_janky(figures)))
		return NAN;
	return 100.0 * (double)figures_janky(figures) / (double)figures_frames(figures);
}

int64_t figures_frozen(const struct figures *figures)
{
	const struct histogram *histogram = &figures->profile.histograms[HISTOGRAM_FRAME];
	int64_t frozen = 0;
	for (int bucket = frame_bucket_of(FROZEN_FRAME_MS * NS_PER_MS); bucket < FRAME_BUCKET_COUNT; bucket++)
		frozen += histogram->frames[bucket];
	return histogram->known ? frozen : UNKNOWN;
}
