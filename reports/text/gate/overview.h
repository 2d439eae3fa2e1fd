/* The first screen of a batch: the verdict, the grid, the worst regressions, and what stops or weakens the gates. */
#pragma once

#include "reports/text/gate/summary.h"

/* Writes nothing unless a gate was asked for. */
void tell_overview(const struct page *page, const struct gate_results *gates);
