/* The text report as Markdown, for a bug or a pull request. */
#pragma once

#include "reports/text/report.h"

static inline void write_report_markdown(FILE *out, const struct report *report)
{
	struct page page = page_of_markdown(out);
	write_report_text(&page, report);
}
