#include "reports/html/history/data.h"

#include "analyzer/results/report/ranking.h"
#include "reports/html/name_list.h"
#include "reports/json/values.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"
#include "reports/wording/watch.h"

#include <math.h>

enum {
	VALUE_DIGITS = 7 /* more than are shown, and half the size of all of a double's */
};

static json_t *json_of_value(struct datum datum)
{
	double factor = pow(10, VALUE_DIGITS - 1 - floor(log10(fabs(datum.value))));
	json_t *number = json_of_real(isfinite(factor) ? round(datum.value * factor) / factor : datum.value);
	return datum.is_lower_bound ? json_pack("{so}", "at_least", number) : number;
}

/* Appends the item at that index, after nulls for what was skipped. */
static void place(json_t *array, size_t index, json_t *item)
{
	while (json_array_size(array) < index)
		json_array_append_new(array, json_null());
	json_array_append_new(array, item);
}

static json_t *line_new(const char *name, unsigned style, size_t first)
{
	return json_pack("{ss* si sI s[] s[] s[]}", "name", name, "style", style, "first", (json_int_t)first, "values",
			 "frames", "iterations");
}

static void line_add(json_t *line, size_t position, struct datum datum, json_t *iterations)
{
	size_t index = position - (size_t)json_integer_value(json_object_get(line, "first"));
	place(json_object_get(line, "values"), index, json_of_value(datum));
	place(json_object_get(line, "frames"), index, json_integer(llround(datum.frames)));
	if (iterations)
		place(json_object_get(line, "iterations"), index, iterations);
}

static json_t *metric_new(const struct quantity *quantity, double usual_value, json_t *lines)
{
	return json_pack("{so so so so so s[]}", "key", json_of_text(quantity->key), "title",
			 json_of_name(quantity->title), "unit", json_of_name(quantity->unit), "least_span",
			 json_of_real(least_span(quantity, usual_value)), "lines", lines, "steps");
}

static json_t *json_of_run_line(const struct history_content *content, const struct watched_series *watched)
{
	const struct history_series *series = watched->series;
	json_t *line = line_new(NULL, 0, run_position(content->watch, point_at(series, 0)->run));
	FOR_EACH(const struct history_point, point, series->points) {
		json_t *iterations = point->iteration_count ? json_array() : NULL;
		for (guint i = 0; i < point->iteration_count; i++)
			json_array_append_new(iterations, json_of_value(g_array_index(series->iterations, struct datum,
										      point->first_iteration + i)));
		line_add(line, run_position(content->watch, point->run), point->datum, iterations);
	}
	return line;
}

static json_int_t position_at(const struct watch *watch, const struct history_series *series, size_t index)
{
	return (json_int_t)run_position(watch, point_at(series, index)->run);
}

static json_t *json_of_level(const struct watch *watch, const struct history_series *series, struct run_range runs,
			     double value, bool is_open)
{
	return json_pack("{sI sI so so}", "first", position_at(watch, series, runs.first), "last",
			 position_at(watch, series, runs.end - 1), "value", json_of_real(value), "text",
			 json_of_name(bounded_phrase(&series->quantity, value, is_open).text));
}

static json_t *json_of_step(const struct watch *watch, const struct history_series *series, const struct shift *shift,
			    const char *title, const char *tone)
{
	struct step_bounds bounds = shift_bounds_of(series, shift);
	return json_pack(
		"{ss ss so sI sI so sb so so}", "title", title, "tone", tone, "change",
		json_of_name(shift_change(series, shift).text), "position", position_at(watch, series, shift->index),
		"previous", position_at(watch, series, shift->index - 1), "undone",
		shift->kind == SHIFT_FIXED ? json_integer(position_at(watch, series, shift->undone_index))
					   : json_null(),
		"is_gradual", shift->kind == SHIFT_CREEP, "before",
		json_of_level(watch, series, shift->before_runs, shift->before.typical, bounds.before_is_lower_bound),
		"after",
		json_of_level(watch, series, shift->after_runs, shift->after.typical, bounds.after_is_lower_bound));
}

static bool undoes_a_shift(const struct watched_series *watched, const struct step *step)
{
	FOR_EACH(const struct shift, shift, watched->shifts)
		if (shift->kind == SHIFT_FIXED && runs_are_nearby(step->index, shift->undone_index))
			return true;
	return false;
}

