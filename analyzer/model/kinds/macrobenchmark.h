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

#define FACT_COOLED_FOR_TEST "cooled_for_test" /* the name of a test that waited for the phone to cool */

extern const struct frame_kind macrobenchmark_kind;
