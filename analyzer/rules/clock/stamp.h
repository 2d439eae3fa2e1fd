/*
 * Times as logs print them. Most are the device's local time, without a zone and often without a year. A local time is
 * counted like Unix time, as if the device were in UTC.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"
#include "analyzer/base/span.h"

enum stamp_clock {
	STAMP_NONE,
	STAMP_LOCAL,
	STAMP_LOCAL_NO_YEAR, /* counted as if in 2000, which has every day that a log can name */
	STAMP_UNIX,
	STAMP_MONOTONIC,
	STAMP_CLOCK_COUNT
};

struct stamp {
	enum stamp_clock clock;
	int64_t time_ns;      /* UNKNOWN for STAMP_NONE */
	int64_t utc_offset_s; /* UNKNOWN unless it was printed */
};

#define NO_STAMP ((struct stamp){ STAMP_NONE, UNKNOWN, UNKNOWN })

/* These names are stored in the database. An unknown name gives STAMP_NONE. */
const char *stamp_clock_name(enum stamp_clock clock);
enum stamp_clock stamp_clock_named(const char *name);

/*
 * Reads "03-09 14:20:31.250", "2024-03-09 14:20:32.123456789+0100", "1709990431.250" or "8120.500000" from the start of
 * the text. Anything else, such as a time without a date, gives NO_STAMP.
 */
struct stamp stamp_parse(struct span text);

/* Moves a local time to the latest year in which it is not after `limit_ms`. */
int64_t local_ms_in_latest_year(int64_t local_ms, int64_t limit_ms);

/* The zone of that name, such as Europe/Rome, or NULL if this machine does not know it. */
GTimeZone *zone_named(const char *name);

/* The zone's offset at a local time, or at a Unix time. */
int64_t zone_offset_s(GTimeZone *zone, int64_t time_ms, bool is_local);
