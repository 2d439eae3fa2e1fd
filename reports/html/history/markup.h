/* The pieces of markup that the findings, the grid and the apps of history.html share. */
#pragma once

#include "reports/html/history/content.h"

#include <stdio.h>

enum {
	SPARKLINE_RUNS = 60 /* with more, a change in the latest run would be too narrow to see */
};

/* Writes <TAG class="STYLE">TEXT</TAG>. `style` may be NULL, and only the text may come from input. */
void write_element(FILE *out, const char *tag, const char *style, const char *text);

/* Writes the tag that opens a link to an address within the page. */
void begin_link(FILE *out, const char *style, const char *address);

/* The same for a series, with `run` selected unless it is NULL. */
void begin_series_link(FILE *out, const char *style, const struct watched_series *watched, const struct run *run);

/* Draws the latest `run_count` runs. Those that the shift affects have the tone; both may be NULL. */
void write_series_sparkline(FILE *out, const struct watch *watch, const struct watched_series *watched,
			    const struct shift *shift, const char *tone, size_t run_count);
