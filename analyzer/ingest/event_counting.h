/* Fills the cache that holds each event once. A device's events are counted again whenever its files change. */
#pragma once

#include "analyzer/store/events.h"

/* `devices` is of struct run_device. */
void count_events_of(struct store *store, const GArray *devices);

/* Counts events for the devices that have a file of this id or a higher one. */
void count_events_since(struct store *store, int64_t first_file_id);
