/* The median of a few real numbers. quantile.h has the percentiles of many integers. */
#pragma once

#include <stddef.h>

/* Needs at least one value, and sorts the values. */
double sorted_median(double *values, size_t count);

/* Orders doubles upwards, for qsort(). */
int compare_reals(const void *a, const void *b);
