/*
 * A slow frame's cause is its largest excess over the smooth frames. So the histories are read twice: once for the
 * frames that are not slow, and once for those that are.
 */
#include "analyzer/rules/causes/explain_frames.h"

#include "analyzer/base/array.h"
#include "analyzer/base/search.h"
#include "analyzer/rules/causes/cause_ranking.h"
#include "analyzer/rules/causes/critical_path.h"
#include "analyzer/rules/causes/frame_details.h"

#define WAKE_LATENCY_NS NS_PER_MS /* from a vsync until the thread that it wakes is seen to be busy */

enum {
	POOLED_FRAMES = 64, /* whose path times are added into one record */
	WORST_FRAMES = 3,
	QUEUE_BUFFERS = 3,
	MAX_REREADS = 16, /* of a history in one sweep, as overlapping frames read the same part again */
	FREE_REREAD_BYTES = 16 << 20,
};

struct scored_frame {
	size_t index;
	int64_t score;
};

/* The frames with the highest scores, the earlier first on a tie. */
struct worst_frames {
	struct scored_frame frames[WORST_FRAMES];
	size_t count;
};

/* A slow frame, and the frames after it that have not caught up. */
struct backlog {
	int64_t head_ns;      /* UNKNOWN if there is none */
	int64_t paced_end_ns; /* when the latest would have ended at one frame a period */
	int64_t frames;
};

struct explainer {
	struct trace_setting *setting;
	const struct process_frames *process;
	const struct display_period *period;
	uint8_t *paces; /* by frame */
	struct worst_frames longest;
	struct worst_frames latest;
	struct activities *activities;
	int64_t sent_activities;
	GStringChunk *peer_names;
	struct cause_ranking *ranking;
	struct path_sums sums[FRAME_PACE_COUNT];
	struct frame_details details;
	GArray *meanings[FRAME_THREAD_COUNT];

	/* These start afresh with each sweep. */
	struct history_reader *readers[FRAME_THREAD_COUNT];
	int64_t bytes_left;
	int64_t cut_from_ns;
	size_t index; /* of the frame at hand */
	struct paired_frame last_slow;
	bool has_met_slow;
	struct backlog backlog;
};

static void offer_frame(struct worst_frames *worst, size_t index, int64_t score)
{
	struct scored_frame frame = { index, score };
	KEEP_HIGHEST(worst->frames, worst->count, frame, score);
}

static bool is_among(const struct worst_frames *worst, size_t index)
{
	for (size_t i = 0; i < worst->count; i++)
		if (worst->frames[i].index == index)
			return true;
	return false;
}

static int64_t period_of(const struct explainer *explainer, const struct paired_frame *frame)
{
	return display_period_at(explainer->period, paired_frame_start_ns(frame));
}

static bool is_janky(const struct explainer *explainer, const struct paired_frame *frame)
{
	return frame->has_timeline ? frame->timeline.is_janky
				   : paired_frame_duration_ns(frame) > period_of(explainer, frame);
}

static bool overlaps_loss(const GArray *losses, const struct paired_frame *frame)
{
	guint at = first_at_least(losses, offsetof(struct time_range, end_ns), paired_frame_start_ns(frame) + 1);
	/* Each core has its own losses, so one that ends later can start sooner. */
	for (guint i = at; i < MIN(losses->len, at + 16); i++)
		if (g_array_index(losses, struct time_range, i).start_ns < paired_frame_end_ns(frame))
			return true;
	return false;
}

static enum frame_pace pace_of(const struct explainer *explainer, const struct paired_frame *frame)
{
	int64_t overrun_ns = paired_frame_overrun_ns(frame);
	const struct thread_model *model = explainer->setting->model;
	bool is_covered =
		paired_frame_start_ns(frame) >= model->first_ns && paired_frame_end_ns(frame) <= model->last_ns;
	if (!is_covered || overlaps_loss(model->losses, frame))
		return PACE_DOUBTFUL;
	if (is_janky(explainer, frame))
		return is_known(overrun_ns) && overrun_ns <= 0 ? PACE_COMPOSITOR : PACE_SLOW;
	return overrun_ns > 0 ? PACE_QUEUED : PACE_SMOOTH;
}

/* The earliest that the frame can have been due. */
static int64_t earliest_due_ns(const struct explainer *explainer, const struct paired_frame *frame)
{
	int64_t start_ns = paired_frame_start_ns(frame);
	if (frame->has_timeline)
		return MIN(known_or(frame->timeline.due_ns, start_ns), start_ns);
	return earliest_vsync_ns(explainer->setting->model, explainer->process, frame, period_of(explainer, frame));
}

/* Without a timeline, a frame counts as due only at a vsync from which the main thread was busy until it started. */
static int64_t due_by_work_ns(const struct frame_scene *scene)
{
	int64_t busy_ns = main_busy_since_ns(scene);
	if (busy_ns <= scene->due_ns + WAKE_LATENCY_NS)
		return scene->due_ns;
	return MIN(vsync_from_ns(scene->model, busy_ns - WAKE_LATENCY_NS), paired_frame_start_ns(scene->frame));
}

