/* Gathers the events and the state of each selected run and device. */
#pragma once

#include "analyzer/results/events/device.h"

/* Returns a struct device_events for each run and device with an event, a log, a bugreport or a known state. */
GPtrArray *device_events_of(const struct catalog *catalog);

/* Whether any of them has a selected event. */
bool devices_have_events(const GPtrArray *devices);
