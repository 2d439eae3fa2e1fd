#include "reports/json/replay.h"

#include "reports/json/values.h"

static json_t *json_of_profile(const struct profile *profile, const int64_t percentiles_ms[PERCENTILE_COUNT])
{
	json_t *object = json_object();
	json_add_profile(object, profile, percentiles_ms);
	return object;
}

static json_t *json_of_replay(const struct replay_result *result)
{
	const struct subject *subject = &result->track->subject;
	const struct replay_plan *plan = &result->track->plan;
	struct labels labels = result->capture->labels;
	labels.values[LABEL_PACKAGE] = subject->package;
	json_t *object = json_object();
	json_add_labels(object, &labels);
	json_object_set_new(object, "scope", json_of_text(result->is_process ? "process" : "window"));
	json_object_set_new(object, "pid", json_of_integer(subject->pid));
	json_object_set_new(object, "window_name", json_of_text(result->is_process ? NULL : subject->window_name));
	json_object_set_new(object, "window_id", json_of_text(result->is_process ? NULL : subject->window_id));
	json_object_set_new(object, "stats_since_ns", json_of_integer(result->summary.stats_since_ns));
	json_object_set_new(object, "model", json_of_text(model_name(plan->model)));
	json_object_set_new(object, "model_from", json_of_text(provenance_key(plan->model_from)));
	json_object_set_new(object, "interval_ns", json_of_integer(plan->interval_ns));
	json_object_set_new(object, "interval_from", json_of_text(provenance_key(plan->interval_from)));
	json_object_set_new(object, "dequeue_forgiveness_ns", json_of_integer(plan->forgiveness_ns));
	json_object_set_new(object, "dequeue_forgiveness_from", json_of_text(provenance_key(plan->forgiveness_from)));
	json_object_set_new(object, "verdict", json_of_text(replay_verdict_name(result->verdict)));
	g_autofree char *reason = replay_result_reason(result);
	json_object_set_new(object, "reason", json_of_text(reason));

	int64_t percentiles_ms[PERCENTILE_COUNT];
	for (enum percentile i = 0; i < PERCENTILE_COUNT; i++)
		percentiles_ms[i] = replay_result_percentile_ms(result, i);
	json_object_set_new(object, "replay", json_of_profile(&result->replay, percentiles_ms));
	const struct printed_profile *printed = &result->summary.printed;
	json_object_set_new(object, "printed",
			    result->has_printed ? json_of_profile(&printed->profile, printed->percentiles_ms)
						: json_null());
	return object;
}

static void append_replay(const struct replay_result *result, void *replays)
{
	json_array_append_new(replays, json_of_replay(result));
}

int64_t write_replay_json(FILE *out, const struct catalog *catalog)
{
	json_auto_t *document = json_document();
	json_t *replays = json_array();
	json_object_set_new(document, "replays", replays);
	replays_each(catalog, append_replay, replays);
	if (json_array_size(replays))
		json_write(out, document);
	return (int64_t)json_array_size(replays);
}
