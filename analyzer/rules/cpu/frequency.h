/* The cores of a recording, which of them share a frequency, and how fast each ran in an interval. */
#pragma once

#include "analyzer/rules/cpu/sample.h"

struct frequency_meter;

struct frequency_meter *frequency_meter_new(void);
void frequency_meter_free(struct frequency_meter *meter);

/* Step 1: pass every snapshot, in any order. A maximum frequency that one states holds for all. */
void frequency_meter_survey(struct frequency_meter *meter, const struct cpu_snapshot *snapshot);

/* Step 2: call once. Returns a borrowed array of struct core_topology, by core. */
const GArray *frequency_meter_settle(struct frequency_meter *meter, int64_t stated_cores);

/* Step 3: pass each sample, with its loads. Sets frequencies and speed, and adds cores with only a frequency. */
void frequency_meter_measure(struct frequency_meter *meter, const struct cpu_snapshot *snapshot,
			     struct cpu_sample *sample);

/* Call after a restart, to forget the earlier readings. */
void frequency_meter_forget(struct frequency_meter *meter);
