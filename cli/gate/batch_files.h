/* What `batch` leaves in its folder. */
#pragma once

#include "analyzer/results/history/history.h"
#include "reports/export/junit.h"

/* A member is NULL if that result could not be made. */
struct batch_results {
	const struct report *report;
	const struct history *figures;
	struct gate_results gates;
};

/* The folder must have been through batch_folder_clear(). */
bool write_batch_files(const struct batch_results *results, const char *folder, GError **error);
