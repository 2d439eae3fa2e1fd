#pragma once

#include "analyzer/results/gate/grown_slices.h"
#include "reports/page/page.h"

/* Names the slice that grew most, and the next few if they matter beside it. Writes nothing if none grew. */
void tell_grown_slices(const struct page *page, const struct grown_slices *grown);
