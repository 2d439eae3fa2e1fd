/* What a gate has to say, worded once and then written as text, Markdown or HTML. */
#pragma once

#include "analyzer/results/gate/outcome.h"
#include "reports/html/markup.h"
#include "reports/page.h"

enum detail {
	DETAIL_BRIEF,    /* the outcome, and a line or two on whatever did not pass */
	DETAIL_PROBLEMS, /* all about what did not pass, and a line on the rest */
	DETAIL_FULL,
};

struct bulletin;

struct bulletin *bulletin_new(void);
void bulletin_free(struct bulletin *bulletin);
DEFINE_AUTO_FREE(bulletin, bulletin_free)

G_GNUC_PRINTF(2, 3) void bulletin_heading(struct bulletin *bulletin, const char *format, ...);

/* An indented paragraph belongs to the heading before it. */
G_GNUC_PRINTF(3, 4) void bulletin_paragraph(struct bulletin *bulletin, bool is_indented, const char *format, ...);
void bulletin_remarks(struct bulletin *bulletin, const struct remarks *remarks, enum detail detail);

/* The titles are NULL-terminated; one that starts with '>' heads numbers. Cells follow left to right, then down. */
void bulletin_table(struct bulletin *bulletin, const char *const *titles);
void bulletin_cell(struct bulletin *bulletin, const char *text);

/* Shows in HTML only. Copies `size` bytes of context. */
void bulletin_figure(struct bulletin *bulletin, canvas_drawer *draw, const void *context, size_t size);

void bulletin_write(const struct bulletin *bulletin, const struct page *page);
void bulletin_append_html(const struct bulletin *bulletin, GString *html);
char *bulletin_text(const struct bulletin *bulletin);
