/* The phone behind a run and device, from the facts of its files. */
#pragma once

#include "analyzer/results/events/device.h"

/* Sets the device's bugreport, model, release and state. `facts` is of struct fact: those of its files. */
void describe_device(struct device_events *device, const GPtrArray *facts, GHashTable *selected_captures_by_file);
