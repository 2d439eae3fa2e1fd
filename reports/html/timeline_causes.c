#include "reports/html/timeline_causes.h"

#include "reports/html/packed_frames.h"
#include "reports/wording/why.h"

static const char *const culprit_titles[CULPRIT_COUNT] = {
	[CULPRIT_OTHER_WORK] = "other work on the main thread",
	[CULPRIT_INPUT] = "input handling",
	[CULPRIT_ANIMATION] = "animation callbacks",
	[CULPRIT_LAYOUT] = "layout",
	[CULPRIT_DRAW] = "drawing",
	[CULPRIT_MAIN_THREAD] = "the main thread",
	[CULPRIT_UPLOAD] = "bitmap upload",
	[CULPRIT_RENDER_THREAD] = "the render thread",
	[CULPRIT_BUFFER_WAIT] = "waiting for a buffer",
	[CULPRIT_GPU] = "swap and GPU",
};

json_t *json_of_timeline_causes(const struct app *app)
{
	json_t *causes = json_array();
	for (enum culprit culprit = 0; app->rows.kind->stage_count && culprit < CULPRIT_COUNT; culprit++)
		json_array_append_new(causes, json_pack("{ss}", "title", culprit_titles[culprit]));
	for (guint i = 0; app->why && i < app->why->causes->len; i++) {
		const struct ranked_cause *cause = why_cause(app->why, i);
		g_autofree char *description = cause_description(cause);
		json_array_append_new(causes, json_pack("{so ss so ss}", "title", json_of_name(cause_title(cause)),
							"thread", frame_thread_title(cause->thread), "description",
							json_of_name(description), "remedy", cause_remedy(cause)));
	}
	return causes;
}

static json_t *json_of_shares(const struct why *why, const struct traced_frame *frame)
{
	json_t *shares = json_array();
	for (size_t i = 0; i < frame->share_count; i++) {
		int cause = listed_cause_of(why, &frame->shares[i]);
		if (cause >= 0)
			json_array_append_new(
				shares, json_pack("[iI]", cause, (json_int_t)whole_us(frame->shares[i].excess_ns)));
	}
	return shares;
}

static json_t *json_of_states(const struct traced_frame *frame)
{
	json_t *threads = json_array();
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		json_t *states = json_array();
		for (enum thread_state state = 0; state < THREAD_STATE_COUNT; state++)
			json_array_append_new(states, json_integer(whole_us(frame->state_ns[thread][state])));
		json_array_append_new(threads, states);
	}
	return threads;
}

static json_t *json_of_activities(const struct why *why, const struct traced_frame *frame, struct name_list *names)
{
	json_t *list = json_array();
	for (size_t i = 0; i < frame->activity_count; i++) {
		const struct trace_activity *activity = activities_at(why->activities, frame->activities[i].activity);
		guint slice = name_index(names, activity->slice);
		json_array_append_new(list, json_pack("[iiiiiI]", activity->thread, activity->state, slice,
						      name_index(names, activity->peer), activity->part == PATH_DELAY,
						      (json_int_t)whole_us(frame->activities[i].time_ns)));
	}
	return list;
}

static json_t *json_of_anatomy(const struct anatomy *anatomy, struct name_list *names)
{
	json_t *slices = json_array();
	json_t *spells = json_array();
	for (size_t i = 0; i < anatomy->frame.bar_count; i++) {
		const struct anatomy_bar *bar = &anatomy->frame.bars[i];
		json_t *row = json_pack("[iII]", bar->thread, (json_int_t)whole_us(bar->start_ns),
					(json_int_t)whole_us(bar->duration_ns));
		json_array_append_new(row, json_integer(bar->name ? bar->depth : bar->state));
		json_array_append_new(row,
				      json_integer(bar->name ? name_index(names, bar->name) : known_or(bar->core, -1)));
		json_array_append_new(bar->name ? slices : spells, row);
	}
	return json_pack("{sI so so}", "deadlineUs", (json_int_t)whole_us(anatomy->deadline_ns), "slices", slices,
			 "spells", spells);
}

json_t *json_of_traced_frames(const struct why *why, const struct traced_frames *traced, struct name_list *names)
{
	json_t *list = json_array();
	FOR_EACH(const struct traced_frame, frame, traced->frames) {
		g_autofree char *moment = trace_moment(frame->process, frame->start_ns, false);
		json_t *object = json_pack("{si ss so so so}", "index", frame->index, "moment", moment, "shares",
					   json_of_shares(why, frame), "statesUs", json_of_states(frame), "activities",
					   json_of_activities(why, frame, names));
		if (frame->anatomy)
			json_object_set_new(object, "anatomy", json_of_anatomy(frame->anatomy, names));
		json_array_append_new(list, object);
	}
	return list;
}
