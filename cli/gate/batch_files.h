/* What `batch` leaves in its folder. */
#pragma once

#include "analyzer/results/gate/history.h"
#include "reports/gate/junit.h"

/* Whatever could not be made is NULL. */
struct batch_results {
	const struct report *report;
	const struct history *figures;
	struct gate_results gates;
};

/* First removes the files of the folder's last batch, so that none is stale. */
bool write_batch_files(const struct batch_results *results, const char *folder, GError **error);
