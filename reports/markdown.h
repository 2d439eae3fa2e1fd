/* Text that stays text in Markdown: no emphasis, link, image, HTML, table cell, mention or issue reference. */
#pragma once

char *markdown_escape(const char *text);
