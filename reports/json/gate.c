#include "reports/json/gate.h"

#include "analyzer/base/array.h"
#include "analyzer/results/history/steps.h"
#include "reports/json/writer.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"

#include <math.h>

static void set(json_t *object, const char *key, json_t *value)
{
	json_object_set_new(object, key, value);
}

static json_t *add_array(json_t *object, const char *key)
{
	json_t *array = json_array();
	set(object, key, array);
	return array;
}

/* Returns the element, which the array takes over. */
static json_t *append(json_t *array, json_t *element)
{
	json_array_append_new(array, element);
	return element;
}

static json_t *add_object(json_t *array)
{
	return append(array, json_object());
}

static json_t *json_of_place(const struct labels *place)
{
	static const enum label labels[] = { LABEL_DEVICE, LABEL_SCENARIO, LABEL_PACKAGE };
	json_t *object = json_object();
	for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
		set(object, label_name(labels[i]), json_of_text(place->values[labels[i]]));
	return object;
}

static json_t *json_of_subject(const struct app_key *key)
{
	json_t *object = json_of_place(&key->labels);
	set(object, "window_name", json_of_text(key->window_name));
	set(object, "source", json_string(source_name(key->source)));
	return object;
}

static void add_sentences(json_t *array, const GArray *list)
{
	for (guint i = 0; i < list->len; i++) {
		json_t *object = add_object(array);
		set(object, "key", json_string(g_array_index(list, struct caution, i).key));
		set(object, "message", json_of_text(g_array_index(list, struct caution, i).text));
	}
}

void add_remarks(json_t *object, const struct remarks *remarks)
{
	add_sentences(add_array(object, "obstacles"), remarks->obstacles);
	add_sentences(add_array(object, "cautions"), remarks->cautions);
}

static void add_outcome(json_t *object, enum gate_outcome outcome, const struct remarks *remarks)
{
	set(object, "outcome", json_string(gate_outcome_key(outcome)));
	add_remarks(object, remarks);
}

void add_quantity(json_t *object, const struct quantity *quantity)
{
	set(object, "metric", json_of_text(quantity->key));
	set(object, "unit", json_of_text(*quantity->unit ? quantity->unit : NULL));
}

void add_change_unit(json_t *object, const struct quantity *quantity, enum transform transform)
{
	struct phrase unit = change_unit(quantity, transform);
	set(object, "change_unit", json_of_text(*unit.text ? g_strchug(unit.text) : NULL));
}

/* What a test on one device and one across devices both have. */
static void add_difference(json_t *object, const struct metric_test *test)
{
	const struct difference *difference = &test->difference;
	double one_bound = difference_change(difference, difference->low);
	double other_bound = difference_change(difference, difference->high);
	add_quantity(object, &test->quantity);
	for (enum role role = 0; role < ROLE_COUNT; role++)
		set(object, role_name(role), json_of_real(difference->samples[role].typical));
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		set(object, phrase_printf("%s_is_lower_bound", role_name(role)).text,
		    json_boolean(test->is_lower_bound[role]));
		set(object, phrase_printf("%s_is_upper_bound", role_name(role)).text,
		    json_boolean(test->is_upper_bound[role]));
	}
	set(object, "verdict", json_string(finding_key(difference->finding)));
	set(object, "gated", json_boolean(test->is_gated));
	set(object, "change", json_of_real(difference_change(difference, difference->distance)));
	set(object, "change_low", json_of_real(fmin(one_bound, other_bound)));
	set(object, "change_high", json_of_real(fmax(one_bound, other_bound)));
	set(object, "margin", json_of_real(difference_margins(difference, 1)));
	add_change_unit(object, &test->quantity, difference->test_scale.transform);
	set(object, "p", json_of_real(finding_is_verdict(difference->finding) ? difference->p_worse : NAN));
	set(object, "adjusted_p", json_of_real(difference->adjusted_p_worse));
}

static json_t *json_of_set_aside(const struct metric_test *test)
{
	if (!test_has_set_aside(test))
		return json_null();
	json_t *object = json_object();
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		json_t *entries = add_array(object, role_name(role));
		for (guint i = 0; i < test->value_counts[role]; i++) {
			enum standing standing = test->values[role][i].standing;
			if (standing_is_set_aside(standing))
				json_array_append_new(entries,
						      json_pack("{sIss}", "index", (json_int_t)i, "reason",
								standing == STANDING_WARM_UP ? "warm-up" : "outlier"));
		}
	}
	set(object, "change_with_all", json_of_real(test->change_with_all));
	return object;
}

