/* Where text goes, and how wide it may be. Everything written here is made printable, so names stay names. */
#pragma once

#include "analyzer/base/cleanup.h"

#include <stdio.h>

struct page {
	FILE *out;
	int width;
	bool is_terminal; /* so tables are cut to fit */
	bool has_colour;
	bool is_markdown;
	bool is_prose; /* a paragraph's later lines are not indented further */
};

/* As wide as the terminal, or 120 columns if it is none. */
struct page page_of(FILE *out);

/* Headings, paragraphs and tables written to this page come out as Markdown. */
struct page page_of_markdown(FILE *out);

G_GNUC_PRINTF(2, 3) void page_heading(const struct page *page, const char *format, ...);

/* Wraps at blanks. Later lines are indented further than the first. */
G_GNUC_PRINTF(3, 4) void page_paragraph(const struct page *page, int indent, const char *format, ...);

void page_blank_line(const struct page *page);

/* In terminal columns. */
int text_width(const char *text);

/* A copy at most that wide, with an ellipsis for its middle if need be: both ends of a name or a path matter. */
char *text_shortened(const char *text, int width);

#define STYLE_BOLD "\033[1m"
#define STYLE_PLAIN "\033[0m"