/* The findings say only what got worse. A step for the better explains a level too, so it is drawn beside them. */
static void add_steps(json_t *steps, const struct watch *watch, const struct watch_row *row,
		      const struct watched_series *watched)
{
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings) {
		if (finding->row != row)
			continue;
		FOR_EACH(const struct finding_part, part, finding->parts)
			if (part->watched == watched)
				json_array_append_new(steps, json_of_step(watch, watched->series, part->shift,
									  watch_kind_title(finding->kind),
									  kind_tone(finding->kind)));
	}
	FOR_EACH(const struct step, step, watched->steps) {
		if (step->is_worse || undoes_a_shift(watched, step))
			continue;
		struct shift shift = { SHIFT_OPEN,
				       step->index,
				       .before_runs = { step->index - step->before.count, step->index },
				       .after_runs = { step->index, step->index + step->after.count },
				       .before = step->before,
				       .after = step->after,
				       .change = step->change };
		json_array_append_new(steps, json_of_step(watch, watched->series, &shift, "BETTER", "good"));
	}
}

static json_t *json_of_run_metric(const struct history_content *content, const struct watch_row *row,
				  const struct watched_series *watched)
{
	const struct quantity *quantity = &watched->series->quantity;
	json_t *metric = metric_new(quantity, watched->level, json_pack("[o]", json_of_run_line(content, watched)));
	json_object_set_new(
		metric, "level",
		json_pack("{so so}", "value", json_of_real(watched->level), "text",
			  json_of_name(bounded_phrase(quantity, watched->level, watched->level_is_lower_bound).text)));
	add_steps(json_object_get(metric, "steps"), content->watch, row, watched);
	return metric;
}

static bool has_same_iterations(const struct history_subject *subject, const struct history_run *a,
				const struct history_run *b)
{
	void **names = subject->iteration_names->pdata;
	return a->iteration_count == b->iteration_count &&
	       (!a->iteration_count || memcmp(names + a->first_iteration, names + b->first_iteration,
					      a->iteration_count * sizeof *names) == 0);
}

static json_t *json_of_iteration_names(const struct history_content *content, const struct history_subject *subject)
{
	json_t *by_run = json_array();
	json_t *names = NULL;
	FOR_EACH(const struct history_run, run, subject->runs) {
		bool is_repeat = run_index && has_same_iterations(subject, run, run - 1);
		names = is_repeat ? json_incref(names) : json_array();
		for (guint i = 0; !is_repeat && i < run->iteration_count; i++)
			json_array_append_new(names,
					      json_of_name(subject->iteration_names->pdata[run->first_iteration + i]));
		place(by_run, run_position(content->watch, run->run), names);
	}
	return by_run;
}

static void add_texts(json_t *texts, const GArray *cautions)
{
	FOR_EACH(const struct caution, caution, cautions)
		json_array_append_new(texts, json_of_name(caution->text));
}

static json_t *subject_new(const char *by, const char *address, const char *name, const char *row, const char *basis)
{
	return json_pack("{ss ss so so so sn sn s[] s[] s[]}", "by", by, "address", address, "name", json_of_name(name),
			 "row", json_of_name(row), "basis", json_of_name(basis), "device", "source", "remarks",
			 "findings", "metrics");
}

static json_t *json_of_run_subject(const struct history_content *content, const struct watch_row *row,
				   const struct watch_cell *cell, const struct history_subject *subject)
{
	const char *source = source_name(subject->key.source);
	g_autofree char *address = runs_address(&subject->key);
	g_autofree char *name = subject_name(&subject->key);
	g_autofree char *row_name = watch_row_name(content->watch, row);
	g_autofree char *basis = g_strdup_printf("From %s, %s. A run's value is of all its frames together, or for a "
						 "measurement such as a start-up time, the median of its iterations.",
						 source, precision_phrase(subject->precision));
	json_t *object = subject_new("run", address, name, row_name, basis);
	json_object_set_new(object, "device", cell->device ? json_of_name(cell->device) : json_null());
	json_object_set_new(object, "source", json_string(source));
	json_object_set_new(object, "iteration_names", json_of_iteration_names(content, subject));
	add_texts(json_object_get(object, "remarks"), subject->remarks.obstacles);
	add_texts(json_object_get(object, "remarks"), subject->remarks.cautions);
	FOR_EACH_POINTER(const struct watch_finding, finding, content->watch->findings)
		if ((!finding->row || finding->row == row) && g_ptr_array_find(finding->devices, cell->device, NULL))
			json_array_append_new(json_object_get(object, "findings"), json_integer(finding_index));
	return object;
}

