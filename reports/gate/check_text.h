/* A budget check in words and tables. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "reports/gate/bulletin.h"

void tell_check(struct bulletin *bulletin, const struct budget_check *check, enum detail detail);
void tell_checked_app(struct bulletin *bulletin, const struct budget_check *check, const struct checked_app *checked,
		      enum detail detail);

/* "com.example.tide, feed, build-412" */
char *checked_name(const struct checked_app *checked);

/* "OVER BUDGET  com.example.tide, feed, build-412: p90_ms is 15 ms, over 14 ms" */
char *checked_headline(const struct checked_app *checked);

/* The keys that a budget can limit. */
void tell_metrics(struct bulletin *bulletin);
