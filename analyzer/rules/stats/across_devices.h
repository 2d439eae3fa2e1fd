/* One scenario's change over all its devices, which shows a slowdown that is too small to be sure of on any one. */
#pragma once

#include "analyzer/rules/stats/difference.h"

/* The mean of at least one testable difference, tested. Each device weighs the same. */
struct difference mean_difference(struct difference *const *devices, size_t count);

/* Gives a finding of the mean, `regressed` or `improved`, to the devices that bear it out. All are judged already. */
void share_finding(enum finding finding, struct difference *const *devices, size_t count);
