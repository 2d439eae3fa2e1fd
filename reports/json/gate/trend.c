#include "reports/json/gate/trend.h"

#include "analyzer/results/history/steps.h"
#include "reports/json/gate/parts.h"
#include "reports/json/writer.h"
#include "reports/wording/gate.h"
#include "reports/wording/watch.h"

static json_t *json_of_run_name(const struct run *run)
{
	return json_of_text(run ? run->name : NULL);
}

static json_t *json_of_part(const struct finding_part *part)
{
	const struct history_series *series = part->watched->series;
	const struct app_key *key = &part->watched->subject->key;
	struct step_bounds bounds = shift_bounds_of(series, part->shift);
	json_t *object = json_object();
	json_object_set_new(object, "device", json_of_text(key->labels.values[LABEL_DEVICE]));
	json_object_set_new(object, "source", json_string(source_name(key->source)));
	json_add_quantity(object, &series->quantity);
	json_object_set_new(object, "run", json_of_run_name(point_at(series, part->shift->index)->run));
	json_object_set_new(object, "before", json_of_real(part->shift->before.typical));
	json_object_set_new(object, "after", json_of_real(part->shift->after.typical));
	json_object_set_new(object, "before_is_lower_bound", json_boolean(bounds.before_is_lower_bound));
	json_object_set_new(object, "after_is_lower_bound", json_boolean(bounds.after_is_lower_bound));
	json_object_set_new(object, "change", json_of_real(part->shift->change));
	json_add_change_unit(object, &series->quantity, series->quantity.test_scale.transform);
	return object;
}

static json_t *json_of_finding(const struct watch *watch, const struct watch_finding *finding)
{
	static const char *const of_largest[] = { "metric", "unit", "before", "after", "change", "change_unit" };
	const struct app_key *key = finding->row ? finding->row->key : &(struct app_key){ 0 };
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

static json_t *json_of_step(const struct history_series *series, const struct step *step)
{
	struct step_bounds bounds = step_bounds_of(series, step);
	return json_pack("{so so ss so so sb sb so so}", "run", json_of_run_name(point_at(series, step->index)->run),
			 "previous_run", json_of_run_name(point_at(series, step->index - 1)->run), "verdict",
			 finding_key(step->is_worse ? FINDING_REGRESSED : FINDING_IMPROVED), "before",
			 json_of_real(step->before.typical), "after", json_of_real(step->after.typical),
			 "before_is_lower_bound", bounds.before_is_lower_bound, "after_is_lower_bound",
			 bounds.after_is_lower_bound, "change", json_of_real(step->change), "adjusted_p",
			 json_of_real(step->adjusted_p));
}

/* `notes` holds those of each of the watch's runs. */
static json_t *json_of_point(const struct watch *watch, const struct history_point *point, const json_t *notes)
{
	return json_pack("{so so sO so sb sI}", "run", json_of_run_name(point->run), "time_unix_ms",
			 json_of_integer(point->run->time_unix_ms), "notes",
			 json_array_get(notes, run_position(watch, point->run)), "value",
			 json_of_real(point->datum.value), "is_lower_bound", point->datum.is_lower_bound, "frames",
			 (json_int_t)point->datum.frames);
}

static json_t *json_of_trend(const struct watch *watch, const struct watched_series *watched, const json_t *notes)
{
	const struct history_series *series = watched->series;
	json_t *kinds = json_array();
	for (enum watch_kind kind = 0; kind < WATCH_KIND_COUNT; kind++)
		if (watched->has_kind[kind])
			json_array_append_new(kinds, json_string(watch_kind_key(kind)));
	json_t *steps = json_array();
	FOR_EACH(const struct step, step, watched->steps)
		json_array_append_new(steps, json_of_step(series, step));
	json_t *runs = json_array();
	FOR_EACH(const struct history_point, point, series->points)
		json_array_append_new(runs, json_of_point(watch, point, notes));

	json_t *object = json_of_subject(&watched->subject->key);
	json_object_set_new(object, "percentiles_from", json_string(precision_key(watched->subject->precision)));
	json_add_remarks(object, &watched->subject->remarks);
	json_add_quantity(object, &series->quantity);
	json_add_change_unit(object, &series->quantity, series->quantity.test_scale.transform);
	json_object_set_new(object, "finding_kinds", kinds);
	json_object_set_new(object, "steps", steps);
	json_object_set_new(object, "runs", runs);
	return object;
}

void write_trend_json(FILE *out, const struct watch *watch)
{
	struct json_writer writer = json_begin_document(out);
	json_begin_array(&writer, "findings");
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings)
		json_put_element(&writer, json_of_finding(watch, finding));
	json_end_array(&writer);
	json_t *remarks = json_object();
	json_add_remarks(remarks, &watch->history->remarks);
	json_put_members(&writer, remarks);
	json_auto_t *notes = json_array();
	FOR_EACH(const struct run, run, watch->runs)
		json_array_append_new(notes, json_of_notes(run->notes));
	json_begin_array(&writer, "trends");
	FOR_EACH_POINTER(const struct history_subject, subject, watch->history->subjects)
		FOR_EACH(const struct history_series, series, subject->series)
			json_put_element(&writer, json_of_trend(watch, watched_series_of(watch, series), notes));
	json_end_array(&writer);
	json_end_object(&writer);
}
