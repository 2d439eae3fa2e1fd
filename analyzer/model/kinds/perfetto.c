#include "analyzer/model/kinds/perfetto.h"

#include "analyzer/rules/jank/inference.h"

/* SurfaceFlinger starts the slice of a frame whose prediction expired this long before its end. */
#define MADE_UP_DURATION_NS (2 * NS_PER_MS)

enum {
	PRESENT_TYPE_DROPPED = 4
};

static const struct cell_info cells[PERFETTO_CELL_COUNT] = {
	[CELL_TRACE_PACKET_TIME] = { "packet_time" },
	[CELL_TRACE_COOKIE] = { "cookie" },
	[CELL_TRACE_BOOT_TIME] = { "boot_time", .is_time = true },
	[CELL_TRACE_START] = { "start_time", .is_time = true },
	[CELL_TRACE_END] = { "end_time", .is_time = true },
	[CELL_TRACE_EXPECTED_START] = { "expected_start", .is_time = true },
	[CELL_TRACE_DEADLINE] = { "deadline", .is_time = true },
	[CELL_TRACE_PRESENT] = { "present_time", .is_time = true },
	[CELL_TRACE_TOKEN] = { "token" },
	[CELL_TRACE_JANK_TYPE] = { "jank_type" },
	[CELL_TRACE_PRESENT_TYPE] = { "present_type" },
	[CELL_TRACE_IS_BUFFER] = { "is_buffer" },
};

static bool is_finished(const struct frame *frame)
{
	return is_known(frame->cells[CELL_TRACE_END]);
}

/* A trace states no refresh rate, but apps are due to wake on vsyncs. No verdict depends on it, so none is assumed. */
static void infer_plan(const struct plan_clues *clues, struct replay_plan *plan)
{
	*plan = (struct replay_plan){ .interval_ns = clues->given.interval_ns, .interval_from = PROVENANCE_GIVEN };
	if (is_known(plan->interval_ns))
		return;
	plan->interval_ns = interval_from_vsync_spacing(clues->frames, clues->frame_count, CELL_TRACE_EXPECTED_START);
	plan->interval_from = is_known(plan->interval_ns) ? PROVENANCE_SPACING : PROVENANCE_ASSUMED;
}

static void begin_profile(G_GNUC_UNUSED const struct replay_plan *plan, struct profile *profile)
{
	profile_init(profile);
	profile->counters[COUNTER_TOTAL] = profile->counters[COUNTER_JANKY] = 0;
	profile->histograms[HISTOGRAM_FRAME].known = true;
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		if (timeline_infos[i].jank_bit || i <= TIMELINE_SYSTEM_JANK)
			profile_set_timeline(profile, i, 0);
}

/* Android 12 and 13 have no bit for a dropped frame. */
static int64_t jank_bits_from(int64_t jank_type, int64_t present_type)
{
	bool was_never_shown = present_type == PRESENT_TYPE_DROPPED;
	return known_or(jank_type, 0) | (was_never_shown ? timeline_infos[TIMELINE_DROPPED].jank_bit : 0);
}

static int64_t jank_bits_of(const struct frame *frame)
{
	return jank_bits_from(frame->cells[CELL_TRACE_JANK_TYPE], frame->cells[CELL_TRACE_PRESENT_TYPE]);
}

bool timeline_is_janky(int64_t jank_type, int64_t present_type)
{
	int64_t jank_bits = jank_bits_from(jank_type, present_type);
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		if (jank_bits & timeline_infos[i].jank_bit &&
		    (timeline_infos[i].blame != BLAME_NONE || i == TIMELINE_DROPPED))
			return true;
	return false;
}

static bool is_dropped(const struct frame *frame)
{
	return jank_bits_of(frame) & timeline_infos[TIMELINE_DROPPED].jank_bit;
}

/* A frame whose prediction expired has no expected slice. One that merely lost that slice has a true duration. */
static bool has_expired_prediction(const struct frame *frame)
{
	return !is_known(frame->cells[CELL_TRACE_EXPECTED_START]) && frame->duration_ns == MADE_UP_DURATION_NS;
}

static void count_causes(int64_t jank_bits, struct profile *profile)
{
	bool blames[] = { [BLAME_NONE] = false, [BLAME_APP] = false, [BLAME_SYSTEM] = false };
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++) {
		if (jank_bits & timeline_infos[i].jank_bit) {
			profile->timeline[i]++;
			blames[timeline_infos[i].blame] = true;
		}
	}
	profile->timeline[TIMELINE_FRAMES] += jank_bits != 0; /* a smooth frame has a bit of its own */
	profile->timeline[TIMELINE_APP_JANK] += blames[BLAME_APP];
	profile->timeline[TIMELINE_SYSTEM_JANK] += blames[BLAME_SYSTEM] && !blames[BLAME_APP];
}

static void judge(G_GNUC_UNUSED const struct replay_plan *plan, G_GNUC_UNUSED struct tracker_state *state,
		  struct frame *frame, struct profile *profile)
{
	if (!is_finished(frame) || frame->cells[CELL_TRACE_END] < frame->cells[CELL_TRACE_START]) {
		frame->verdict = is_finished(frame) ? FRAME_IMPOSSIBLE : FRAME_UNFINISHED;
		frame->duration_ns = UNKNOWN;
		return;
	}
	frame->duration_ns = frame->cells[CELL_TRACE_END] - frame->cells[CELL_TRACE_START];
	bool is_janky = timeline_is_janky(frame->cells[CELL_TRACE_JANK_TYPE], frame->cells[CELL_TRACE_PRESENT_TYPE]);
	frame->verdict = is_janky ? FRAME_JANKY : FRAME_SMOOTH;
	count_causes(jank_bits_of(frame), profile);
	profile->counters[COUNTER_TOTAL]++;
	profile->counters[COUNTER_JANKY] += frame->verdict == FRAME_JANKY;
	if (!is_dropped(frame) && !has_expired_prediction(frame))
		profile->histograms[HISTOGRAM_FRAME].frames[frame_bucket_of(frame->duration_ns)]++;
}

static void measure(const struct replay_plan *plan, const struct frame *frame, struct frame_measures *measures)
{
	const int64_t *at = frame->cells;
	measures->lacks[LACKS_VERDICT] = !jank_bits_of(frame);
	measures->lacks[LACKS_START] = has_expired_prediction(frame);
	measures->lacks[LACKS_END] = is_dropped(frame) && !measures->lacks[LACKS_START];
	measures->period_ns = plan->interval_ns;
	if (measures_lack_duration(measures))
		return;
	measures->end_ns = at[CELL_TRACE_END];
	measures->present_ns = at[CELL_TRACE_PRESENT];
	measures->cpu_time_ns = frame->duration_ns; /* an upper bound: the timeline does not split CPU from GPU */
	if (is_known(at[CELL_TRACE_DEADLINE])) {
		measures->overrun_ns = at[CELL_TRACE_END] - at[CELL_TRACE_DEADLINE];
		measures->expected_ns = at[CELL_TRACE_DEADLINE] - at[CELL_TRACE_START];
	}
}

const struct frame_kind perfetto_kind = {
	.name = "perfetto",
	.table = "perfetto_rows",
	.source = SOURCE_PERFETTO,
	.cells = cells,
	.cell_count = PERFETTO_CELL_COUNT,
	.start_cell = CELL_TRACE_START,
	.is_finished = is_finished,
	.infer_plan = infer_plan,
	.begin_profile = begin_profile,
	.judge = judge,
	.measure = measure,
};
