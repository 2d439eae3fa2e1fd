/* A comparison in words and tables. */
#pragma once

#include "analyzer/results/gate/comparison.h"
#include "reports/text/gate/remarks.h"

void tell_comparison(const struct page *page, const struct comparison *comparison, enum detail detail);
void tell_pair(const struct page *page, const struct comparison *comparison, const struct pair *pair,
	       enum detail detail);

/* Says which slices, stage and threads grew, where that is known. */
void tell_explanation(const struct page *page, const struct pair *pair);

/* "FAILED: build-412 regressed from build-411", and the sentence that counts its tests, which may be empty. */
char *comparison_headline(const struct comparison *comparison);
char *comparison_counts(const struct comparison *comparison);

/* "REGRESSED  com.example.tide, feed: p90 is 15.9% slower" */
char *pair_headline(const struct pair *pair);
