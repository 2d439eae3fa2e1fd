#include "analyzer/results/history/subtotal_iterations.h"

bool subtotals_give_quantity(const struct quantity *quantity)
{
	if (quantity->kind == QUANTITY_METRIC)
		return quantity->metric < METRIC_ROWS;
	return quantity->kind == QUANTITY_EVENTS || quantity->kind == QUANTITY_MEASUREMENT;
}

bool subtotals_give_iterations(const struct report *pooled)
{
	FOR_EACH_POINTER(const struct app, app, pooled->apps)
		if (app->key.source != SOURCE_GFXINFO || app_precision(app) != PRECISION_ESTIMATED ||
		    app->headline.has_uneven_parts || app->measurements->len)
			return false;
	return true;
}

void each_subtotal_iteration(const struct report *pooled, iteration_visitor *visit, void *context)
{
	struct report report = *pooled;
	report.event_figures =
		event_figures_new(&(struct entries){ pooled->catalog, pooled->request.grouping | BY_ITERATION });
	FOR_EACH_POINTER(const struct app, app, pooled->apps) {
		struct app iteration = { app->key, .basis = BASIS_DEVICE, .measurements = app->measurements };
		FOR_EACH_POINTER(const struct subtotal, subtotal, app->subtotals) {
			iteration.key.labels.values[LABEL_ITERATION] = subtotal->name;
			iteration.headline = subtotal_figures(subtotal);
			struct observation observation = observation_of(&report, &iteration);
			visit(&observation, context);
		}
	}
	event_figures_free(report.event_figures);
}
