#include "reports/text/figure_table.h"

#include "analyzer/results/frames/rows.h"
#include "reports/wording/frames.h"

static const enum percentile brief_percentiles[] = { PERCENTILE_50, PERCENTILE_90, PERCENTILE_99 };

void add_figure_columns(struct table *table)
{
	table_columns(table, ALIGN_RIGHT, "Frames", "Janky", "Share", "Frozen", NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(brief_percentiles); i++)
		table_column(table, phrase_printf("p%d", percentile_infos[brief_percentiles[i]].percent).text,
			     ALIGN_RIGHT);
	table_column(table, "ms", ALIGN_LEFT);
}

/* `exact_ns` is NULL where there are only labels. */
static void add_cells(struct table *table, const struct figures *figures, const int64_t *exact_ns)
{
	table_cell(table, phrase_count(figures_frames(figures)).text);
	table_cell(table, phrase_count(figures_janky(figures)).text);
	table_cell(table, janky_share(figures).text);
	table_cell(table, phrase_count(figures_frozen(figures)).text);
	for (size_t i = 0; i < G_N_ELEMENTS(brief_percentiles); i++)
		table_cell(table,
			   exact_ns ? phrase_ms(exact_ns[brief_percentiles[i]]).text
				    : percentile_label(figures, figures_histogram_kind(figures), brief_percentiles[i])
					      .text);
	bool has_labels = is_known(figures->percentiles_ms[HISTOGRAM_FRAME][PERCENTILE_90]) ||
			  is_known(figures->printed_ranges[PERCENTILE_90].lowest_ms);
	table_cell(table, exact_ns ? "exact" : has_labels ? "rounded" : NULL);
}

void add_app_figure_cells(struct table *table, const struct app *app)
{
	add_cells(table, &app->headline, app_has_exact_percentiles(app) ? app->rows.percentiles_ns : NULL);
}

void add_subtotal_figure_cells(struct table *table, const struct app *app, const struct subtotal *subtotal)
{
	int64_t exact_ns[PERCENTILE_COUNT];
	struct figures figures = subtotal_figures(subtotal);
	add_cells(table, &figures, subtotal_exact_percentiles(app, subtotal, exact_ns) ? exact_ns : NULL);
}

void write_figure_legend(const struct page *page, const GPtrArray *apps)
{
	int64_t untimed = 0;
	int64_t unjudged = 0;
	FOR_EACH_POINTER(const struct app, app, apps) {
		untimed += figures_untimed(&app->headline);
		unjudged += is_known(figures_janky(&app->headline)) ? app->headline.lacking_frames[LACKS_VERDICT] : 0;
	}
	if (untimed)
		page_paragraph(page, 0,
			       "Percentiles and frozen counts leave out %s without a true duration: dropped, or with "
			       "an expired prediction.",
			       phrase_plural(untimed, "frame").text);
	if (unjudged)
		page_paragraph(page, 0, "Shares leave out %s without a verdict.",
			       phrase_plural(unjudged, "frame").text);
}
