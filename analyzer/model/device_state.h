/* The figures that describe a device when a bugreport or a dump was written. They are kept as facts of the file. */
#pragma once

enum state_figure {
	STATE_REFRESH_RATE,
	STATE_MEMORY_TOTAL,
	STATE_MEMORY_AVAILABLE,
	STATE_SWAP_TOTAL,
	STATE_SWAP_FREE,
	STATE_CPU_PRESSURE,
	STATE_MEMORY_PRESSURE,
	STATE_IO_PRESSURE,
	STATE_THERMAL_STATUS,
	STATE_CPU_TEMPERATURE,
	STATE_GPU_TEMPERATURE,
	STATE_SKIN_TEMPERATURE,
	STATE_BATTERY_TEMPERATURE,
	STATE_BATTERY_SAVER,
	STATE_FIGURE_COUNT
};

struct state_figure_info {
	const char *fact; /* its key as a fact */
	const char *key;  /* in JSON */
	double least;     /* a value outside these is a broken sensor's, and counts as unknown */
	double most;
};

extern const struct state_figure_info state_figures[STATE_FIGURE_COUNT];
