/* Several variants against one baseline, side by side in one table. */
#pragma once

#include "analyzer/results/gate/variants.h"
#include "reports/page/page.h"

void tell_variants(const struct page *page, const struct variants *variants);
