/* Lets whatever writes a text page write part of the HTML page, so the two never say different things. */
#pragma once

#include "reports/page.h"

/* struct html_text text; html_text_begin(&text); write_something(&text.page); html_text_end(&text, html); */
struct html_text {
	struct page page;
	bool opens_with_heading; /* its first line is one, even if written as a paragraph */
	char *written;
	size_t size;
};

void html_text_begin(struct html_text *text);

/* Appends the page's headings, paragraphs and tables. */
void html_text_end(struct html_text *text, GString *html);
