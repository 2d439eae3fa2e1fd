/* Named values of iterations. */
#pragma once

#include "analyzer/records.h"
#include "analyzer/store/store.h"

void store_add_measurement(struct store *store, int64_t origin_id, const struct measurement *measurement);

struct stored_measurement {
	int64_t origin_id;
	struct measurement measurement;
};

/* Appends struct stored_measurement, by name. */
void store_load_measurements(struct store *store, int64_t run_id, GStringChunk *strings, GArray *measurements);
