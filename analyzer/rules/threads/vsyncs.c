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

static void add_gap(GArray *gaps_ns, int64_t from_ns, int64_t to_ns)
{
	int64_t gap_ns = to_ns - from_ns;
	if (gap_ns >= SHORTEST_PERIOD_NS && gap_ns <= LONGEST_PERIOD_NS)
		g_array_append_val(gaps_ns, gap_ns);
}

/* UNKNOWN if too few gaps could be a period. */
static int64_t nominal_period_ns(GArray *gaps_ns)
{
	if (gaps_ns->len < MIN_GAPS)
		return UNKNOWN;
	return NS_PER_S / nominal_rate_hz(exact_percentile((void *)gaps_ns->data, gaps_ns->len, 50));
}

static int64_t vsync_spacing_ns(const GArray *vsyncs_ns)
{
	g_autoptr(GArray) gaps_ns = g_array_new(false, false, sizeof(int64_t));
	for (guint i = 1; i < vsyncs_ns->len; i++)
		add_gap(gaps_ns, g_array_index(vsyncs_ns, int64_t, i - 1), g_array_index(vsyncs_ns, int64_t, i));
	return nominal_period_ns(gaps_ns);
}

static int64_t frame_spacing_ns(struct paged_array *do_frames)
{
	g_autoptr(GArray) gaps_ns = g_array_new(false, false, sizeof(int64_t));
	for (size_t i = 1; do_frames && i < paged_array_count(do_frames); i++) {
		int64_t before_ns = paged_array_copy(do_frames, struct frame_slice, i - 1).start_ns;
		add_gap(gaps_ns, before_ns, paged_array_copy(do_frames, struct frame_slice, i).start_ns);
	}
	return nominal_period_ns(gaps_ns);
}

static struct display_period usual_period_of(const struct thread_model *model, const struct process_frames *process,
					     int64_t given_ns)
{
	if (is_known(given_ns))
		return (struct display_period){ given_ns, PERIOD_GIVEN };
	int64_t spacing_ns = vsync_spacing_ns(model->vsyncs_ns);
	if (is_known(spacing_ns))
		return (struct display_period){ spacing_ns, PERIOD_VSYNC_COUNTER };
	/* An app that is always slow skips every other vsync, so a spacing above that of 60 Hz proves nothing. */
	spacing_ns = known_or(frame_spacing_ns(process->do_frames), INT64_MAX);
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
	const struct time_range *do_frame = &frame->slices[MAIN_THREAD];
	guint count = first_at_least(model->vsyncs_ns, 0, do_frame->start_ns + 1);
	if (!count || process->rule == FRAME_RULE_TRAVERSALS)
		return do_frame->start_ns;
	int64_t vsync_ns = g_array_index(model->vsyncs_ns, int64_t, count - 1);
	if (!frame->do_frame_index)
		return vsync_ns;
	const struct frame_slice *before = paged_array_at(process->do_frames, frame->do_frame_index - 1);
	int64_t next_ns = vsync_from_ns(model, before->start_ns + 1);
	if (next_ns < vsync_ns && next_ns - before->start_ns < 2 * period_ns)
		vsync_ns = next_ns;
	/* A vsync that precedes the previous frame belongs to that frame. */
	return vsync_ns <= before->start_ns ? do_frame->start_ns : MAX(vsync_ns, before->end_ns);
}
