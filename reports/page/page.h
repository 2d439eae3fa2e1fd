/*
 * Headings and paragraphs (and with table.h, tables) as text, Markdown or HTML, so that each thing is worded once.
 * Everything written here is made printable and escaped, so names stay names.
 */
#pragma once

#include "analyzer/base/cleanup.h"

#include <stdio.h>

enum {
	PAGE_INDENT = 2 /* of what belongs to the heading before it */
};

enum page_format {
	PAGE_TEXT,
	PAGE_MARKDOWN,
	PAGE_HTML, /* elements for a document's body */
};

struct page {
	FILE *out;
	enum page_format format;

	/* The members below apply only to PAGE_TEXT. */
	int width;
	bool is_terminal; /* so tables are cut to fit */
	bool has_colour;
	bool is_prose; /* a paragraph's later lines are not indented further */
};

/* Returns a text page as wide as the terminal, or 120 columns wide if `out` is no terminal. */
struct page page_of(FILE *out);
struct page page_of_markdown(FILE *out);
struct page page_of_html(FILE *out);

/* The two levels differ only in HTML. */
G_GNUC_PRINTF(2, 3) void page_heading(const struct page *page, const char *format, ...);
G_GNUC_PRINTF(2, 3) void page_subheading(const struct page *page, const char *format, ...);

/* What sets the parts of a heading apart: a run of blanks, or a dot where those would be folded. */
const char *page_separator(const struct page *page);

/* Text wraps at blanks. Later lines are indented further than the first. */
G_GNUC_PRINTF(3, 4) void page_paragraph(const struct page *page, int indent, const char *format, ...);

/*
 * What is written between these two is folded away under the title, in Markdown and HTML. The title must be the
 * program's own words, since hosts find mentions and links in it however it is escaped.
 */
void page_begin_fold(const struct page *page, const char *title);
void page_end_fold(const struct page *page);

/* Writes a blank line in text only, since the other formats space their own blocks. */
void page_blank_line(const struct page *page);

/* Returns the width in terminal columns. */
int text_width(const char *text);

/* A copy at most that wide, with an ellipsis for its middle if need be: both ends of a name or a path matter. */
char *text_shortened(const char *text, int width);

#define STYLE_BOLD "\033[1m"
#define STYLE_PLAIN "\033[0m"
