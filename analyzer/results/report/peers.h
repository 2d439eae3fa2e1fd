/* Entries that can be set side by side: one app as one source saw it, in several runs, versions or scenarios. */
#pragma once

#include "analyzer/results/report/report.h"

bool apps_are_peers(const struct app *a, const struct app *b);

typedef bool app_filter(const struct app *app);

/*
 * Of struct app, in the report's order: the peers that pass the filter, the entry itself among them. Past `limit`,
 * those with the fewest frames go, and `left_out` counts them.
 */
GPtrArray *peers_of(const struct report *report, const struct app *app, app_filter *is_wanted, guint limit,
		    guint *left_out);
