/*
 * The verdicts of all gated tests of one command. The tests borrow variance from each other, each scenario is also
 * tested across its devices, and Holm's method corrects for their number. docs/statistics.md states the method.
 */
#pragma once

#include "analyzer/rules/stats/difference.h"

#include <glib.h>

struct family_test {
	struct difference *difference; /* testable */
	const char *metric;            /* tests with the same text measure the same thing on the same scale */
	const char *scenario;          /* those that also share this text differ only in their device */
	bool is_count; /* of events: far from normal, so pooling it with other tests would raise false alarms */
};

/* One metric of one scenario, over all its devices. */
struct joint_test {
	GArray *members;              /* of size_t: each device's place in the family */
	struct difference difference; /* its distances, margin and samples' means are means over the devices */
};

/* Sets the finding of each difference. Returns an array of struct joint_test, in the family's order. */
GArray *judge_family(const struct family_test *family, size_t count);

/* Replaces each p by its adjusted value. */
void holm_adjust(double *p, size_t count);
