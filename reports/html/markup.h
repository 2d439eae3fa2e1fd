/* The parts of an HTML page. Every text that passes through here is escaped, so a name can never become markup. */
#pragma once

#include "reports/charts/plot/canvas.h"

/* <tag class="class_name">text</tag>. The tag and the class, which may be NULL, are the caller's own constants. */
G_GNUC_PRINTF(4, 5) void html_element(GString *html, const char *tag, const char *class_name, const char *format, ...);

/* A table scrolls sideways on a narrow screen. A title that starts with '>' makes its column one of numbers. */
struct html_table {
	GString *html;
	const char *const *titles; /* NULL-terminated; borrowed */
	size_t column;
};

struct html_table html_table_begin(GString *html, const char *const *titles);
void html_table_cell(struct html_table *table, const char *text); /* left to right and then down; NULL is empty */
void html_table_end(struct html_table *table);

/* Draws the chart twice, for wide and for narrow screens; the page shows the one that fits. */
typedef void canvas_drawer(struct canvas *canvas, const void *context);
void html_figure(GString *html, canvas_drawer *draw, const void *context);
