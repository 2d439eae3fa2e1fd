#include "analyzer/results/cpu/meter.h"

#include "analyzer/rules/stats/quantile.h"

void load_meter_add(struct load_meter *meter, double value, double weight)
{
	if (!(fabs(value) < (double)MAX_COUNTER / PRINTED_PER_PCT))
		return;
	if (!meter->values)
		meter->values = g_array_new(false, false, sizeof(int64_t));
	weighted_mean_add(&meter->mean, value, weight);
	g_array_append_vals(meter->values, &(int64_t){ llround(value * PRINTED_PER_PCT) }, 1);
}

struct load_figures load_meter_finish(struct load_meter *meter)
{
	g_autoptr(GArray) values = meter->values;
	double mean = weighted_mean_of(&meter->mean);
	*meter = (struct load_meter){ 0 };
	if (!values)
		return (struct load_figures){ NAN, NAN, NAN, 0 };
	int64_t found[2];
	exact_percentiles((void *)values->data, values->len, (const double[]){ 95, 100 }, 2, found);
	return (struct load_figures){ mean, (double)found[0] / PRINTED_PER_PCT, (double)found[1] / PRINTED_PER_PCT,
				      values->len };
}
