#include "analyzer/results/frames/figures.h"

#include "analyzer/base/pack.h"

#include <math.h>

void figures_init(struct figures *figures)
{
	*figures = (struct figures){ .parts = 0 };
	profile_init(&figures->profile);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		figures->printed_ranges[i] = (struct label_range){ UNKNOWN, UNKNOWN };
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++)
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			figures->percentiles_ms[kind][i] = UNKNOWN;
}

static unsigned known_figures_of(const struct profile *profile)
{
	unsigned bits = (unsigned)profile->histograms[HISTOGRAM_FRAME].known << 1 |
			profile->histograms[HISTOGRAM_PRESENT].known;
	for (int i = 0; i < COUNTER_COUNT; i++)
		bits = bits << 1 | is_known(profile->counters[i]);
	return bits;
}

static void add_printed_percentile(struct figures *figures, enum percentile percentile, int64_t label_ms, bool is_first)
{
	struct label_range *range = &figures->printed_ranges[percentile];
	if (is_first || !is_known(label_ms))
		*range = (struct label_range){ label_ms, label_ms };
	else if (is_known(range->lowest_ms))
		*range = (struct label_range){ MIN(range->lowest_ms, label_ms), MAX(range->highest_ms, label_ms) };
	figures->percentiles_ms[HISTOGRAM_FRAME][percentile] =
		range->lowest_ms == range->highest_ms ? range->lowest_ms : UNKNOWN;
}

void figures_add_printed(struct figures *figures, const struct printed_profile *part)
{
	int64_t frames = known_or(part->profile.counters[COUNTER_TOTAL], 0);
	if (frames) {
		figures->has_uneven_parts |=
			figures->parts && figures->known_figures != known_figures_of(&part->profile);
		figures->known_figures = known_figures_of(&part->profile);
		for (enum percentile i = 0; i < PERCENTILE_COUNT; i++)
			add_printed_percentile(figures, i, part->percentiles_ms[i], !figures->parts);
		figures->parts++;
	}
	if (part->profile.histograms[HISTOGRAM_FRAME].known)
		figures->histogram_frames += frames;
	if (!is_known(part->profile.counters[COUNTER_JANKY]))
		figures->lacking_frames[LACKS_VERDICT] += frames;
	profile_add(&figures->profile, &part->profile);
}

void figures_add_gain(struct figures *figures, const struct gain *gain)
{
	struct open_period *open = &figures->open_period;
	if (gain->starts_period || open->period != gain->head->period) {
		*open = (struct open_period){ gain->head->period, .follows_parts = figures->parts > 0 };
		memcpy(open->earlier_ranges, figures->printed_ranges, sizeof open->earlier_ranges);
	}
	figures_add_printed(figures, &gain->added);
	int64_t earlier_frames = open->frames;
	open->frames += known_or(gain->added.profile.counters[COUNTER_TOTAL], 0);
	if (!earlier_frames || open->frames != gain->head->total_frames)
		return;
	memcpy(figures->printed_ranges, open->earlier_ranges, sizeof open->earlier_ranges);
	for (enum percentile i = 0; i < PERCENTILE_COUNT; i++)
		add_printed_percentile(figures, i, gain->period_percentiles_ms[i], !open->follows_parts);
}

struct span figures_add_packed(struct figures *figures, struct span packed_profile)
{
	struct span rest = profile_add_packed(&figures->profile, packed_profile);
	for (int lack = 0; lack < FRAME_LACK_COUNT; lack++)
		figures->lacking_frames[lack] += (uint32_t)unpack_unsigned(&rest);
	figures->histogram_frames = known_or(figures_frames(figures), 0) - figures_untimed(figures);
	figures->parts++;
	return rest;
}

/* timestats prints zeros for a layer that the frame timeline never judged. */
static void forget_unmeasured_jank(struct profile *profile)
{
	if (profile_timeline(profile, TIMELINE_FRAMES) != 0)
		return;
	profile->counters[COUNTER_JANKY] = UNKNOWN;
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		if (!timeline_infos[i].is_always_counted)
			profile_set_timeline(profile, i, UNKNOWN);
}

void figures_finish(struct figures *figures)
{
	forget_unmeasured_jank(&figures->profile);
	for (enum histogram_kind kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		const struct histogram *histogram = &figures->profile.histograms[kind];
		int64_t frames = kind == HISTOGRAM_FRAME ? figures->histogram_frames : histogram_sum(histogram);
		for (int i = 0; i < PERCENTILE_COUNT && histogram->known && frames; i++)
			figures->percentiles_ms[kind][i] =
				histogram_percentile_ms(histogram, kind, frames, percentile_infos[i].percent);
	}
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		figures->percentiles_ms[HISTOGRAM_FRAME][i] =
			figures->percentiles_ms[figures_histogram_kind(figures)][i];
}

double figures_janky_pct(const struct figures *figures)
{
	if (figures_judged(figures) <= 0 || !is_known(figures_janky(figures)))
		return NAN;
	return 100.0 * (double)figures_janky(figures) / (double)figures_judged(figures);
}

int64_t figures_frozen(const struct figures *figures)
{
	const struct histogram *histogram = &figures->profile.histograms[HISTOGRAM_FRAME];
	int64_t frozen = 0;
	for (int bucket = frame_bucket_of(FROZEN_FRAME_MS * NS_PER_MS); bucket < FRAME_BUCKET_COUNT; bucket++)
		frozen += histogram->frames[bucket];
	bool has_only_untimed = figures_untimed(figures) && !figures->histogram_frames;
	return histogram->known && !has_only_untimed ? frozen : UNKNOWN;
}

struct histogram_rate figures_histogram_rate(const struct figures *figures)
{
	const struct bucket_scale *scale = &bucket_scales[HISTOGRAM_PRESENT];
	const struct histogram *histogram = &figures->profile.histograms[HISTOGRAM_PRESENT];
	int last = scale->count - 1;
	double middles_ms = 0;
	double labels_ms = 0;
	for (int bucket = 0; bucket <= last; bucket++) {
		double intervals = (double)histogram->frames[bucket];
		labels_ms += intervals * scale->label_ms(bucket);
		middles_ms += bucket < last ? intervals * (scale->low_ms(bucket) + scale->low_ms(bucket + 1)) / 2 : 0;
	}
	int64_t intervals = histogram_sum(histogram);
	return (struct histogram_rate){
		.fps = middles_ms > 0 ? 1000 * (double)(intervals - histogram->frames[last]) / middles_ms : NAN,
		.printed_fps = labels_ms > 0 ? 1000 * (double)intervals / labels_ms : NAN,
		.pauses = histogram->known ? histogram->frames[last] : UNKNOWN,
	};
}
