#include "analyzer/results/frames/spread.h"

#include <math.h>

struct janky_spread janky_spread_of(const struct app *app)
{
	struct janky_spread spread = { NAN, NAN };
	for (guint i = 0; app->slice_kind == SLICE_ITERATION && app->slices->len > 1 && i < app->slices->len; i++) {
		double janky_pct = figures_janky_pct(&((const struct slice *)app->slices->pdata[i])->figures);
		spread.lowest_pct = fmin(spread.lowest_pct, janky_pct);
		spread.highest_pct = fmax(spread.highest_pct, janky_pct);
	}
	return spread;
}
