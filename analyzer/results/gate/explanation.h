/* Finds where a candidate's extra time went. The result is a hint, and is not tested for significance. */
#pragma once

#include "analyzer/results/gate/pair.h"

void explain_pair(struct pair *pair);
