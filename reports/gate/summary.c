#include "reports/gate/summary.h"

#include "reports/gate/check_text.h"
#include "reports/gate/comparison_text.h"

bool tell_gates(const struct page *page, const struct gate_results *gates, enum detail detail)
{
	if (gates->problem) {
		page_heading(page, "INCOMPLETE: a gate could not run");
		page_paragraph(page, PAGE_INDENT, "%s", gates->problem);
	}
	if (gates->comparison) {
		if (gates->problem)
			page_blank_line(page);
		tell_comparison(page, gates->comparison, detail);
	}
	if (gates->check) {
		if (gates->problem || gates->comparison)
			page_blank_line(page);
		tell_check(page, gates->check, detail);
	}
	return gates->problem || gates->comparison || gates->check;
}
