#include "reports/charts/chart.h"

#include "analyzer/results/report/peers.h"
#include "reports/charts/captions.h"

/* In reading order within each scope. */
const struct chart_kind *const chart_kinds[] = {
	&apps_chart,         &percentiles_chart, &days_chart,       &histogram_chart, &summary_chart, &why_chart,
	&anatomy_chart,      &timeline_chart,    &frames_cpu_chart, &stages_chart,    &causes_chart,  &gpu_chart,
	&measurements_chart, &cores_chart,       &frequency_chart,  &processes_chart, &threads_chart,
};

const size_t chart_kind_count = G_N_ELEMENTS(chart_kinds);

const struct chart_kind *chart_kind_named(const char *name)
{
	for (size_t i = 0; i < chart_kind_count; i++)
		if (strcmp(chart_kinds[i]->name, name) == 0)
			return chart_kinds[i];
	return NULL;
}

static void add_charts(GArray *charts, struct chart chart, enum chart_scope scope, char *const *names)
{
	for (size_t i = 0; i < chart_kind_count; i++) {
		chart.kind = chart_kinds[i];
		if (chart.kind->scope == scope &&
		    (!names || g_strv_contains((const char *const *)names, chart.kind->name)) &&
		    chart.kind->has_data(&chart))
			g_array_append_val(charts, chart);
	}
}

GArray *charts_of_ranking(const struct report *report, const struct ranking *ranking, char *const *names)
{
	GArray *charts = g_array_new(false, false, sizeof(struct chart));
	add_charts(charts, (struct chart){ .report = report }, SCOPE_REPORT, names);
	for (guint i = 0; i < ranking->featured->len; i++) {
		const struct app *app = ranking->featured->pdata[i];
		guint first_peer = 0;
		while (!apps_are_peers(app, ranking->featured->pdata[first_peer]))
			first_peer++;
		if (first_peer == i)
			add_charts(charts, (struct chart){ .report = report, .app = app }, SCOPE_PACKAGE, names);
	}
	for (guint i = 0; i < ranking->featured->len; i++)
		add_charts(charts, (struct chart){ .report = report, .app = ranking->featured->pdata[i] }, SCOPE_APP,
			   names);
	g_autoptr(GPtrArray) recordings = featured_recordings(report);
	for (guint i = 0; i < recordings->len; i++)
		add_charts(charts, (struct chart){ .report = report, .recording = recordings->pdata[i] },
			   SCOPE_RECORDING, names);
	return charts;
}

GArray *charts_of(const struct report *report, char *const *names)
{
	AUTO_CLEAR(ranking) ranking = ranking_of(report);
	return charts_of_ranking(report, &ranking, names);
}

void chart_draw_on(struct canvas *canvas, const struct chart *chart)
{
	canvas->proviso = chart->recording ? NULL : filter_caption(&chart->report->request.rows);
	chart->kind->draw(canvas, chart);
}

struct canvas *chart_draw(const struct chart *chart, struct canvas_size size)
{
	struct canvas *canvas = canvas_new(size);
	chart_draw_on(canvas, chart);
	return canvas;
}
