/* Any text, made printable and escaped so that it stays text. */
#pragma once

/* No emphasis, link, image, HTML, table cell, mention or issue reference. */
char *markdown_escape(const char *text);

/* For the content of an XML or HTML element, or of a quoted attribute. */
char *markup_escape(const char *text);
