/* Where text goes, and how wide it may be. Everything written here is made printable, so names stay names. */
#pragma once

#include "analyzer/base/cleanup.h"

#include <stdio.h>

struct page {
	FILE *out;
	int width;
};

/* As wide as the terminal, or 120 columns if it is none. */
struct page page_of(FILE *out);

/* Wraps at blanks. Later lines are indented further than the first. */
G_GNUC_PRINTF(3, 4) void page_paragraph(const struct page *page, int indent, const char *format, ...);

void page_blank_line(const struct page *page);

/* In terminal columns. */
int text_width(const char *text);
