#include "analyzer/rules/jank/refresh.h"

#include "analyzer/base/array.h"
#include "analyzer/base/pack.h"

#include <math.h>
#include <stdlib.h>

#define LONGEST_VSYNC_STEP_NS (200 * NS_PER_MS)
#define MEASURED_RATE_TOLERANCE 0.05
#define ROUND_RATE_TOLERANCE 0.003

enum {
	MIN_VSYNC_STEPS = 10,
	MAX_RATE_HZ = 1000,
};

const int usual_rates_hz[] = { 30, 48, 50, 60, 72, 90, 96, 120, 144, 165, 240 };
const size_t usual_rate_count = G_N_ELEMENTS(usual_rates_hz);

int nominal_rate_hz(int64_t interval_ns)
{
	double rate_hz = (double)NS_PER_S / (double)interval_ns;
	int round_hz = 5 * (int)(rate_hz / 5 + 0.5);
	int nearest_hz = usual_rates_hz[0];
	for (size_t i = 1; i < usual_rate_count; i++)
		if (fabs(usual_rates_hz[i] - rate_hz) < fabs(nearest_hz - rate_hz))
			nearest_hz = usual_rates_hz[i];
	if (fabs(round_hz - rate_hz) <= MIN(ROUND_RATE_TOLERANCE * rate_hz, fabs(nearest_hz - rate_hz)))
		return round_hz;
	return fabs(nearest_hz - rate_hz) <= MEASURED_RATE_TOLERANCE * nearest_hz ? nearest_hz : (int)(rate_hz + 0.5);
}

int plan_rate_hz(const struct replay_plan *plan)
{
	return plan->interval_from == PROVENANCE_GIVEN ? (int)lround((double)NS_PER_S / (double)plan->interval_ns)
						       : nominal_rate_hz(plan->interval_ns);
}

bool is_usual_rate(int rate_hz)
{
	for (size_t i = 0; i < usual_rate_count; i++)
		if (usual_rates_hz[i] == rate_hz)
			return true;
	return false;
}

struct steps {
	int64_t *ns; /* ascending */
	size_t count;
};

/* The steps are written to `room`, which has a place for each frame. */
static struct steps steps_between(const struct frame *frames, size_t frame_count, int vsync_cell, int64_t *room)
{
	struct steps steps = { room, 0 };
	int64_t last_ns = UNKNOWN;
	for (size_t i = 0; i < frame_count; i++) {
		int64_t vsync_ns = frames[i].cells[vsync_cell];
		int64_t step_ns = is_known(vsync_ns) && is_known(last_ns) ? vsync_ns - last_ns : 0;
		last_ns = vsync_ns;
		if (step_ns > 0 && step_ns <= LONGEST_VSYNC_STEP_NS)
			steps.ns[steps.count++] = step_ns;
	}
	qsort(steps.ns, steps.count, sizeof *steps.ns, compare_i64_at);
	return steps;
}

/*
 * Nine steps in ten must be whole intervals, and one interval must show: as a step, or between steps such as those of
 * two and three intervals. Without that, any steady step is a multiple of some fast rate.
 */
static bool steps_support(struct steps steps, int64_t interval_ns)
{
	size_t explained = 0;
	bool shows_one_interval = false;
	int64_t last_multiple = 0;
	for (size_t i = 0; i < steps.count; i++) {
		int64_t multiple = (steps.ns[i] + interval_ns / 2) / interval_ns;
		if (!multiple || ABS(steps.ns[i] - multiple * interval_ns) > interval_ns / 20)
			continue;
		explained++;
		shows_one_interval |= multiple == last_multiple + 1;
		last_multiple = multiple;
	}
	return shows_one_interval && 10 * explained >= 9 * steps.count;
}

/* Tries the median of each group of like steps, from the longest that a display could have. */
static int64_t interval_among(struct steps steps)
{
	const int64_t longest_ns = NS_PER_S / usual_rates_hz[0] * 21 / 20;
	size_t end = steps.count;
	while (end && steps.ns[end - 1] > longest_ns)
		end--;
	for (size_t first = end; end && steps.ns[end - 1] >= NS_PER_S / MAX_RATE_HZ; end = first) {
		while (first && steps.ns[first - 1] >= steps.ns[end - 1] * 9 / 10)
			first--;
		int64_t median_ns = steps.ns[(first + end) / 2];
		if (steps_support(steps, median_ns))
			return NS_PER_S / nominal_rate_hz(median_ns);
	}
	return UNKNOWN;
}

int64_t interval_from_vsync_spacing(const struct frame *frames, size_t frame_count, int vsync_cell)
{
	g_autofree int64_t *room = g_new(int64_t, frame_count + 1);
	struct steps steps = steps_between(frames, frame_count, vsync_cell, room);
	if (steps.count < MIN_VSYNC_STEPS)
		return UNKNOWN;
	int64_t interval_ns = interval_among(steps);
	for (size_t i = 0; i < usual_rate_count && !is_known(interval_ns); i++)
		if (steps_support(steps, NS_PER_S / usual_rates_hz[i]))
			interval_ns = NS_PER_S / usual_rates_hz[i];
	return interval_ns;
}

GArray *rate_tally_new(void)
{
	return g_array_new(false, false, sizeof(struct rate_frames));
}

void rate_tally_add(GArray *tally, int rate_hz, int64_t frames)
{
	if (rate_hz <= 0 || rate_hz > MAX_RATE_HZ || frames <= 0)
		return;
	guint i = 0;
	while (i < tally->len && g_array_index(tally, struct rate_frames, i).rate_hz < rate_hz)
		i++;
	if (i == tally->len || g_array_index(tally, struct rate_frames, i).rate_hz != rate_hz)
		g_array_insert_vals(tally, i, &(struct rate_frames){ rate_hz }, 1);
	g_array_index(tally, struct rate_frames, i).frames += frames;
}

void rate_tally_pack(const GArray *tally, GString *packed)
{
	FOR_EACH(const struct rate_frames, frames, tally) {
		pack_unsigned(packed, (uint64_t)frames->rate_hz);
		pack_unsigned(packed, (uint64_t)frames->frames);
	}
}

void rate_tally_add_packed(GArray *tally, struct span packed)
{
	while (packed.size) {
		int rate_hz = (uint16_t)unpack_unsigned(&packed);
		rate_tally_add(tally, rate_hz, (uint32_t)unpack_unsigned(&packed));
	}
}
