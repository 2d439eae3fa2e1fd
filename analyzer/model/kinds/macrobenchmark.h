/* The frames in Jetpack Macrobenchmark's results. They have an order and two durations, but no times. */
#pragma once

#include "analyzer/model/frame.h"

enum macrobenchmark_cell {
	CELL_BENCHMARK_POSITION = CELL_ORDER, /* within its iteration */
	CELL_BENCHMARK_UNUSED = CELL_TIEBREAK,
	CELL_BENCHMARK_CPU_TIME, /* frameDurationCpuMs, in ns */
	CELL_BENCHMARK_OVERRUN,  /* frameOverrunMs, in ns; from Android 12 */
	MACROBENCHMARK_CELL_COUNT
};

extern const struct frame_kind macrobenchmark_kind;
