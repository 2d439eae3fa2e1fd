/* Which runs a history has no more use for. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/store/runs.h"

/* A run is kept if either rule keeps it. */
struct retention {
	int64_t newest_runs;   /* 0 keeps none by count */
	int64_t since_unix_ms; /* UNKNOWN keeps none by age */
};

/* Reads an age such as 12h, 30d or 8w, or a date such as 2026-03-10 (UTC). UNKNOWN if it is neither. */
int64_t cutoff_unix_ms(const char *text, int64_t now_unix_ms);

/* Returns the struct run that match the patterns and are not kept. `runs` is oldest first, as is the result. */
GArray *expired_runs(const GArray *runs, char *const *patterns, struct retention retention);
