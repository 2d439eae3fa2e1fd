/* Numbers as people read them, returned by value: printf("%s", phrase_count(1234).text) prints "1,234". */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"

/* The text lives until the end of the statement, unless the struct is assigned. An unknown value reads "n/a". */
struct phrase {
	char text[96];
};

G_GNUC_PRINTF(1, 2) struct phrase phrase_printf(const char *format, ...);

/* Capitalises the first letter. Use it for the product's own words, not for names from captures. */
struct phrase phrase_capitalized(const char *words);

struct phrase phrase_count(int64_t count);                    /* 1,234 */
struct phrase phrase_plural(int64_t count, const char *noun); /* 1 frame, 2 frames, 2 processes, 2 entries */
struct phrase phrase_decimal(double value, int decimals);     /* 12.3 */
struct phrase phrase_ms(int64_t duration_ns);                 /* 16.7 */
struct phrase phrase_percent(int64_t part, int64_t whole);    /* 98.7%; never 0% or 100% unless exactly so */
struct phrase phrase_duration(int64_t duration_ns);           /* 4.2 s, 3 min, 5.1 h, 12 days */
struct phrase phrase_day(int64_t unix_ms);                    /* 2026-03-10, in UTC */
struct phrase phrase_time(int64_t unix_ms);                   /* 2026-03-10 14:05, in UTC */