/* Returns false, and leaves the cuts empty, if the frame is too large to explain. */
static bool set_scene(struct explainer *explainer, const struct paired_frame *frame, struct frame_scene *scene)
{
	struct trace_setting *setting = explainer->setting;
	explainer->cut_from_ns = MAX(explainer->cut_from_ns, earliest_due_ns(explainer, frame));
	*scene = (struct frame_scene){ setting->model, &setting->classes, explainer->process, frame,
				       explainer->cut_from_ns };
	int64_t to_ns = paired_frame_last_ns(frame);
	const struct paired_frame *slow = &explainer->last_slow;
	/* If one doFrame draws two windows, both count as its work. */
	bool follows_slow = explainer->has_met_slow && slow->do_frame_index != frame->do_frame_index;
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		struct thread_cut *cut = &scene->cuts[thread];
		if (explainer->bytes_left < 0 || !history_cut(explainer->readers[thread], scene->due_ns, to_ns, cut)) {
			memset(scene->cuts, 0, sizeof scene->cuts);
			return false;
		}
		explainer->bytes_left -= cut->size_bytes;
		scene->meanings[thread] = slice_meanings_of(cut, setting->names, explainer->meanings[thread]);
		if (follows_slow && paired_frame_slice(slow, thread))
			scene->earlier_until_ns[thread] = slow->slices[thread].end_ns;
	}
	if (!frame->has_timeline)
		scene->due_ns = due_by_work_ns(scene);
	return true;
}

static void send_new_activities(struct explainer *explainer)
{
	for (; explainer->sent_activities < activities_count(explainer->activities); explainer->sent_activities++)
		sink_put(explainer->setting->sink, activities_at(explainer->activities, explainer->sent_activities));
}

static void send_pooled_times(struct explainer *explainer, enum frame_pace pace)
{
	struct path_times times = path_sums_view(&explainer->sums[pace], pace);
	if (!times.frame_count)
		return;
	if (pace == PACE_SMOOTH)
		cause_ranking_add_smooth(explainer->ranking, &times);
	send_new_activities(explainer);
	sink_put(explainer->setting->sink, &times);
	path_sums_reset(&explainer->sums[pace]);
}

static void send_frame(struct explainer *explainer, const struct frame_scene *scene, enum frame_pace pace,
		       enum trace_cause cause)
{
	const struct paired_frame *frame = scene->frame;
	struct trace_frame record = { paired_frame_start_ns(frame),
				      paired_frame_duration_ns(frame),
				      paired_frame_overrun_ns(frame),
				      paired_frame_start_ns(frame) - scene->due_ns,
				      is_janky(explainer, frame),
				      pace,
				      cause };
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		record.threads[thread] = frame_thread_times(scene, thread);
	struct frame_details *details = &explainer->details;
	frame_details_reset(details);
	bool is_longest = is_among(&explainer->longest, explainer->index);
	if (record.is_janky || pace == PACE_SLOW || is_longest)
		frame_details_add_self_times(details, scene, explainer->activities);
	if (pace == PACE_SLOW && (is_longest || is_among(&explainer->latest, explainer->index)))
		frame_details_add_anatomy(details, scene);
	record.deadline_ns = is_known(record.overrun_ns) ? frame->timeline.deadline_ns - record.start_ns
							 : period_of(explainer, frame);
	record.slices = (void *)details->self_times->data;
	record.slice_count = details->self_times->len;
	record.bars = (void *)details->bars->data;
	record.bar_count = details->bars->len;
	send_new_activities(explainer);
	sink_put(explainer->setting->sink, &record);
}

/* Returns the frame's pace, which is slow if it turns out to have started more than a period late. */
static enum frame_pace take_usual_frame(struct explainer *explainer, const struct paired_frame *frame,
					enum frame_pace pace)
{
	struct frame_scene scene;
	if (!set_scene(explainer, frame, &scene)) {
		explainer->setting->unexplained_frames++;
		send_frame(explainer, &scene, pace, NO_CAUSE);
		return pace;
	}
	int64_t delay_ns = paired_frame_start_ns(frame) - scene.due_ns;
	if (!frame->has_timeline && pace == PACE_SMOOTH && delay_ns > period_of(explainer, frame)) {
		offer_frame(&explainer->latest, explainer->index, delay_ns);
		return PACE_SLOW;
	}
	if (pace != PACE_DOUBTFUL)
		path_sums_add_frame(&explainer->sums[pace], &scene, explainer->activities, NULL);
	if (explainer->sums[pace].frame_count == POOLED_FRAMES)
		send_pooled_times(explainer, pace);
	send_frame(explainer, &scene, pace, NO_CAUSE);
	return pace;
}

/*
 * A full queue delays frames but lets one through in each period. Frames that fall further behind than that are held
 * up by the GPU or by something of their own, and once the queue has had time to fill, one that ends in good time
 * shows that it is not full.
 */
