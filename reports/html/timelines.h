/* The data from which report.html draws its timelines. report/data.js describes the form and reads it. */
#pragma once

#include "analyzer/results/gate/comparison.h"

#include <jansson.h>

/* Has each entry that has rows, and each one's baseline in the comparison, which may be NULL. */
json_t *json_of_timelines(const struct report *report, const struct comparison *comparison);

static inline bool has_timeline(const struct app *app)
{
	return app->rows.worst_count > 0;
}

/* The part of an address, without "#", that opens the entry's timeline. */
char *timeline_address(const struct app *app);
