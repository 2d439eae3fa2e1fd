/* From values to pixels, and the round values at which an axis is ticked. */
#pragma once

#include "analyzer/base/phrase.h"

enum scale_kind {
	SCALE_LINEAR,
	SCALE_WHOLE,    /* linear, ticked only at whole numbers */
	SCALE_COUNT,    /* logarithmic: 1, 10, 100, 1k */
	SCALE_DURATION, /* logarithmic, in ms: 8, 16, 33, 100, 700 */
};

struct scale {
	enum scale_kind kind;
	double low;
	double high;
	double low_px;
	double high_px;
};

/* A value outside the range lands on its nearer end, so nothing is drawn outside a plot. */
double scale_px(const struct scale *scale, double value);

struct tick {
	double value;
	struct phrase label;
};

/* Returns an array of struct tick, at least `spacing_px` apart. `unit` follows each number and may be NULL. */
GArray *scale_ticks(const struct scale *scale, double spacing_px, const char *unit);
