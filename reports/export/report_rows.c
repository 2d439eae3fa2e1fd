#include "reports/export/report_rows.h"

#include "analyzer/base/phrase.h"
#include "reports/wording/frames.h"

#include <math.h>

static const char *const key_columns[] = { "window_name", "version_code", "day", "source", "basis" };

enum {
	MAX_COLUMNS = LABEL_COUNT + G_N_ELEMENTS(key_columns) + METRIC_COUNT
};

static struct value text_value(const char *text)
{
	return (struct value){ text ? VALUE_TEXT : VALUE_NULL, .text = text };
}

static bool send_app(const struct app *app, const struct metrics *metrics, int metric_count, struct row_sink *sink)
{
	const struct app_key *key = &app->key;
	struct phrase day = phrase_day(key->day_unix_ms);
	struct value values[MAX_COLUMNS];
	size_t count = 0;
	for (int label = 0; label < LABEL_COUNT; label++)
		values[count++] = text_value(key->labels.values[label]);
	values[count++] = text_value(key->window_name);
	values[count++] = (struct value){ is_known(key->version_code) ? VALUE_INTEGER : VALUE_NULL,
					  .integer = key->version_code };
	values[count++] = text_value(is_known(key->day_unix_ms) ? day.text : NULL);
	values[count++] = text_value(source_name(key->source));
	values[count++] = text_value(basis_key(app->basis));
	for (int metric = 0; metric < metric_count; metric++)
		values[count++] = (struct value){ isfinite(metrics->values[metric]) ? VALUE_REAL : VALUE_NULL,
						  .real = round(metrics->values[metric] * 1e6) / 1e6 };
	return sink->row(sink, values);
}

void send_report_rows(const struct report *report, struct row_sink *sink)
{
	int metric_count = report->request.has_detail ? METRIC_COUNT : FIRST_SCANNED_METRIC;
	const char *names[MAX_COLUMNS];
	size_t count = 0;
	for (enum label label = 0; label < LABEL_COUNT; label++)
		names[count++] = label_name(label);
	for (size_t i = 0; i < G_N_ELEMENTS(key_columns); i++)
		names[count++] = key_columns[i];
	for (int metric = 0; metric < metric_count; metric++)
		names[count++] = metric_infos[metric].key;

	bool goes_on = sink->columns(sink, names, count);
	for (guint i = 0; goes_on && i < report->apps->len; i++) {
		struct metrics metrics;
		report_metrics(report, report->apps->pdata[i], &metrics);
		goes_on = send_app(report->apps->pdata[i], &metrics, metric_count, sink);
	}
}