static json_t *json_of_test(const struct pair *pair, const struct metric_test *test)
{
	json_t *object = json_of_subject(pair_key(pair, BASELINE));
	const struct difference *difference = &test->difference;
	add_difference(object, test);
	set(object, "rests_on_all_devices", json_boolean(difference->rests_on_all_devices));
	set(object, "borrows_variance", json_boolean(difference->borrowed_degrees > 0));
	set(object, "slow_at_times", json_boolean(difference->is_slow_at_times));
	set(object, "set_aside", json_of_set_aside(test));
	set(object, "p_more_often",
	    json_of_real(finding_is_verdict(difference->finding) ? difference->p_more_often : NAN));
	set(object, "iterations_needed",
	    json_of_integer(difference->iterations_needed < G_MAXINT ? (int64_t)difference->iterations_needed
								     : UNKNOWN));
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		json_t *values = add_array(object, phrase_printf("%s_values", role_name(role)).text);
		for (guint i = 0; i < test->value_counts[role]; i++)
			json_array_append_new(values, json_of_real(test->values[role][i].value));
	}
	return object;
}

static json_t *json_of_stage(const struct stage_growth *stage)
{
	if (!stage->name)
		return json_null();
	json_t *object = json_pack("{ss}", "name", stage->name);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		set(object, phrase_printf("%s_mean_ms", role_name(role)).text, json_of_ms(stage->times[role].mean_ns));
		set(object, phrase_printf("%s_p90_ms", role_name(role)).text,
		    json_of_ms(stage->times[role].percentiles_ns[PERCENTILE_90]));
	}
	return object;
}

static void add_grown_slices(json_t *array, const struct grown_slices *grown)
{
	for (const struct slice_growth *slice = grown->slices; slice < grown->slices + grown->count; slice++) {
		json_t *object = add_object(array);
		set(object, "name", json_of_text(slice->name));
		set(object, "thread", json_string(frame_thread_names[slice->thread]));
		set(object, "is_before_frame", json_boolean(slice->is_before_frame));
		for (enum role role = 0; role < ROLE_COUNT; role++)
			set(object, phrase_printf("%s_ms", role_name(role)).text, json_of_real(slice->self_ms[role]));
	}
}

static json_t *json_of_pair(const struct pair *pair, bool is_of_variant)
{
	json_t *object = json_of_subject(pair_key(pair, BASELINE));
	add_outcome(object, pair->outcome, &pair->remarks);
	set(object, "percentiles_from", json_of_text(pair->tests->len ? precision_key(pair->precision) : NULL));
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct member *member = pair->members[role];
		set(object, phrase_printf("%s_iterations", role_name(role)).text,
		    json_of_integer(member ? pair->iteration_counts[role] : UNKNOWN));
		set(object, phrase_printf("%s_frames", role_name(role)).text,
		    json_of_integer(member ? member->frames : UNKNOWN));
	}
	set(object, "grown_stage", json_of_stage(&pair->stage));
	add_grown_slices(add_array(object, "grown_slices"), &pair->grown_slices);
	json_t *threads = add_array(object, "busier_threads");
	for (size_t i = 0; i < pair->busier_thread_count; i++) {
		json_t *thread = add_object(threads);
		set(thread, "name", json_of_text(pair->busier_threads[i].name));
		for (enum role role = 0; role < ROLE_COUNT; role++)
			set(thread, phrase_printf("%s_core_pct", role_name(role)).text,
			    json_of_real(pair->busier_threads[i].core_pct[role]));
	}
	const struct member *candidate = pair->members[CANDIDATE];
	if (is_of_variant)
		set(object, "candidate_scenario",
		    json_of_text(candidate ? candidate->key.labels.values[LABEL_SCENARIO] : NULL));
	return object;
}

static json_t *json_of_rerun(const struct pair *pair)
{
	json_t *object = json_of_subject(pair_key(pair, BASELINE));
	const struct metric_test *flagged = pair_flagged(pair);
	set(object, "reason",
	    json_string(flagged ? finding_key(flagged->difference.finding)
				: g_array_index(pair->remarks.obstacles, struct caution, 0).key));
	set(object, "iterations", json_integer(pair_rerun_iterations(pair)));
	json_t *metrics = add_array(object, "metrics");
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test_is_flagged(test))
			append(metrics, json_of_text(test->quantity.key));
	return object;
}

static json_t *json_of_scenario_test(const struct scenario_test *across)
{
	json_t *object = json_of_subject(pair_key(across->pairs->pdata[0], BASELINE));
	json_object_del(object, label_name(LABEL_DEVICE));
	json_t *devices = add_array(object, "devices");
	FOR_EACH_POINTER(const struct pair, pair, across->pairs)
		append(devices, json_of_text(pair_key(pair, BASELINE)->labels.values[LABEL_DEVICE]));
	add_difference(object, &across->test);
	return object;
}

