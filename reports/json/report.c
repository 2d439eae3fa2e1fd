#include "reports/json/report.h"

#include "analyzer/results/report/symptoms.h"
#include "reports/json/app.h"
#include "reports/json/cpu.h"
#include "reports/json/diagnosis.h"
#include "reports/json/events.h"
#include "reports/json/metrics.h"
#include "reports/json/writer.h"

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

void write_report_json(FILE *out, const struct report *report, json_t *more)
{
	struct json_writer writer = json_begin_document(out);
	json_begin_array(&writer, "apps");
	FOR_EACH_POINTER(const struct app, app, report->apps)
		json_put_element(&writer, json_of_entry(report, app));
	json_end_array(&writer);
	json_t *rest = json_object();
	json_add_cpu(rest, report);
	json_add_events(rest, report);
	json_object_update_new(rest, more);
	json_put_members(&writer, rest);
	json_end_object(&writer);
}
