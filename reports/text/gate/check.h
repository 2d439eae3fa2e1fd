/* A budget check in words and tables. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "reports/text/gate/remarks.h"

void tell_check(const struct page *page, const struct budget_check *check, enum detail detail);
void tell_checked_app(const struct page *page, const struct budget_check *check, const struct checked_app *checked,
		      enum detail detail);

/* "FAILED: over the budget in budget.ini", and the sentence that counts its limits. */
char *check_headline(const struct budget_check *check);
char *check_counts(const struct budget_check *check);

/* "OVER BUDGET  com.example.tide, feed, build-412: p90_ms is 15 ms, over 14 ms" */
char *checked_headline(const struct checked_app *checked);

/* The keys that a budget can limit. */
void tell_metrics(const struct page *page);
