/* The load of the machine and of each core, from one reading of /proc/stat to the next. */
#pragma once

#include "analyzer/rules/cpu/sample.h"

struct machine_meter {
	GArray *previous; /* of struct core_reading, by core */
	GArray *current;
};

struct machine_meter machine_meter_new(void);
void machine_meter_clear(struct machine_meter *meter);

/* Whether the machine's work counters fell since the last reading. */
bool machine_meter_sees_restart(const struct machine_meter *meter, const struct cpu_snapshot *snapshot);

void machine_meter_forget(struct machine_meter *meter);

/*
 * Fills the sample's cores, total ticks and flags. Returns the ticks that passed on one core, which is the time that
 * the device was awake, or UNKNOWN.
 */
int64_t machine_meter_measure(struct machine_meter *meter, const struct cpu_snapshot *snapshot,
			      struct cpu_sample *sample);
