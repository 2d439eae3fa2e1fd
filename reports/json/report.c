#include "reports/json/report.h"

#include "analyzer/results/report/symptoms.h"
#include "reports/json/app.h"
#include "reports/json/cpu.h"
#include "reports/json/diagnosis.h"
#include "reports/json/events.h"
#include "reports/json/metrics.h"

static json_t *json_of_entry(const struct report *report, const struct app *app)
{
	json_t *object = json_of_app(app);
	AUTO_CLEAR(diagnosis) diagnosis = report_diagnosis(report, app);
	json_object_set_new(object, "diagnosis", json_of_diagnosis(&diagnosis));
	json_object_set_new(object, "stretch_events", json_of_stretch_events(report, app));
	struct metrics metrics;
	report_metrics(report, app, &metrics);
	if (report->request.has_detail || metrics.bursts)
		json_add_metrics(object, app, &metrics);
	return object;
}

json_t *json_of_report(const struct report *report)
{
	json_t *document = json_document();
	json_t *apps = json_array();
	for (guint i = 0; i < report->apps->len; i++)
		json_array_append_new(apps, json_of_entry(report, report->apps->pdata[i]));
	json_object_set_new(document, "apps", apps);
	json_add_cpu(document, report);
	json_add_events(document, report);
	return document;
}
