/* Where a candidate's extra time went. This is evidence to start from, and is not tested. */
#pragma once

#include "analyzer/results/gate/pair.h"

void explain_pair(struct pair *pair);
