#include "reports/text/measurements.h"

#include "reports/page/table.h"
#include "reports/wording/frames.h"

void write_measurements_text(const struct page *page, const struct app *app)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "Measurement", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "iterations", "min", "median", "max", NULL);
	table_column(table, "", ALIGN_LEFT);
	FOR_EACH(const struct measurement_series, series, app->measurements) {
		table_cell(table, series->name);
		table_cell(table, phrase_count(series->values->len).text);
		table_cell(table, measured_phrase(series->minimum).text);
		table_cell(table, measured_phrase(series->median).text);
		table_cell(table, measured_phrase(series->maximum).text);
		table_cell(table, series->unit);
	}
	table_write(table, page, PAGE_INDENT);
}
