#include "reports/json/gate/trend.h"

#include "analyzer/results/history/steps.h"
#include "reports/json/gate/parts.h"
#include "reports/wording/gate.h"
#include "reports/wording/watch.h"

static json_t *json_of_run_name(const struct run *run)
{
	return json_of_text(run ? run->name : NULL);
}

static json_t *json_of_part(const struct finding_part *part)
{
	const struct history_series *series = part->watched->series;
	const struct app_key *key = &part->watched->subject->app->key;
	struct step_bounds bounds = shift_bounds_of(series, part->shift);
	json_t *object = json_object();
	json_object_set_new(object, "device", json_of_text(key->labels.values[LABEL_DEVICE]));
	json_object_set_new(object, "source", json_string(source_name(key->source)));
	json_add_quantity(object, &series->quantity);
	json_object_set_new(object, "run", json_of_run_name(point_at(series, part->shift->index)->run));
	json_object_set_new(object, "before", json_of_real(part->shift->before.typical));
	json_object_set_new(object, "after", json_of_real(part->shift->after.typical));
	json_object_set_new(object, "before_is_lower_bound", json_boolean(bounds.is_before_open));
	json_object_set_new(object, "after_is_lower_bound", json_boolean(bounds.is_after_open));
	json_object_set_new(object, "change", json_of_real(part->shift->change));
	json_add_change_unit(object, &series->quantity, series->quantity.test_scale.transform);
	return object;
}

static json_t *json_of_finding(const struct watch *watch, const struct watch_finding *finding)
{
	static const char *const of_largest[] = { "metric", "unit", "before", "after", "change", "change_unit" };
	const struct app_key *key = finding->row ? &finding->row->app->key : &(struct app_key){ 0 };
	json_t *devices = json_array();
	FOR_EACH_POINTER(const char, device, finding->devices)
		json_array_append_new(devices, json_of_text(device));
	json_t *changes = json_array();
	FOR_EACH(const struct finding_part, part, finding->parts)
		json_array_append_new(changes, json_of_part(part));
	g_autofree char *what = watch_finding_sentence(watch, finding);
	g_autofree char *when = watch_runs_sentence(finding);
	g_autofree char *message = g_strconcat(what, " ", when, NULL);

	json_t *object = json_object();
	json_object_set_new(object, "kind", json_string(watch_kind_key(finding->kind)));
	json_object_set_new(object, "package", json_of_text(finding->package));
	json_object_set_new(object, "window_name", json_of_text(key->window_name));
	json_object_set_new(object, "scenario", json_of_text(key->labels.values[LABEL_SCENARIO]));
	json_object_set_new(object, "devices", devices);
	for (size_t i = 0; i < G_N_ELEMENTS(of_largest); i++)
		json_object_set(object, of_largest[i],
				json_object_get(json_array_get(changes, 0), of_largest[i]) ?: json_null());
	json_object_set_new(object, "run", json_of_run_name(finding->run));
	json_object_set_new(object, "run_notes", json_of_notes(finding->run->notes));
	json_object_set_new(object, "previous_run", json_of_run_name(finding->previous_run));
	json_object_set_new(object, "previous_run_notes", json_of_notes(finding->previous_run->notes));
	json_object_set_new(object, "fixed_run", json_of_run_name(finding->undone_run));
	json_object_set_new(object, "message", json_of_text(message));
	json_object_set_new(object, "changes", changes);
	return object;
}

static json_t *json_of_findings(const struct watch *watch)
{
	json_t *findings = json_array();
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings)
		json_array_append_new(findings, json_of_finding(watch, finding));
	return findings;
}

static void add_series(json_t *object, const struct history_series *series)
{
	const struct history_point *points = (void *)series->points->data;
	json_add_quantity(object, &series->quantity);
	json_add_change_unit(object, &series->quantity, series->quantity.test_scale.transform);
	json_t *steps = json_add_array(object, "steps");
	FOR_EACH(const struct step, step, series->steps) {
		json_t *entry = json_add_object(steps);
		json_object_set_new(entry, "run", json_of_text(points[step->index].run->name));
		json_object_set_new(entry, "previous_run", json_of_text(points[step->index - 1].run->name));
		json_object_set_new(entry, "verdict",
				    json_string(finding_key(step->is_worse ? FINDING_REGRESSED : FINDING_IMPROVED)));
		json_object_set_new(entry, "before", json_of_real(step->before.typical));
		json_object_set_new(entry, "after", json_of_real(step->after.typical));
		struct step_bounds bounds = step_bounds_of(series, step);
		json_object_set_new(entry, "before_is_lower_bound", json_boolean(bounds.is_before_open));
		json_object_set_new(entry, "after_is_lower_bound", json_boolean(bounds.is_after_open));
		json_object_set_new(entry, "change", json_of_real(step->change));
		json_object_set_new(entry, "adjusted_p", json_of_real(step->adjusted_p));
	}
	json_t *runs = json_add_array(object, "runs");
	for (const struct history_point *point = points; point < points + series->points->len; point++) {
		json_t *entry = json_add_object(runs);
		json_object_set_new(entry, "run", json_of_text(point->run->name));
		json_object_set_new(entry, "time_unix_ms", json_of_integer(point->run->time_unix_ms));
		json_object_set_new(entry, "notes", json_of_notes(point->run->notes));
		json_object_set_new(entry, "value", json_of_real(point->datum.value));
		json_object_set_new(entry, "is_lower_bound", json_boolean(point->datum.is_lower_bound));
		json_object_set_new(entry, "frames", json_integer((json_int_t)point->datum.frames));
	}
}

json_t *json_of_trend(const struct watch *watch)
{
	const struct history *history = watch->history;
	json_t *document = json_document();
	json_object_set_new(document, "findings", json_of_findings(watch));
	json_add_remarks(document, &history->remarks);
	json_t *trends = json_add_array(document, "trends");
	FOR_EACH_POINTER(const struct history_subject, subject, history->subjects) {
		for (guint i = 0; i < subject->series->len; i++) {
			json_t *object = json_of_subject(&subject->app->key);
			json_array_append_new(trends, object);
			json_object_set_new(object, "percentiles_from", json_string(precision_key(subject->precision)));
			json_add_remarks(object, &subject->remarks);
			add_series(object, &g_array_index(subject->series, struct history_series, i));
		}
	}
	return document;
}
