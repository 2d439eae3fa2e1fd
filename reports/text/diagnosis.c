#include "reports/text/diagnosis.h"

void write_diagnosis_text(const struct page *page, const struct diagnosis *diagnosis)
{
	for (size_t i = 0; i < diagnosis->count; i++) {
		g_autofree char *sentence = finding_sentence(&diagnosis->findings[i]);
		page_paragraph(page, 0, "%s", sentence);
	}
}

void write_leading_finding(const struct page *page, const char *app_name, const struct diagnosis *diagnosis)
{
	if (!diagnosis->count)
		return;
	g_autofree char *sentence = finding_sentence(&diagnosis->findings[0]);
	page_paragraph(page, 0, "%s, first in the table below: %s", app_name, sentence);
	page_blank_line(page);
}
