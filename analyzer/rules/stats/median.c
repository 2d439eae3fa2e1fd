#include "analyzer/rules/stats/median.h"

#include <stdlib.h>

int compare_reals(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double sorted_median(double *values, size_t count)
{
	qsort(values, count, sizeof *values, compare_reals);
	return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