/* A subject is named by the baseline's labels, and a suffix gives a variant a scenario of another name. */
static void put_comparison(struct json_writer *writer, const struct comparison *comparison, bool is_of_variant)
{
	json_t *head = json_object();
	for (enum role role = 0; role < ROLE_COUNT; role++)
		set(head, role_name(role), json_of_text(comparison->sides[role]->name));
	add_outcome(head, comparison->outcome, &comparison->remarks);
	json_put_members(writer, head);

	json_begin_array(writer, "rerun");
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs)
		if (pair_rerun_iterations(pair))
			json_put_element(writer, json_of_rerun(pair));
	json_end_array(writer);

	json_begin_array(writer, "subjects");
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs)
		json_put_element(writer, json_of_pair(pair, is_of_variant));
	json_end_array(writer);

	json_begin_array(writer, "comparisons");
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs)
		FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
			json_put_element(writer, json_of_test(pair, test));
	json_end_array(writer);

	json_begin_array(writer, "across_devices");
	FOR_EACH_POINTER(const struct scenario_test, across, comparison->scenario_tests)
		json_put_element(writer, json_of_scenario_test(across));
	json_end_array(writer);
}

void write_comparison_json(FILE *out, const struct comparison *comparison)
{
	struct json_writer writer = json_begin_document(out);
	put_comparison(&writer, comparison, false);
	json_end_object(&writer);
}

void write_variants_json(FILE *out, const struct variants *variants)
{
	struct json_writer writer = json_begin_document(out);
	json_t *head = json_object();
	set(head, role_name(BASELINE), json_of_text(variants_baseline_name(variants)));
	add_outcome(head, variants_outcome(variants), &variants->remarks);
	json_put_members(&writer, head);
	json_begin_array(&writer, "variants");
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons) {
		json_begin_object(&writer);
		put_comparison(&writer, comparison, true);
		json_end_object(&writer);
	}
	json_end_array(&writer);
	json_end_object(&writer);
}

static void add_drifts(json_t *owner, const GArray *drifts)
{
	json_t *metrics = add_array(owner, "metrics");
	FOR_EACH(const struct metric_drift, metric, drifts) {
		json_t *object = add_object(metrics);
		add_quantity(object, &metric->quantity);
		set(object, "largest_change", json_of_real(metric->largest_change));
		set(object, "drift", json_of_real(metric->drift));
		set(object, "margin", json_of_real(metric->margin));
		set(object, "suggested_margin", json_of_real(metric->suggested_margin));
		add_change_unit(object, &metric->quantity, metric->quantity.test_scale.transform);
	}
}

json_t *json_of_calibration(const struct calibration *calibration)
{
	json_t *document = json_document();
	set(document, "runs", json_integer((json_int_t)calibration->runs));
	set(document, "pairings", json_integer((json_int_t)calibration->pairings));
	set(document, "failures", json_integer((json_int_t)calibration->failures));
	set(document, "failures_with_suggestions", json_integer((json_int_t)calibration->failures_with_suggestions));
	add_remarks(document, &calibration->remarks);
	json_t *margins = add_array(document, "margins");
	for (guint i = 0; i < calibration->margins->len; i++) {
		g_autofree char *argument =
			margin_argument(&g_array_index(calibration->margins, struct margin_rule, i));
		json_array_append_new(margins, json_of_text(argument));
	}
	add_drifts(document, calibration->metrics);
	set(document, "failures_with_own_margins", json_integer((json_int_t)calibration->failures_with_own_margins));
	json_t *subjects = add_array(document, "subjects");
	FOR_EACH_POINTER(const struct calibrated_subject, subject, calibration->subjects)
		add_drifts(append(subjects, json_of_place(&subject->key.labels)), subject->metrics);
	return document;
}

json_t *json_of_check(const struct budget_check *check)
{
	json_t *document = json_document();
	set(document, "budget", json_of_text(check->budget->path));
	add_outcome(document, check->outcome, &check->remarks);
	json_t *subjects = add_array(document, "subjects");
	FOR_EACH_POINTER(const struct checked_app, checked, check->apps) {
		json_t *subject = append(subjects, json_of_subject(&checked->app->key));
		set(subject, "run", json_of_text(checked->app->key.labels.values[LABEL_RUN]));
		set(subject, "version_code", json_of_integer(checked->app->key.version_code));
		set(subject, "frames", json_integer(app_frames(checked->app)));
		add_outcome(subject, checked->outcome, &checked->remarks);
		json_t *limits = add_array(subject, "limits");
		for (guint i = 0; i < checked->results->len; i++) {
			const struct limit_result *result = &g_array_index(checked->results, struct limit_result, i);
			json_t *object = add_object(limits);
			add_quantity(object, &result->limit.quantity);
			set(object, "value", json_of_real(result->value));
			set(object, "exact_value", json_of_real(result->exact_value));
			set(object, "is_lower_bound", json_boolean(result->is_lower_bound));
			set(object, "limit", json_of_real(result->limit.value));
			set(object, "bound", json_string(result->limit.is_minimum ? "min" : "max"));
			set(object, "line",
			    json_of_integer(result->limit.section ? result->limit.line_number : UNKNOWN));
			set(object, "outcome", json_string(gate_outcome_key(result->outcome)));
		}
	}
	return document;
}

