/* Writes small captures, imports them, and compares the rows of a query. All values in these tests are invented. */
#pragma once

#include "tests/support/harness.h"

#define MACHINE_SQL "SELECT sample, round(busy_pct, 2), mark FROM cpu_samples WHERE core IS NULL ORDER BY sample"

static inline void put(struct scratch *scratch, const char *name, const char *text)
{
	g_autofree char *path = g_strconcat("in/", name, NULL);
	scratch_write(scratch, path, span_of(text));
}

static inline struct scratch *imported(const char *text, const char *options)
{
	struct scratch *scratch = scratch_new();
	put(scratch, "capture.txt", text);
	gfxreport(scratch, 0, "import in %s", options);
	return scratch;
}

/* The rows as CSV without a title, with "|" between them. Lasts until the next command. */
static inline const char *rows_of(struct scratch *scratch, const char *sql)
{
	gfxreport(scratch, 0, "query --format csv \"%s\"", sql);
	char *kept = scratch->out;
	for (const char *at = strchr(scratch->out, '\n') + 1; *at; at++)
		if (*at != '\r' && (*at != '\n' || at[1]))
			*kept++ = (char)(*at == '\n' ? '|' : *at);
	*kept = '\0';
	return scratch->out;
}

#define assert_rows(scratch, sql, expected) assert_string_equal(rows_of(scratch, sql), expected)

/* A task's stat line up to its start time. */
#define TASK(id, name, ticks, start) \
#id " (" name ") S 1 1 0 0 -1 0 0 0 0 0 " #ticks " 0 900 900 20 0 3 0 " #start " 0 0\n"
