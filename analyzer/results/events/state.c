#include "analyzer/results/events/state.h"

#include <math.h>

static void find_latest_bugreport(struct device_events *device, const GPtrArray *facts, GHashTable *captures_by_file)
{
	FOR_EACH_POINTER(const struct fact, fact, facts) {
		const struct capture *capture = g_hash_table_lookup(captures_by_file, &fact->file_id);
		if (!capture || strcmp(fact->key, FACT_REPORT_TIME) != 0)
			continue;
		int64_t local_ms = stamp_parse(span_of(fact->value)).time_ns / NS_PER_MS;
		if (!device->bugreport_count++ || local_ms > device->report_time.local_ms) {
			device->bugreport = capture;
			device->report_time = (struct log_time){ local_ms, true };
		}
	}
}

static const char *fact_value(const struct device_events *device, const GPtrArray *facts, const char *key)
{
	const char *value = NULL;
	FOR_EACH_POINTER(const struct fact, fact, facts) {
		if (strcmp(fact->key, key) != 0 || (device->bugreport && fact->file_id != device->bugreport->file_id))
			continue;
		if (value && value != fact->value)
			return NULL;
		value = fact->value;
	}
	return value;
}

void describe_device(struct device_events *device, const GPtrArray *facts, GHashTable *selected_captures_by_file)
{
	device->report_time.local_ms = UNKNOWN;
	find_latest_bugreport(device, facts, selected_captures_by_file);
	device->model = fact_value(device, facts, FACT_DEVICE_MODEL);
	device->android_release = fact_value(device, facts, FACT_ANDROID_RELEASE);
	for (int figure = 0; figure < STATE_FIGURE_COUNT; figure++) {
		const char *text = fact_value(device, facts, state_figures[figure].fact);
		device->state[figure] = text ? g_ascii_strtod(text, NULL) : NAN;
		device->has_state |= text != NULL;
	}
}