static void add_series(json_t *object, const struct history_series *series)
{
	const struct history_point *points = (void *)series->points->data;
	add_quantity(object, &series->quantity);
	add_change_unit(object, &series->quantity, series->quantity.test_scale.transform);
	json_t *steps = add_array(object, "steps");
	FOR_EACH(const struct step, step, series->steps) {
		json_t *entry = add_object(steps);
		set(entry, "run", json_of_text(points[step->index].run->name));
		set(entry, "previous_run", json_of_text(points[step->index - 1].run->name));
		set(entry, "verdict", json_string(finding_key(step->is_worse ? FINDING_REGRESSED : FINDING_IMPROVED)));
		set(entry, "before", json_of_real(step->before.typical));
		set(entry, "after", json_of_real(step->after.typical));
		struct step_bounds bounds = step_bounds_of(series, step);
		set(entry, "before_is_lower_bound", json_boolean(bounds.is_before_open));
		set(entry, "after_is_lower_bound", json_boolean(bounds.is_after_open));
		set(entry, "change", json_of_real(step->change));
		set(entry, "adjusted_p", json_of_real(step->adjusted_p));
	}
	json_t *runs = add_array(object, "runs");
	for (const struct history_point *point = points; point < points + series->points->len; point++) {
		json_t *entry = add_object(runs);
		set(entry, "run", json_of_text(point->run->name));
		set(entry, "time_unix_ms", json_of_integer(point->run->time_unix_ms));
		set(entry, "notes", json_of_notes(point->run->notes));
		set(entry, "value", json_of_real(point->datum.value));
		set(entry, "is_lower_bound", json_boolean(point->datum.is_lower_bound));
		set(entry, "frames", json_integer((json_int_t)point->datum.frames));
	}
}

json_t *json_of_history(const struct history *history, json_t *findings)
{
	json_t *document = json_document();
	set(document, "findings", findings);
	add_remarks(document, &history->remarks);
	json_t *trends = add_array(document, "trends");
	FOR_EACH_POINTER(const struct history_subject, subject, history->subjects) {
		for (guint i = 0; i < subject->series->len; i++) {
			json_t *object = append(trends, json_of_subject(&subject->app->key));
			set(object, "percentiles_from", json_string(precision_key(subject->precision)));
			add_remarks(object, &subject->remarks);
			add_series(object, &g_array_index(subject->series, struct history_series, i));
		}
	}
	return document;
}

/* A scenario without figures has no element of its own, so its outages are listed with the first subject. */
static char *outages_text(const struct history *history, const struct history_subject *subject)
{
	g_autoptr(GPtrArray) texts = g_ptr_array_new();
	const GArray *lists[] = { subject->remarks.obstacles,
				  subject == history->subjects->pdata[0] ? history->remarks.obstacles : NULL };
	for (size_t list = 0; list < G_N_ELEMENTS(lists); list++)
		for (guint i = 0; lists[list] && i < lists[list]->len; i++)
			g_ptr_array_add(texts, g_array_index(lists[list], struct caution, i).text);
	return join_texts("\n", texts);
}

json_t *json_of_benchmarks(const struct history *history)
{
	json_t *array = json_array();
	for (guint s = 0; history && s < history->subjects->len; s++) {
		const struct history_subject *subject = history->subjects->pdata[s];
		g_autofree char *whose = subject_name(&subject->app->key);
		g_autofree char *outages = outages_text(history, subject);
		FOR_EACH(const struct history_series, series, subject->series) {
			if (series->quantity.test_scale.is_higher_better)
				continue;
			g_autofree char *name = g_strdup_printf(
				"%s: %s %s", whose, source_name(subject->app->key.source), series->quantity.key);
			json_t *object = add_object(array);
			set(object, "name", json_of_text(name));
			set(object, "unit", json_of_text(*series->quantity.unit ? series->quantity.unit : "count"));
			set(object, "value",
			    json_of_real(g_array_index(series->points, struct history_point, series->points->len - 1)
						 .datum.value));
			if (*outages)
				set(object, "extra", json_of_text(outages));
		}
	}
	if (!json_array_size(array))
		g_clear_pointer(&array, json_decref);
	return array;
}
