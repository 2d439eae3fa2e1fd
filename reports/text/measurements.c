#include "reports/text/measurements.h"

#include "reports/table.h"
#include "reports/wording.h"

void write_measurements_text(const struct page *page, const struct app *app, int indent)
{
	static const char *const titles[] = { "iterations", "min", "median", "max" };
	AUTO_FREE(table) table = table_new();
	table_column(table, "Measurement", ALIGN_LEFT);
	for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
		table_column(table, titles[i], ALIGN_RIGHT);
	table_column(table, "", ALIGN_LEFT);
	for (guint i = 0; i < app->measurements->len; i++) {
		const struct measurement_series *series =
			&g_array_index(app->measurements, struct measurement_series, i);
		table_cell(table, series->name);
		table_cell(table, phrase_count(series->values->len).text);
		table_cell(table, measured_phrase(series->minimum).text);
		table_cell(table, measured_phrase(series->median).text);
		table_cell(table, measured_phrase(series->maximum).text);
		table_cell(table, series->unit);
	}
	if (app->measurements->len)
		table_write(table, page, indent);
}
