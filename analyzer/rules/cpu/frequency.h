/* The cores of a recording, which of them share a frequency, and how fast each ran in an interval. */
#pragma once

#include "analyzer/rules/cpu/sample.h"

struct frequency_meter;

struct frequency_meter *frequency_meter_new(void);
void frequency_meter_free(struct frequency_meter *meter);

/* First, every snapshot in any order: a maximum that one states holds for all. */
void frequency_meter_survey(struct frequency_meter *meter, const struct cpu_snapshot *snapshot);

/* Then once. Of struct core_topology, by core; borrowed. */
const GArray *frequency_meter_settle(struct frequency_meter *meter, int64_t stated_cores);

/* Then each sample, after its loads. Sets frequencies and the speed, and adds cores that have only a frequency. */
void frequency_meter_measure(struct frequency_meter *meter, const struct cpu_snapshot *snapshot,
			     struct cpu_sample *sample);

/* After a restart. */
void frequency_meter_forget(struct frequency_meter *meter);
