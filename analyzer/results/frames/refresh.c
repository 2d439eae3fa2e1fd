#include "analyzer/results/frames/refresh.h"

#include "analyzer/rules/jank/refresh.h"
#include "analyzer/rules/jank/timestats_rates.h"

enum {
	STEADY_STEPS = 30,      /* in a row, that show a rate where rows state none */
	SLOWEST_STEADY_HZ = 48, /* a slower cadence is more likely the app's than the display's */
	NAMED_RATE_PCT = 2,
	MAX_NAMED_RATES = 4,
};

static bool is_stated(const struct track *track)
{
	return track->plan.interval_from == PROVENANCE_GIVEN || track->plan.interval_from == PROVENANCE_ROWS ||
	       (track->plan.interval_from == PROVENANCE_FITTED && track->plan.model >= MODEL_ANDROID_12);
}

void refresh_add_chunk(struct refresh *refresh, const struct track *track, struct span packed)
{
	if (is_stated(track) && track->plan.interval_from != PROVENANCE_GIVEN)
		rate_tally_add_packed(refresh->rates, packed);
}

void refresh_add_layer(struct refresh *refresh, const struct catalog *catalog, const struct summary_head *head,
		       int64_t frames)
{
	int block_hz = timestats_block_rate_hz(head->window_id);
	refresh->is_rounded |= block_hz && frames > 0;
	rate_tally_add(refresh->rates, block_hz, frames);
	if (block_hz)
		return;
	const GPtrArray *facts = device_fact(catalog->fact_index, head->capture, FACT_TIME_BY_RATE)->by_files;
	FOR_EACH_POINTER(const struct fact, fact, facts)
		if (fact->file_id == head->capture->file_id)
			timestats_share_frames(fact->value, frames, refresh->rates);
}

/* A run of frames whose steps are all like its first. */
struct steady_run {
	int64_t first_ns;
	int64_t last_ns;
	int64_t step_ns;
	int steps;
};

/* Returns the rate if this frame completes a run at a usual one; else 0. */
static int continue_run(struct steady_run *run, int64_t start_ns)
{
	int64_t step_ns = wrapping_sub(start_ns, run->last_ns);
	bool is_step = step_ns > 0 && step_ns < NS_PER_S;
	if (!is_step || !run->steps || ABS(step_ns - run->step_ns) > run->step_ns / 5)
		*run = (struct steady_run){ .first_ns = run->last_ns, .step_ns = is_step ? step_ns : 0 };
	run->last_ns = start_ns;
	run->steps += is_step;
	if (run->steps < STEADY_STEPS)
		return 0;
	run->steps = 0;
	int rate_hz = nominal_rate_hz(wrapping_sub(start_ns, run->first_ns) / STEADY_STEPS);
	return rate_hz >= SLOWEST_STEADY_HZ && is_usual_rate(rate_hz) ? rate_hz : 0;
}

/* Adds the rates of a track's steady runs, and returns how many frames those hold. */
static int64_t add_steady_runs(GArray *tally, const struct row_segment *first, const struct row_segment *end)
{
	struct steady_run run = { 0 };
	int64_t frames = 0;
	for (const struct row_segment *segment = first; segment < end; segment++) {
		struct span packed = segment_timings(segment);
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);) {
			int rate_hz = continue_run(&run, timing.start_ns);
			if (rate_hz) {
				rate_tally_add(tally, rate_hz, STEADY_STEPS);
				frames += STEADY_STEPS;
			}
		}
	}
	return frames;
}

/* A plan rests on a window's first rows and has one rate, so steady runs are what shows a change of rate. */
static void add_track(struct refresh *refresh, const struct row_segment *first, const struct row_segment *end)
{
	const struct replay_plan *plan = &first->track->plan;
	int64_t frames = 0;
	for (const struct row_segment *segment = first; segment < end; segment++)
		frames += segment->frames;
	if (plan->interval_from == PROVENANCE_GIVEN)
		rate_tally_add(refresh->rates, plan_rate_hz(plan), frames);
	if (is_stated(first->track) || first->track->kind->start_cell == NO_CELL ||
	    source_infos[first->track->kind->source].has_present_intervals)
		return;
	int64_t steady_frames = add_steady_runs(refresh->rates, first, end);
	bool has_planned_rate = plan->interval_from != PROVENANCE_ASSUMED;
	if (has_planned_rate)
		rate_tally_add(refresh->rates, plan_rate_hz(plan), frames - steady_frames);
	refresh->is_inferred |= has_planned_rate || steady_frames;
}

/* Leaves in the tally only the rates that are worth naming. */
static void drop_rare_rates(struct refresh *refresh)
{
	int64_t frames = 0;
	struct rate_frames commonest = { 0 };
	for (guint i = 0; i < refresh->rates->len; i++) {
		struct rate_frames rate = g_array_index(refresh->rates, struct rate_frames, i);
		frames += rate.frames;
		commonest = rate.frames > commonest.frames ? rate : commonest;
	}
	refresh->commonest_hz = commonest.rate_hz;
	for (guint i = refresh->rates->len; i-- > 0;) {
		struct rate_frames rate = g_array_index(refresh->rates, struct rate_frames, i);
		if (rate.rate_hz != commonest.rate_hz && rate.frames < frames * NAMED_RATE_PCT / 100) {
			g_array_remove_index(refresh->rates, i);
			refresh->has_rare_rates = true;
		}
	}
}

void refresh_finish(struct refresh *refresh, const struct row_figures *rows)
{
	const struct row_segment *segments = (void *)rows->segments->data;
	for (guint first = 0, end = 0; first < rows->segments->len; first = end) {
		while (end < rows->segments->len && segments[end].track == segments[first].track)
			end++;
		add_track(refresh, segments + first, segments + end);
	}
	drop_rare_rates(refresh);
}

struct phrase refresh_phrase(const struct refresh *refresh)
{
	const struct rate_frames *rates = (void *)refresh->rates->data;
	guint last = refresh->rates->len - 1;
	g_autoptr(GString) text = g_string_new(refresh->has_rare_rates ? "mostly " : "");
	g_string_append_printf(text, "%s%d", refresh->is_rounded ? "about " : "", rates[0].rate_hz);
	for (guint i = 1; i < last && last < MAX_NAMED_RATES; i++)
		g_string_append_printf(text, ", %d", rates[i].rate_hz);
	if (last)
		g_string_append_printf(text, " %s %d", last < MAX_NAMED_RATES ? "and" : "to", rates[last].rate_hz);
	return phrase_printf("%s Hz%s", text->str, refresh->is_inferred ? " (inferred)" : "");
}
