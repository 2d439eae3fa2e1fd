#include "reports/json/events.h"

#include "analyzer/results/events/device.h"
#include "analyzer/rules/events/details.h"
#include "reports/json/values.h"
#include "reports/wording/events.h"

#include <math.h>

static json_t *json_of_local_time(struct log_time time)
{
	return json_of_text(is_known(time.local_ms) ? local_time_phrase(time, TO_THE_SECOND).text : NULL);
}

static json_t *json_of_device(const struct device_events *device)
{
	return json_pack("{soso}", "run", json_of_text(device->run->name), "device", json_of_text(device->device));
}

static json_t *json_of_anr(const struct stall *stall)
{
	if (!stall->counts[EVENT_ANR])
		return json_null();
	json_t *anr = details_parse(stall->anr_details);
	json_object_set_new(anr, "component", json_of_text(stall->component));
	return anr;
}

static json_t *json_of_stall(const struct catalog *catalog, const struct stall_list *list, const struct stall *stall)
{
	const struct capture *capture = catalog_capture(catalog, stall->capture_id);
	struct labels labels = capture->labels;
	labels.values[LABEL_PACKAGE] = stall->package;
	json_t *object = json_object();
	json_add_labels(object, &labels);
	json_object_set_new(object, "iteration", json_of_text(labels.values[LABEL_ITERATION]));
	json_object_set_new(object, "process", json_of_text(stall->process));
	json_object_set_new(object, "pid", json_of_integer(stall->pid));
	json_object_set_new(object, "path", json_of_text(capture->path));
	json_object_set_new(object, "line", json_of_integer(stall->line));
	json_object_set_new(object, "local_time", json_of_local_time(stall_time(stall)));
	json_object_set_new(object, "time_unix_ms", json_of_integer(stall->unix_ms));
	json_object_set_new(object, "is_recent", json_boolean(stall_is_recent(list, stall)));
	json_object_set_new(object, "start_ns", json_of_integer(stall->start_ns));
	json_object_set_new(object, "duration_ms", json_of_ms(stall->duration_ns));
	json_object_set_new(object, "is_at_least", json_boolean(stall->is_at_least));
	json_object_set_new(object, DETAIL_IS_INTERVAL_ASSUMED, json_boolean(stall->is_interval_assumed));
	json_t *counts = json_object();
	for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
		if (event_kinds[kind].role == EVENT_ROLE_STALL)
			json_object_set_new(counts, event_kinds[kind].name, json_integer(stall->counts[kind]));
	json_object_set_new(object, "events", counts);
	json_object_set_new(object, "skipped_frames", json_of_integer(stall->skipped_frames ?: UNKNOWN));
	json_object_set_new(object, "stage", json_of_text(stall->stage));
	json_object_set_new(object, "method", json_of_text(stall->method));
	json_object_set_new(object, "method_from",
			    json_of_text(stall->method ? event_kinds[stall->method_from].name : NULL));
	json_object_set_new(object, "anr", json_of_anr(stall));
	return object;
}

static json_t *json_of_state(const struct device_events *device)
{
	json_t *object = json_of_device(device);
	json_object_set_new(object, "path", json_of_text(device->bugreport ? device->bugreport->path : NULL));
	json_object_set_new(object, "local_time", json_of_local_time(device->report_time));
	json_object_set_new(object, "device_model", json_of_text(device->model));
	json_object_set_new(object, "android_release", json_of_text(device->android_release));
	for (int figure = 0; figure < STATE_FIGURE_COUNT; figure++) {
		double value = device->state[figure];
		const char *key = state_figures[figure].key;
		bool is_integer = figure == STATE_THERMAL_STATUS || g_str_has_suffix(key, "_kb");
		json_object_set_new(object, key,
				    isnan(value)                    ? json_null()
				    : figure == STATE_BATTERY_SAVER ? json_boolean(value > 0)
				    : is_integer                    ? json_integer((json_int_t)value)
								    : json_of_real(value));
	}
	return object;
}

