/* Finds the candidate's counterpart of each app, scenario and device in the baseline. */
#pragma once

#include "analyzer/results/gate/comparison.h"

/* Makes the comparison's pairs, still without tests, and remarks on what is in none. */
void pair_sides(struct comparison *comparison);