static void advance_backlog(struct explainer *explainer, const struct paired_frame *frame)
{
	struct backlog *backlog = &explainer->backlog;
	int64_t period_ns = period_of(explainer, frame);
	int64_t end_ns = paired_frame_end_ns(frame);
	if (!is_known(backlog->head_ns))
		return;
	bool is_filling = ++backlog->frames <= QUEUE_BUFFERS;
	bool keeps_pace = is_filling ? paired_frame_start_ns(frame) - backlog->paced_end_ns < 2 * period_ns
				     : end_ns - backlog->paced_end_ns < 2 * period_ns;
	backlog->paced_end_ns = is_filling ? end_ns : backlog->paced_end_ns + period_ns;
	bool is_behind = is_janky(explainer, frame) || paired_frame_overrun_ns(frame) > 0 ||
			 paired_frame_duration_ns(frame) > 3 * period_ns / 4;
	if (!keeps_pace || !(is_behind || is_filling))
		backlog->head_ns = UNKNOWN;
}

static void take_slow_frame(struct explainer *explainer, const struct paired_frame *frame)
{
	int64_t end_ns = paired_frame_end_ns(frame);
	struct frame_scene scene;
	if (!set_scene(explainer, frame, &scene)) {
		explainer->setting->unexplained_frames++;
		send_frame(explainer, &scene, PACE_SLOW, NO_CAUSE);
		return;
	}
	struct path_sums *sums = &explainer->sums[PACE_SLOW];
	path_sums_add_frame(sums, &scene, explainer->activities, explainer->peer_names);
	struct path_times times = path_sums_view(sums, PACE_SLOW);
	times.follows_ns = explainer->backlog.head_ns;
	enum trace_cause cause = cause_ranking_add_slow(explainer->ranking, &times, 0);
	bool fills_queue = !is_known(times.follows_ns) || times.duration_ns > 2 * period_of(explainer, frame);
	if (fills_queue && cause != CAUSE_BUFFER_WAIT && cause != NO_CAUSE)
		explainer->backlog = (struct backlog){ times.start_ns, end_ns };
	send_frame(explainer, &scene, PACE_SLOW, cause);
	sink_put(explainer->setting->sink, &times);
	path_sums_reset(sums);
}

static void sweep(struct explainer *explainer, bool takes_slow)
{
	explainer->bytes_left = FREE_REREAD_BYTES;
	explainer->cut_from_ns = INT64_MIN;
	explainer->has_met_slow = false;
	explainer->backlog.head_ns = UNKNOWN;
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		const struct trace_thread *source = explainer->process->threads[thread];
		explainer->readers[thread] = history_reader_new(source ? source->watch->history : NULL);
		explainer->bytes_left += source ? MAX_REREADS * thread_history_size_bytes(source->watch->history) : 0;
	}
	struct paged_array *frames = explainer->process->frames;
	for (explainer->index = 0; explainer->index < paged_array_count(frames); explainer->index++) {
		const struct paired_frame *frame = paged_array_at(frames, explainer->index);
		uint8_t *pace = &explainer->paces[explainer->index];
		if (takes_slow)
			advance_backlog(explainer, frame);
		if (takes_slow && *pace == PACE_SLOW)
			take_slow_frame(explainer, frame);
		else if (!takes_slow && *pace != PACE_SLOW)
			*pace = (uint8_t)take_usual_frame(explainer, frame, *pace);
		if (*pace == PACE_SLOW) {
			explainer->last_slow = *frame;
			explainer->has_met_slow = true;
		}
	}
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		history_reader_free(explainer->readers[thread]);
}

void explain_frames(struct trace_setting *setting, const struct trace_process *record,
		    const struct process_frames *process, const struct display_period *period)
{
	g_autofree uint8_t *paces = g_new0(uint8_t, paged_array_count(process->frames));
	AUTO_FREE(activities) activities = activities_new();
	AUTO_FREE(cause_ranking) ranking = cause_ranking_new(activities);
	g_autoptr(GStringChunk) peer_names = g_string_chunk_new(1024);
	g_autoptr(GArray) main_meanings = g_array_new(false, false, sizeof(struct slice_meaning));
	g_autoptr(GArray) render_meanings = g_array_new(false, false, sizeof(struct slice_meaning));
	struct explainer explainer = { setting,
				       process,
				       period,
				       paces,
				       .activities = activities,
				       .peer_names = peer_names,
				       .ranking = ranking,
				       .details = frame_details_of_nothing(),
				       .meanings = { main_meanings, render_meanings } };
	for (size_t i = 0; i < paged_array_count(process->frames); i++) {
		const struct paired_frame *frame = paged_array_at(process->frames, i);
		paces[i] = (uint8_t)pace_of(&explainer, frame);
		offer_frame(&explainer.longest, i, paired_frame_duration_ns(frame));
		if (frame->has_timeline && paces[i] == PACE_SLOW)
			offer_frame(&explainer.latest, i, paired_frame_overrun_ns(frame));
	}
	sink_put(setting->sink, record);
	sweep(&explainer, false);
	for (enum frame_pace pace = 0; pace < FRAME_PACE_COUNT; pace++)
		send_pooled_times(&explainer, pace);
	sweep(&explainer, true);
	for (enum frame_pace pace = 0; pace < FRAME_PACE_COUNT; pace++)
		path_sums_clear(&explainer.sums[pace]);
	frame_details_clear(&explainer.details);
}