static json_t *json_of_logs(const GArray *logs)
{
	json_t *array = json_array();
	FOR_EACH(const struct log_coverage, log, logs)
		json_array_append_new(array,
				      json_pack("{sososo}", "name", json_of_text(log->name), "from",
						json_of_local_time(log->first), "to", json_of_local_time(log->last)));
	return array;
}

static json_t *json_of_kinds(const struct device_events *device)
{
	json_t *array = json_array();
	for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
		const struct kind_summary *summary = &device->kinds[kind];
		if (summary->count)
			json_array_append_new(array, json_pack("{sssIsoso}", "kind", event_kinds[kind].name, "count",
							       (json_int_t)summary->count, "max_value",
							       json_of_real(summary->highest), "unit",
							       json_of_text(event_kinds[kind].unit)));
	}
	return array;
}

static json_t *json_of_vr(const GArray *all)
{
	json_t *array = json_array();
	FOR_EACH(const struct vr_summary, vr, all) {
		json_array_append_new(array,
				      json_pack("{sososIsIsososI}", "package", json_of_text(vr->package), "pid",
						json_of_integer(vr->pid), "seconds", (json_int_t)vr->seconds,
						"loading_seconds", (json_int_t)vr->loading_seconds, "mean_fps",
						json_of_real(vr->seconds ? vr->fps_sum / (double)vr->seconds : NAN),
						"lowest_fps", json_of_real(vr->seconds ? vr->lowest_fps : NAN),
						"stale_frames", (json_int_t)vr->stale_frames));
	}
	return array;
}

static json_t *json_of_summary(const struct device_events *device)
{
	json_t *object = json_of_device(device);
	json_object_set_new(object, "stall_count", json_integer(device->stalls.count));
	json_object_set_new(object, "stalls_not_listed",
			    json_integer(device->stalls.count - device->stalls.worst->len));
	json_object_set_new(object, "anr_count", json_integer(device->stalls.anr_count));
	json_object_set_new(object, "logs", json_of_logs(device->logs));
	json_object_set_new(object, "kinds", json_of_kinds(device));
	json_object_set_new(object, "vr", json_of_vr(device->vr));
	return object;
}

void json_add_events(json_t *document, const struct report *report)
{
	json_t *stalls = json_array();
	json_t *summaries = json_array();
	json_t *states = json_array();
	FOR_EACH_POINTER(const struct device_events, device, report->devices) {
		for (guint s = 0; s < device->stalls.worst->len; s++)
			json_array_append_new(stalls, json_of_stall(report->catalog, &device->stalls,
								    device->stalls.worst->pdata[s]));
		if (device->event_count || device->logs->len)
			json_array_append_new(summaries, json_of_summary(device));
		if (device->bugreport || device->has_state)
			json_array_append_new(states, json_of_state(device));
	}
	json_object_set_new(document, "stalls", stalls);
	json_object_set_new(document, "event_summary", summaries);
	json_object_set_new(document, "device_state", states);
}

json_t *json_of_frame_event(const struct frame_event *event)
{
	return json_pack("{ss so so so so}", "kind", event_kinds[event->kind].name, "name", json_of_text(event->name),
			 "pid", json_of_integer(event->pid), "start_ns", json_of_integer(event->start_ns),
			 "duration_ms", json_of_ms(event->duration_ns ?: UNKNOWN));
}

json_t *json_of_stretch_events(const struct report *report, const struct app *app)
{
	g_autoptr(GArray) events = stretch_events_of(report, app);
	json_t *array = json_array();
	FOR_EACH(const struct stretch_event, found, events) {
		json_t *stretch = json_object();
		json_object_set_new(stretch, "iteration", json_of_text(found->iteration));
		json_object_set_new(stretch, "start_ns", json_of_integer(found->start_ns));
		json_object_set_new(stretch, "end_ns", json_of_integer(found->end_ns));
		json_object_set_new(stretch, "offset_ms", json_of_ms(found->offset_ns));
		json_object_set_new(stretch, "janky_frames", json_of_integer(found->janky_frames));
		json_t *object = json_of_frame_event(&found->event);
		json_object_set_new(object, "stretch", stretch);
		json_array_append_new(array, object);
	}
	return array;
}
