/* Brings the named values of iterations, such as start-up times, into the entries of a report. */
#pragma once

#include "analyzer/results/frames/entries.h"

/* Fills each entry's `measurements`, and adds the entries of benchmarks that have no frames. */
void add_measurements(struct entries *entries);
