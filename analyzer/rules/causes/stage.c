#include "analyzer/rules/causes/stage.h"

#include "analyzer/base/array.h"
#include "analyzer/model/timings.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

enum {
	MIN_FRAMES_FOR_USUAL = 5
};

bool stage_is_wait(const struct frame_kind *kind, int stage)
{
	return strcmp(kind->stage_names[stage], "sync wait") == 0;
}

int most_exceeded(const int64_t *times_ns, const int64_t *usual_ns, int count)
{
	int most = -1;
	int64_t most_excess_ns = 0;
	for (int i = 0; i < count; i++) {
		int64_t excess_ns = known_or(times_ns[i], 0) - known_or(usual_ns[i], 0);
		if (excess_ns > most_excess_ns) {
			most = i;
			most_excess_ns = excess_ns;
		}
	}
	return most;
}

static int64_t usual_time_ns(const struct frame_kind *kind, int stage, const GArray *around, enum usual_basis basis)
{
	g_autofree int64_t *values = g_new(int64_t, around->len + 1);
	size_t count = 0;
	size_t janky = 0;
	FOR_EACH(const struct frame, frame, around) {
		int64_t time_ns = kind->stage_ns(frame, stage);
		bool is_taken = basis == USUAL_OF_SMOOTH ? frame->verdict == FRAME_SMOOTH : frame_is_counted(frame);
		values[count] = basis == USUAL_OF_DRAWN ? clamp_to_real(time_ns) : time_ns;
		count += is_taken && is_known(values[count]);
		janky += frame->verdict == FRAME_JANKY;
	}
	/* Where most of the drawn frames are janky, their median is no guide to the usual time. */
	bool has_enough = basis == USUAL_OF_DRAWN ? count > 2 * janky : count >= MIN_FRAMES_FOR_USUAL;
	return has_enough ? exact_percentile(values, count, 50) : UNKNOWN;
}

/* Returns UNKNOWN if the stage cannot be blamed for this frame. */
static int64_t time_to_blame_ns(const struct frame_kind *kind, int stage, const struct frame *frame, int64_t usual_ns,
				enum usual_basis basis)
{
	int64_t time_ns = kind->stage_ns(frame, stage);
	if (basis == USUAL_OF_DRAWN)
		return stage_is_wait(kind, stage) ? UNKNOWN : MAX(clamp_to_real(time_ns), usual_ns);
	/* A stage longer than the frame is a wait that the device leaves out of the duration. */
	return time_ns >= 0 && time_ns <= clamp_to_real(frame->duration_ns) ? time_ns : UNKNOWN;
}

struct stage_blame blame_stage(const struct frame_kind *kind, const struct frame *slow, size_t slow_count,
			       const GArray *around, enum usual_basis basis)
{
	int64_t means_ns[MAX_STAGES];
	int64_t usual_ns[MAX_STAGES];
	for (int stage = 0; stage < kind->stage_count; stage++) {
		usual_ns[stage] = usual_time_ns(kind, stage, around, basis);
		double sum_ns = 0;
		int count = 0;
		for (size_t i = 0; i < slow_count; i++) {
			int64_t time_ns = time_to_blame_ns(kind, stage, &slow[i], usual_ns[stage], basis);
			sum_ns += (double)known_or(time_ns, 0);
			count += is_known(time_ns);
		}
		means_ns[stage] = count ? llround(sum_ns / count) : UNKNOWN;
	}
	int stage = most_exceeded(means_ns, usual_ns, kind->stage_count);
	return stage < 0 ? NO_STAGE_BLAME
			 : (struct stage_blame){ stage, kind->stage_names[stage], means_ns[stage], usual_ns[stage] };
}
