/* What stops or weakens the gates of a batch, in a few lines however many scenarios and devices there are. */
#pragma once

#include "reports/text/gate/summary.h"

void tell_doubts_briefly(const struct page *page, const struct gate_results *gates);
