/* The charts of a report. A kind of chart is one file and one row in chart.c. */
#pragma once

#include "analyzer/results/report/ranking.h"
#include "reports/charts/plot/canvas.h"

enum chart_scope {
	SCOPE_REPORT,    /* one chart of all entries */
	SCOPE_PACKAGE,   /* one for each featured app and source, of all its runs, versions and scenarios */
	SCOPE_APP,       /* one for each featured entry */
	SCOPE_RECORDING, /* one for each featured CPU recording */
};

struct chart;

struct chart_kind {
	const char *name;  /* the value of --chart, and the end of the file's name */
	const char *needs; /* completes "it needs ...", for a user who asked for it in vain */
	enum chart_scope scope;
	bool (*has_data)(const struct chart *chart);
	void (*draw)(struct canvas *canvas, const struct chart *chart);
};

extern const struct chart_kind *const chart_kinds[];
extern const size_t chart_kind_count;

const struct chart_kind *chart_kind_named(const char *name); /* NULL if there is none */

/* One chart that can be drawn. It borrows the report. */
struct chart {
	const struct chart_kind *kind;
	const struct report *report;
	const struct app *app;                 /* in the scope of an app; in that of a package, one of its entries */
	const struct cpu_recording *recording; /* in the scope of a recording */
};

/* Returns the struct chart that have data, in reading order. `names` is NULL-terminated, or NULL for every kind. */
GArray *charts_of(const struct report *report, char *const *names);

/* The same for the entries that this ranking features, in its order. */
GArray *charts_of_ranking(const struct report *report, const struct ranking *ranking, char *const *names);

struct canvas *chart_draw(const struct chart *chart, struct canvas_size size);

/* Draws the chart on an empty canvas that the caller made. */
void chart_draw_on(struct canvas *canvas, const struct chart *chart);

extern const struct chart_kind histogram_chart;
extern const struct chart_kind gpu_chart;
extern const struct chart_kind summary_chart;
extern const struct chart_kind measurements_chart;
extern const struct chart_kind apps_chart;
extern const struct chart_kind percentiles_chart;
extern const struct chart_kind days_chart;
extern const struct chart_kind timeline_chart;
extern const struct chart_kind stages_chart;
extern const struct chart_kind causes_chart;
extern const struct chart_kind why_chart;
extern const struct chart_kind anatomy_chart;
extern const struct chart_kind frames_cpu_chart;
extern const struct chart_kind cores_chart;
extern const struct chart_kind frequency_chart;
extern const struct chart_kind processes_chart;
extern const struct chart_kind threads_chart;
