/* A bugreport's graphicsstats can reach back months. Its apps are ranked by the days near the report. */
#pragma once

#include "analyzer/results/frames/app.h"

struct recent_days {
	int64_t first_unix_ms; /* the days that had frames among those; UNKNOWN if no entry is of a bugreport's days */
	int64_t last_unix_ms;
	GHashTable *entries; /* by struct app: a copy with those days as its headline, which borrows all else */
};

/* `devices` is of struct device_events. Entries of a device without a bugreport, and those without days, stay whole. */
struct recent_days recent_days_of(const GPtrArray *apps, const GPtrArray *devices);
void recent_days_clear(struct recent_days *recent);

/* The entry with only its recent days, or the entry itself if it stays whole. */
static inline struct app *recent_days_entry(const struct recent_days *recent, struct app *app)
{
	return g_hash_table_lookup(recent->entries, app) ?: app;
}
