/*
 * A run's iterations from the subtotals of its report. That takes a third of the time of a second report by iteration,
 * but a subtotal has only counters. tests/gate/history_page_test.sh checks that both ways give the same.
 */
#pragma once

#include "analyzer/results/gate/observation.h"

/* Whether an iteration's value of the quantity needs no more than its counters and its events. */
bool subtotals_give_quantity(const struct quantity *quantity);

/* Whether the entries' figures are all from gfxinfo's histograms. The report must be known to have no outage. */
bool subtotals_give_iterations(const struct report *pooled);

/* The observation lasts only for the call. Its entry has the iteration's key and headline. */
typedef void iteration_visitor(struct observation *observation, void *context);

void each_subtotal_iteration(const struct report *pooled, iteration_visitor *visit, void *context);
