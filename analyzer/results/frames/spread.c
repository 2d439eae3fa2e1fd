#include "analyzer/results/frames/spread.h"

#include <math.h>

struct janky_spread janky_spread_of(const struct app *app)
{
	struct janky_spread spread = { NAN, NAN };
	for (guint i = 0;
	     app->subtotal_kind == SUBTOTAL_ITERATION && app->subtotals->len > 1 && i < app->subtotals->len; i++) {
		double janky_pct = ((const struct subtotal *)app->subtotals->pdata[i])->janky_pct;
		spread.lowest_pct = fmin(spread.lowest_pct, janky_pct);
		spread.highest_pct = fmax(spread.highest_pct, janky_pct);
	}
	return spread;
}
