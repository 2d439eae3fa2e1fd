/*
 * Five iterations a side say little about a metric's noise, but a lab has many scenarios and devices that are about as
 * noisy. Each test borrows their variance, as far as they agree. docs/statistics.md states the method.
 */
#pragma once

#include "analyzer/rules/stats/difference.h"

/* The differences are testable, and of one metric on one scale. One that is alone stays as it is. */
void borrow_variance(struct difference *const *peers, size_t count);
