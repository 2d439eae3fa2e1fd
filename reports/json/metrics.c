#include "reports/json/metrics.h"

#include <math.h>

static json_t *json_of_stages(const struct frame_kind *kind, const struct metrics *metrics)
{
	json_t *stages = json_array();
	for (int stage = 0; kind && stage < kind->stage_count; stage++) {
		const struct stage_times *times = &metrics->stages[stage];
		if (!is_known(times->mean_ns))
			continue;
		json_t *object = json_pack("{sssoso}", "name", kind->stage_names[stage], "mean_ms",
					   json_of_ms(times->mean_ns), "max_ms", json_of_ms(times->max_ns));
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			json_object_set_new(object, percentile_infos[i].key, json_of_ms(times->percentiles_ns[i]));
		json_array_append_new(stages, object);
	}
	return stages;
}

void json_add_metrics(json_t *object, const struct app *app, const struct metrics *metrics)
{
	static const char *const clocks[] = {
		[INTERVALS_PRESENTED] = "present", [INTERVALS_COMPLETED] = "completion", [INTERVALS_MIXED] = "mixed"
	};
	json_t *values = json_object();
	json_t *thin = json_array();
	for (enum metric metric = 0; metric < METRIC_COUNT; metric++) {
		const struct metric_info *info = &metric_infos[metric];
		double value = metrics->values[metric];
		json_object_set_new(values, info->key,
				    info->unit == UNIT_COUNT && !isnan(value) ? json_integer(llround(value))
									      : json_of_real(value));
		if (metrics->is_thin[metric] && !isnan(value))
			json_array_append_new(thin, json_string(info->key));
	}
	json_object_set_new(object, "metrics", values);
	json_object_set_new(object, "thin", thin);
	json_object_set_new(object, "intervals_from", json_of_text(clocks[metrics->interval_clock]));
	json_object_set_new(object, "stages", json_of_stages(app->rows.kind, metrics));
}