static void add_cell(json_t *subjects, const struct history_content *content, const struct watch_row *row,
		     const struct watch_cell *cell)
{
	const struct history_subject *subject = NULL;
	json_t *object = NULL;
	FOR_EACH_POINTER(const struct watched_series, watched, cell->series) {
		if (watched->subject != subject) {
			subject = watched->subject;
			json_array_append_new(subjects, object = json_of_run_subject(content, row, cell, subject));
		}
		json_array_append_new(json_object_get(object, "metrics"), json_of_run_metric(content, row, watched));
	}
}

/* Adds nothing if no day has the metric. */
static void add_day_metric(json_t *metrics, const struct daily_history *daily, const struct daily_app *app,
			   enum metric metric)
{
	json_auto_t *lines = json_array();
	double latest = 0;
	FOR_EACH(const struct daily_version, version, app->versions) {
		json_t *line = NULL;
		FOR_EACH(const struct daily_point, day, version->days) {
			struct datum datum = daily_datum(daily, day, metric);
			if (!isfinite(datum.value))
				continue;
			if (!line)
				json_array_append_new(lines, line = line_new(version_name(version).text,
									     version_style(app, version_index),
									     day->position));
			line_add(line, day->position, datum, NULL);
			latest = datum.value;
		}
	}
	struct quantity quantity = quantity_of_metric(metric);
	if (json_array_size(lines))
		json_array_append_new(metrics, metric_new(&quantity, latest, json_incref(lines)));
}

static void add_app(json_t *subjects, const struct daily_history *daily, const struct daily_app *app)
{
	static const enum metric shown[] = { METRIC_JANKY_PCT, METRIC_P50_MS + PERCENTILE_90,
					     METRIC_P50_MS + PERCENTILE_99, METRIC_FROZEN_FRAMES, METRIC_FRAMES };
	const struct app *entry = g_array_index(app->versions, struct daily_version, 0).app;
	g_autofree char *address = days_address(&entry->key);
	json_auto_t *object = subject_new("day", address, app_title(entry), app_title(entry),
					  "From graphicsstats, with all devices together and percentiles as a device "
					  "prints them. Days differ in how the app was used, too.");
	json_t *metrics = json_object_get(object, "metrics");
	for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
		add_day_metric(metrics, daily, app, shown[i]);
	FOR_EACH(const struct daily_version, version, app->versions) {
		FOR_EACH(const struct caution, caution, version->app->cautions) {
			g_autofree char *text = g_strdup_printf("In %s: %s", version_name(version).text, caution->text);
			json_array_append_new(json_object_get(object, "remarks"), json_of_name(text));
		}
	}
	if (json_array_size(metrics))
		json_array_append(subjects, object);
}

json_t *json_of_content(const struct history_content *content)
{
	const struct watch *watch = content->watch;
	json_t *runs = json_array();
	json_t *days = json_array();
	json_t *subjects = json_array();
	FOR_EACH(const struct run, run, watch->runs)
		json_array_append_new(runs, json_pack("{so ss so}", "name", json_of_name(run->name), "time",
						      phrase_time(run->time_unix_ms).text, "notes",
						      linked_notes(run, content->link)));
	FOR_EACH(const int64_t, day, content->daily->days)
		json_array_append_new(days, json_pack("{ss}", "name", phrase_day(*day).text));
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows)
		for (guint column = 0; column < watch->devices->len; column++)
			add_cell(subjects, content, row, &row->cells[column]);
	FOR_EACH(const struct daily_app, app, content->daily->apps)
		add_app(subjects, content->daily, app);
	return json_pack("{so so so si}", "runs", runs, "days", days, "subjects", subjects, "few_frames",
			 TINY_ENTRY_FRAMES);
}
