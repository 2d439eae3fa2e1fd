#include "analyzer/rules/threads/vsyncs.h"

#include "analyzer/base/search.h"
#include "analyzer/rules/jank/inference.h"
#include "analyzer/rules/stats/quantile.h"

/* Displays run at 24 to 250 Hz. A longer gap is a pause. */
#define SHORTEST_PERIOD_NS (NS_PER_S / 250)
#define LONGEST_PERIOD_NS (NS_PER_S / 23)

enum {
	MIN_GAPS = 5,
	RUN_VSYNCS = 16,
	SLOWEST_LOCAL_HZ = 48, /* a slower cadence is more likely that of the apps which ask for vsyncs */
};

/* Each element of `times` starts with its time. UNKNOWN if too few gaps could be a period. */
static int64_t median_gap_ns(const GArray *times)
{
	size_t stride = times ? g_array_get_element_size((GArray *)times) : 0;
	g_autoptr(GArray) gaps_ns = g_array_new(false, false, sizeof(int64_t));
	for (guint i = 1; times && i < times->len; i++) {
		int64_t gap_ns = G_STRUCT_MEMBER(int64_t, times->data, i * stride) -
				 G_STRUCT_MEMBER(int64_t, times->data, (i - 1) * stride);
		if (gap_ns >= SHORTEST_PERIOD_NS && gap_ns <= LONGEST_PERIOD_NS)
			g_array_append_val(gaps_ns, gap_ns);
	}
	return gaps_ns->len < MIN_GAPS ? UNKNOWN : exact_percentile((void *)gaps_ns->data, gaps_ns->len, 50);
}

static struct display_period usual_period_of(const struct thread_model *model, const struct process_frames *process,
					     int64_t given_ns)
{
	if (is_known(given_ns))
		return (struct display_period){ given_ns, PERIOD_GIVEN };
	int64_t gap_ns = median_gap_ns(model->vsyncs_ns);
	if (is_known(gap_ns))
		return (struct display_period){ NS_PER_S / nominal_rate_hz(gap_ns), PERIOD_VSYNC_COUNTER };
	/* An app that is always slow skips every other vsync, so a spacing above that of 60 Hz proves nothing. */
	gap_ns = median_gap_ns(process->do_frames);
	int64_t spacing_ns = is_known(gap_ns) ? NS_PER_S / nominal_rate_hz(gap_ns) : INT64_MAX;
	if (spacing_ns <= ASSUMED_INTERVAL_NS)
		return (struct display_period){ spacing_ns, PERIOD_FRAME_SPACING };
	return (struct display_period){ ASSUMED_INTERVAL_NS, PERIOD_ASSUMED };
}

/* The period of a run of vsyncs, if they are evenly spaced at a rate that displays have; else UNKNOWN. */
static int64_t steady_period_ns(const int64_t *vsyncs_ns)
{
	int64_t mean_ns = (vsyncs_ns[RUN_VSYNCS] - vsyncs_ns[0]) / RUN_VSYNCS;
	for (int i = 0; i < RUN_VSYNCS; i++)
		if (ABS(vsyncs_ns[i + 1] - vsyncs_ns[i] - mean_ns) >= mean_ns / 5)
			return UNKNOWN;
	int rate_hz = nominal_rate_hz(mean_ns);
	return rate_hz >= SLOWEST_LOCAL_HZ && is_usual_rate(rate_hz) ? NS_PER_S / rate_hz : UNKNOWN;
}

struct display_period display_period_of(const struct thread_model *model, const struct process_frames *process,
					int64_t given_ns)
{
	struct display_period period = usual_period_of(model, process, given_ns);
	period.vsyncs_ns = model->vsyncs_ns;
	period.local_ns = g_array_new(false, false, sizeof(int64_t));
	int64_t local_ns = period.period_ns;
	for (guint first = 0; period.basis == PERIOD_VSYNC_COUNTER && first + RUN_VSYNCS < model->vsyncs_ns->len;
	     first += RUN_VSYNCS) {
		/* An uneven run keeps the period before it, as rates change far less often than apps pause. */
		local_ns = known_or(steady_period_ns(&g_array_index(model->vsyncs_ns, int64_t, first)), local_ns);
		g_array_append_val(period.local_ns, local_ns);
	}
	return period;
}

void display_period_clear(struct display_period *period)
{
	g_array_unref(period->local_ns);
}

int64_t display_period_at(const struct display_period *period, int64_t time_ns)
{
	if (!period->local_ns->len)
		return period->period_ns;
	guint run = first_at_least(period->vsyncs_ns, 0, time_ns) / RUN_VSYNCS;
	const int64_t *local_ns = (void *)period->local_ns->data;
	guint last = period->local_ns->len - 1;
	/* The run in which a rate changes is uneven. It gets the longer period, so that no frame is wrongly janky. */
	return MAX(local_ns[MIN(run, last)], local_ns[MIN(run + 1, last)]);
}

int64_t vsync_from_ns(const struct thread_model *model, int64_t time_ns)
{
	guint at = first_at_least(model->vsyncs_ns, 0, time_ns);
	return at < model->vsyncs_ns->len ? g_array_index(model->vsyncs_ns, int64_t, at) : INT64_MAX;
}

int64_t earliest_vsync_ns(const struct thread_model *model, const struct process_frames *process,
			  const struct paired_frame *frame, int64_t period_ns)
{
	const struct frame_slice *do_frame = frame->slices[MAIN_THREAD];
	const struct frame_slice *before = do_frame == (void *)process->do_frames->data ? NULL : do_frame - 1;
	guint count = first_at_least(model->vsyncs_ns, 0, do_frame->start_ns + 1);
	if (!count || process->rule == FRAME_RULE_TRAVERSALS)
		return do_frame->start_ns;
	int64_t vsync_ns = g_array_index(model->vsyncs_ns, int64_t, count - 1);
	if (!before)
		return vsync_ns;
	int64_t next_ns = vsync_from_ns(model, before->start_ns + 1);
	if (next_ns < vsync_ns && next_ns - before->start_ns < 2 * period_ns)
		vsync_ns = next_ns;
	/* A vsync that precedes the previous frame belongs to that frame. */
	return vsync_ns <= before->start_ns ? do_frame->start_ns : MAX(vsync_ns, before->end_ns);
}
