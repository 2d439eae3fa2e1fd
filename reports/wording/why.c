#include "reports/wording/why.h"

#include "analyzer/base/phrase.h"
#include "analyzer/rules/causes/slice_names.h"

enum {
	NAMED_SLICES = 3,
	NAMED_PEERS = 2,
};

const char *frame_thread_title(enum frame_thread thread)
{
	return thread == MAIN_THREAD ? "main thread" : "RenderThread";
}

static bool is_one_slice(const struct ranked_cause *cause)
{
	return cause->cause == CAUSE_OTHER && cause->slice_count && strcmp(cause->slices[0].name, SLICE_NONE) != 0;
}

const char *cause_title(const struct ranked_cause *cause)
{
	if (cause->is_consequence)
		return "a full buffer queue";
	if (is_one_slice(cause))
		return cause->slices[0].name;
	return cause->cause == CAUSE_OTHER ? "time outside any slice" : cause_infos[cause->cause].title;
}

static bool is_mostly_delay(const struct ranked_cause *cause)
{
	return cause->thread == MAIN_THREAD && cause->cause != CAUSE_BUFFER_WAIT &&
	       2 * cause->delay_ns > cause->excess_ns;
}

/* Its time is no news where it is nearly all of the cause's. */
static void append_part(GString *text, const struct ranked_cause *cause, const struct ranked_name *part)
{
	if (part->time_ns < cause->excess_ns - cause->excess_ns / 10)
		g_string_append_printf(text, " (%s ms)", phrase_ms(part->time_ns).text);
}

static void append_slices(GString *text, const struct ranked_cause *cause)
{
	size_t named = 0;
	bool follows_wait = false;
	for (size_t i = 0; i < cause->slice_count && named < NAMED_SLICES && cause->cause != CAUSE_OTHER; i++) {
		const struct ranked_name *slice = &cause->slices[i];
		if (strcmp(slice->name, SLICE_NONE) == 0 || (i && slice->time_ns < cause->excess_ns / 10))
			continue;
		bool is_wait = strcmp(slice->name, SLICE_GPU) == 0 || strcmp(slice->name, SLICE_EARLIER_FRAME) == 0;
		/* Those two stand in brackets. */
		const char *relation = is_wait ? "behind " : named && !follows_wait ? "" : "in ";
		follows_wait = is_wait;
		g_string_append_printf(text, "%s%s%.*s", named++ ? ", " : " ", relation,
				       (int)strlen(slice->name) - 2 * is_wait, slice->name + is_wait);
		append_part(text, cause, slice);
	}
}

static void append_peers(GString *text, const struct ranked_cause *cause)
{
	const char *relation = cause->cause == CAUSE_CPU_WAIT ? "behind"
			       : cause->cause == CAUSE_BINDER ? "calling"
			       : cause->cause == CAUSE_LOCK   ? "held up by"
							      : "woken by";
	/* A timer's interrupt is put down to whichever thread it interrupts, so only a steady waker means anything. */
	bool is_exact = cause->cause == CAUSE_CPU_WAIT || cause->cause == CAUSE_BINDER;
	for (size_t i = 0; i < MIN(cause->peer_count, NAMED_PEERS) && cause->state != STATE_RUNNING; i++)
		if (is_exact || 2 * cause->peers[i].time_ns > cause->excess_ns) {
			g_string_append_printf(text, "%s %s %s", i ? "" : ";", i ? "and" : relation,
					       cause->peers[i].name);
			append_part(text, cause, &cause->peers[i]);
		}
}

char *cause_description(const struct ranked_cause *cause)
{
	static const char *const verbs[THREAD_STATE_COUNT] = { "", " running", " ready to run", " asleep", " blocked" };
	GString *text = g_string_new(frame_thread_title(cause->thread));
	if (cause->cause == CAUSE_LITTLE_CORE)
		g_string_append_printf(text, " ran %.0f%% of its time there, against %.0f%% in smooth frames; slower",
				       100 * cause->little_share, 100 * cause->smooth_little_share);
	else if (cause->cause == CAUSE_SLOW_CLOCK)
		g_string_append_printf(text, " ran at %.2f GHz, against %.2f in smooth frames; slower",
				       cause->mean_khz / 1e6, cause->smooth_mean_khz / 1e6);
	else
		g_string_append(text, verbs[cause->state]);
	append_slices(text, cause);
	if (is_mostly_delay(cause))
		g_string_append(text, " before doFrame could start");
	append_peers(text, cause);
	return g_string_free(text, false);
}

const char *cause_remedy(const struct ranked_cause *cause)
{
	if (cause->is_consequence)
		return "It goes away with the slow frame before it";
	if (cause->cause == CAUSE_OTHER && cause->lacks_markers && !is_one_slice(cause))
		return "Record again with the categories gfx and view, and the app, to see what this is";
	if (cause->cause == CAUSE_OTHER && cause->state == STATE_SLEEPING && !is_one_slice(cause))
		return "Find out what the thread waits for: the category binder_driver shows calls";
	if (cause->cause == CAUSE_OTHER && cause->thread == RENDER_THREAD) /* which runs none of the app's code */
		return cause_infos[cause->state == STATE_SLEEPING ? CAUSE_BUFFER_WAIT : CAUSE_DRAWING].remedy;
	if (cause->cause == CAUSE_OTHER && !is_one_slice(cause))
		return "Put Trace.beginSection() around the thread's handlers and callbacks to find it";
	if (cause->cause == CAUSE_OTHER && !slice_is_stage(cause->slices[0].name))
		return cause->state == STATE_SLEEPING ? "Do not wait for this while the screen moves"
						      : "Make it cheaper, or move it to another thread";
	return cause_infos[cause->cause].remedy;
}

char *trace_moment(const struct traced_process *process, int64_t time_ns, bool names_file)
{
	return g_strdup_printf("%.3f s into %s (ts %" PRId64 ")", ns_to_s(time_ns - process->record.trace_start_ns),
			       names_file ? process->capture->path : "the trace", time_ns);
}

bool cause_is_major(const struct why *why, const struct ranked_cause *cause)
{
	return !cause->is_consequence && cause->excess_ns >= why_leading_cause(why)->excess_ns / 10;
}
