/* What `export` writes. Each writer fails with GFX_ERROR_NO_DATA if the selection has nothing for it. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "cli/command.h"

struct export_job {
	const struct invocation *invocation;
	const struct catalog *catalog;
	const char *path;
	const char *view; /* for export_view() */
};

bool export_view(const struct export_job *job, GError **error);
bool export_trace(const struct export_job *job, GError **error);
bool export_graphicsstats(const struct export_job *job, GError **error);
