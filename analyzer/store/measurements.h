/* Named values of iterations. */
#pragma once

#include "analyzer/base/id_range.h"
#include "analyzer/model/records.h"
#include "analyzer/store/store.h"

void store_add_measurement(struct store *store, int64_t capture_id, const struct measurement *measurement);

struct stored_measurement {
	int64_t capture_id;
	struct measurement measurement;
};

/* Appends struct stored_measurement. */
void store_load_measurements(struct store *store, struct id_range capture_ids, GStringChunk *strings,
			     GArray *measurements);
