#include "reports/json/why.h"

#include "reports/wording/why.h"

static json_t *json_of_worst(const struct why *why, const struct ranked_cause *cause)
{
	const struct traced_process *process = why_worst_process(why, cause);
	return json_pack("{sosososososo}", "path", json_of_text(process->capture->path), "iteration",
			 json_of_text(process->capture->labels.values[LABEL_ITERATION]), "pid",
			 json_of_integer(process->record.pid), "trace_time_ns", json_of_integer(cause->worst_start_ns),
			 "duration_ms", json_of_ms(cause->worst_duration_ns), "excess_ms",
			 json_of_ms(cause->worst_excess_ns));
}

static json_t *json_of_cause(const struct why *why, const struct ranked_cause *cause)
{
	json_t *slices = json_array();
	for (const struct ranked_name *slice = cause->slices; slice < cause->slices + cause->slice_count; slice++)
		json_array_append_new(slices,
				      json_pack("{sososo}", "name", json_of_text(slice->name), "example",
						json_of_text(slice->example), "excess_ms", json_of_ms(slice->time_ns)));
	json_t *peers = json_array();
	for (const struct ranked_name *peer = cause->peers; peer < cause->peers + cause->peer_count; peer++)
		json_array_append_new(peers, json_pack("{soso}", "name", json_of_text(peer->name), "time_ms",
						       json_of_ms(peer->time_ns)));
	json_t *object = json_object();
	json_object_set_new(object, "cause", json_of_text(cause_infos[cause->cause].name));
	json_object_set_new(object, "thread", json_of_text(frame_thread_names[cause->thread]));
	json_object_set_new(object, "frames", json_integer(cause->frames));
	json_object_set_new(object, "excess_ms", json_of_ms(cause->excess_ns));
	json_object_set_new(object, "delay_ms", json_of_ms(cause->delay_ns));
	json_object_set_new(object, "is_consequence", json_boolean(cause->is_consequence));
	json_object_set_new(object, "state", json_of_text(cause->state ? thread_state_names[cause->state] : NULL));
	json_object_set_new(object, "slices", slices);
	json_object_set_new(object, "peers", peers);
	json_object_set_new(object, "little_core_pct", json_of_real(100 * cause->little_share));
	json_object_set_new(object, "smooth_little_core_pct", json_of_real(100 * cause->smooth_little_share));
	json_object_set_new(object, "mean_khz", json_of_real(cause->mean_khz));
	json_object_set_new(object, "smooth_mean_khz", json_of_real(cause->smooth_mean_khz));
	json_object_set_new(object, "worst", json_of_worst(why, cause));
	json_object_set_new(object, "remedy", json_of_text(cause_remedy(cause)));
	return object;
}

static json_t *json_of_trace(const struct why *why)
{
	static const char *const pace_keys[FRAME_PACE_COUNT] = { "smooth_frames", "slow_frames", "compositor_frames",
								 "queued_frames", "unexplained_frames" };
	json_t *object = json_object();
	json_t *rules = json_array();
	for (enum frame_rule rule = 0; rule < FRAME_RULE_COUNT; rule++)
		if (why->rules & 1U << rule)
			json_array_append_new(rules, json_of_text(frame_rule_infos[rule].name));
	json_object_set_new(object, "rules", rules);
	for (enum frame_pace pace = 0; pace < FRAME_PACE_COUNT; pace++)
		json_object_set_new(object, pace_keys[pace], json_integer(why->frames[pace]));
	json_t *spots = json_array();
	for (int bit = 0; bit < BLIND_SPOT_COUNT; bit++)
		if (why->blind_spots & 1 << bit)
			json_array_append_new(spots, json_of_text(blind_spot_infos[bit].name));
	json_object_set_new(object, "blind_spots", spots);
	return object;
}

void json_add_why(json_t *entry, const struct why *why)
{
	json_t *causes = why ? json_array() : json_null();
	for (guint i = 0; why && i < why->causes->len; i++)
		json_array_append_new(causes, json_of_cause(why, why_cause(why, i)));
	json_object_set_new(entry, "why", causes);
	json_object_set_new(entry, "trace", why ? json_of_trace(why) : json_null());
}
