/* The shifts of one metric of one scenario, on each device and in their mean, which shows what no one device can. */
#pragma once

#include "analyzer/rules/stats/shifts.h"

struct device_series {
	struct run_series series;
	const size_t *run_numbers; /* of each datum, rising; the devices number their runs alike */

	/* Set by find_device_shifts(). */
	GArray *shifts; /* of struct shift; the caller frees it */
	struct run_range level;
};

/*
 * Returns how many shares of the chance of a false alarm these devices need. Each device has one. Their mean has as
 * many as they have together, because a change in the app usually shows on all of them.
 */
size_t count_device_tests(const struct device_series *devices, size_t count);

/* `tests` is the sum of count_device_tests() over all that share the chance of a false alarm. */
void find_device_shifts(struct device_series *devices, size_t count, size_t tests);
