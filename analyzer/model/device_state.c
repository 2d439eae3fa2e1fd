#include "analyzer/model/device_state.h"

#include "analyzer/model/records.h"

/* clang-format off */
#define KB(key) { key, key, 0, 1e12 }
#define PERCENT(key) { key, key, 0, 100 }
#define CELSIUS(key) { key, key, -60, 200 }
/* clang-format on */

const struct state_figure_info state_figures[STATE_FIGURE_COUNT] = {
	[STATE_REFRESH_RATE] = { FACT_REFRESH_HZ, "refresh_hz", 1, 1000 },
	[STATE_MEMORY_TOTAL] = KB("memory_total_kb"),
	[STATE_MEMORY_AVAILABLE] = KB("memory_available_kb"),
	[STATE_SWAP_TOTAL] = KB("swap_total_kb"),
	[STATE_SWAP_FREE] = KB("swap_free_kb"),
	[STATE_CPU_PRESSURE] = PERCENT(DETAIL_CPU_PRESSURE),
	[STATE_MEMORY_PRESSURE] = PERCENT(DETAIL_MEMORY_PRESSURE),
	[STATE_IO_PRESSURE] = PERCENT(DETAIL_IO_PRESSURE),
	/* FACT_THERMAL_STATUS is the highest of a file, and is left out at 0. */
	[STATE_THERMAL_STATUS] = { "first_thermal_status", "thermal_status", 0, 6 },
	[STATE_CPU_TEMPERATURE] = CELSIUS("cpu_temperature_c"),
	[STATE_GPU_TEMPERATURE] = CELSIUS("gpu_temperature_c"),
	[STATE_SKIN_TEMPERATURE] = CELSIUS("skin_temperature_c"),
	[STATE_BATTERY_TEMPERATURE] = CELSIUS("battery_temperature_c"),
	[STATE_BATTERY_SAVER] = { "battery_saver", "battery_saver", 0, 1 },
};
