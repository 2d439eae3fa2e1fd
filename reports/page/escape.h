/* Any text, made printable and escaped so that it stays text. */
#pragma once

/* The result cannot become emphasis, a link, an image, HTML, a table cell, a mention or an issue reference. */
char *markdown_escape(const char *text);

/* For the content of an XML or HTML element, or of a quoted attribute. */
char *markup_escape(const char *text);
