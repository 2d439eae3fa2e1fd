/* Words for events and stalls that the formats share. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/events/device.h"
#include "analyzer/results/report/ranking.h"

enum {
	NOTABLE_PRESSURE_PCT = 20 /* of the time in which some task waited for a CPU, memory or storage */
};

enum time_precision {
	TO_THE_MINUTE,
	TO_THE_SECOND,
};

/* "2026-03-10 14:05", or "03-10 14:05" where the year is unknown. */
struct phrase local_time_phrase(struct log_time time, enum time_precision precision);

/* Returns the local time at which the stall ended. */
struct log_time stall_time(const struct stall *stall);

/* "janky frames", or "janky frames from 2026-03-04 to 2026-03-10 UTC, the last days of the bugreport". */
struct phrase ranking_basis(const struct ranking *ranking);
