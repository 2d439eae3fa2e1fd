/* How much a gate says, and its obstacles and cautions in words. */
#pragma once

#include "analyzer/results/gate/outcome.h"
#include "reports/page.h"

enum detail {
	DETAIL_BRIEF,    /* the outcome, and a line or two on whatever did not pass */
	DETAIL_PROBLEMS, /* all about what did not pass, and a line on the rest */
	DETAIL_FULL,
};

void tell_remarks(const struct page *page, const struct remarks *remarks, enum detail detail);
