#include "reports/text/gate/summary.h"

#include "reports/text/gate/check.h"
#include "reports/text/gate/comparison.h"

bool tell_outages(const struct page *page, const struct remarks *outages)
{
	if (!outages || !outages->obstacles->len)
		return false;
	page_heading(page, "Part of the test was not measured");
	tell_remarks(page, outages, DETAIL_BRIEF);
	return true;
}

size_t split_gates(const struct gate_results *gates, struct gate_results parts[MAX_GATE_PARTS])
{
	size_t count = 0;
	for (int outcome = GATE_FAILED; outcome >= GATE_PASSED; outcome--) {
		if (gates->problem && outcome == GATE_INCOMPLETE)
			parts[count++] = (struct gate_results){ .problem = gates->problem };
		if (gates->comparison && (int)gates->comparison->outcome == outcome)
			parts[count++] = (struct gate_results){ .comparison = gates->comparison };
		if (gates->check && (int)gates->check->outcome == outcome)
			parts[count++] = (struct gate_results){ .check = gates->check };
	}
	if (gates_leave_outages_untold(gates))
		parts[count++] = (struct gate_results){ .outages = gates->outages };
	return count;
}

bool tell_gates(const struct page *page, const struct gate_results *gates, enum detail detail)
{
	struct gate_results parts[MAX_GATE_PARTS];
	size_t count = split_gates(gates, parts);
	for (const struct gate_results *part = parts; part < parts + count; part++) {
		if (part != parts)
			page_blank_line(page);
		if (part->problem) {
			page_heading(page, PROBLEM_HEADLINE);
			page_paragraph(page, PAGE_INDENT, "%s", part->problem);
		}
		if (part->comparison)
			tell_comparison(page, part->comparison, detail);
		if (part->check)
			tell_check(page, part->check, detail);
		tell_outages(page, part->outages);
	}
	return count;
}
