#include "reports/json/gate/comparison.h"

#include "reports/json/gate/parts.h"
#include "reports/json/writer.h"
#include "reports/wording/gate.h"

#include <math.h>

/* What a test on one device and one across devices both have. */
static void add_difference(json_t *object, const struct metric_test *test)
{
	const struct difference *difference = &test->difference;
	double one_bound = difference_change(difference, difference->low);
	double other_bound = difference_change(difference, difference->high);
	json_add_quantity(object, &test->quantity);
	for (enum role role = 0; role < ROLE_COUNT; role++)
		json_object_set_new(object, role_name(role), json_of_real(difference->samples[role].typical));
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		json_object_set_new(object, phrase_printf("%s_is_lower_bound", role_name(role)).text,
				    json_boolean(test->is_lower_bound[role]));
		json_object_set_new(object, phrase_printf("%s_is_upper_bound", role_name(role)).text,
				    json_boolean(test->is_upper_bound[role]));
	}
	json_object_set_new(object, "verdict", json_string(finding_key(difference->finding)));
	json_object_set_new(object, "gated", json_boolean(test->is_gated));
	json_object_set_new(object, "change", json_of_real(difference_change(difference, difference->distance)));
	json_object_set_new(object, "change_low", json_of_real(fmin(one_bound, other_bound)));
	json_object_set_new(object, "change_high", json_of_real(fmax(one_bound, other_bound)));
	json_object_set_new(object, "margin", json_of_real(difference_margins(difference, 1)));
	json_add_change_unit(object, &test->quantity, difference->test_scale.transform);
	json_object_set_new(object, "p",
			    json_of_real(finding_is_verdict(difference->finding) ? difference->p_worse : NAN));
	json_object_set_new(object, "adjusted_p", json_of_real(difference->adjusted_p_worse));
}

static json_t *json_of_set_aside(const struct metric_test *test)
{
	if (!test_has_set_aside(test))
		return json_null();
	json_t *object = json_object();
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		json_t *entries = json_add_array(object, role_name(role));
		for (guint i = 0; i < test->value_counts[role]; i++) {
			enum standing standing = test->values[role][i].standing;
			if (standing_is_set_aside(standing))
				json_array_append_new(entries,
						      json_pack("{sIss}", "index", (json_int_t)i, "reason",
								standing == STANDING_WARM_UP ? "warm-up" : "outlier"));
		}
	}
	json_object_set_new(object, "change_with_all", json_of_real(test->change_with_all));
	return object;
}

static json_t *json_of_test(const struct pair *pair, const struct metric_test *test)
{
	json_t *object = json_of_subject(pair_key(pair, BASELINE));
	const struct difference *difference = &test->difference;
	add_difference(object, test);
	json_object_set_new(object, "rests_on_all_devices", json_boolean(difference->rests_on_all_devices));
	json_object_set_new(object, "borrows_variance", json_boolean(difference->borrowed_degrees > 0));
	json_object_set_new(object, "slow_at_times", json_boolean(difference->is_slow_at_times));
	json_object_set_new(object, "set_aside", json_of_set_aside(test));
	json_object_set_new(object, "p_more_often",
			    json_of_real(finding_is_verdict(difference->finding) ? difference->p_more_often : NAN));
	json_object_set_new(object, "iterations_needed",
			    json_of_integer(difference->iterations_needed < G_MAXINT
						    ? (int64_t)difference->iterations_needed
						    : UNKNOWN));
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		json_t *values = json_add_array(object, phrase_printf("%s_values", role_name(role)).text);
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
		json_object_set_new(object, phrase_printf("%s_mean_ms", role_name(role)).text,
				    json_of_ms(stage->times[role].mean_ns));
		json_object_set_new(object, phrase_printf("%s_p90_ms", role_name(role)).text,
				    json_of_ms(stage->times[role].percentiles_ns[PERCENTILE_90]));
	}
	return object;
}

static void add_grown_slices(json_t *array, const struct grown_slices *grown)
{
	for (const struct slice_growth *slice = grown->slices; slice < grown->slices + grown->count; slice++) {
		json_t *object = json_add_object(array);
		json_object_set_new(object, "name", json_of_text(slice->name));
		json_object_set_new(object, "thread", json_string(frame_thread_names[slice->thread]));
		json_object_set_new(object, "is_before_frame", json_boolean(slice->is_before_frame));
		for (enum role role = 0; role < ROLE_COUNT; role++)
			json_object_set_new(object, phrase_printf("%s_ms", role_name(role)).text,
					    json_of_real(slice->self_ms[role]));
	}
}

static json_t *json_of_pair(const struct pair *pair, bool is_of_variant)
{
	json_t *object = json_of_subject(pair_key(pair, BASELINE));
	json_add_outcome(object, pair->outcome, &pair->remarks);
	json_object_set_new(object, "percentiles_from",
			    json_of_text(pair->tests->len ? precision_key(pair->precision) : NULL));
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct member *member = pair->members[role];
		json_object_set_new(object, phrase_printf("%s_iterations", role_name(role)).text,
				    json_of_integer(member ? pair->iteration_counts[role] : UNKNOWN));
		json_object_set_new(object, phrase_printf("%s_frames", role_name(role)).text,
				    json_of_integer(member ? member->frames : UNKNOWN));
	}
	json_object_set_new(object, "grown_stage", json_of_stage(&pair->stage));
	add_grown_slices(json_add_array(object, "grown_slices"), &pair->grown_slices);
	json_t *threads = json_add_array(object, "busier_threads");
	for (size_t i = 0; i < pair->busier_thread_count; i++) {
		json_t *thread = json_add_object(threads);
		json_object_set_new(thread, "name", json_of_text(pair->busier_threads[i].name));
		for (enum role role = 0; role < ROLE_COUNT; role++)
			json_object_set_new(thread, phrase_printf("%s_core_pct", role_name(role)).text,
					    json_of_real(pair->busier_threads[i].core_pct[role]));
	}
	const struct member *candidate = pair->members[CANDIDATE];
	if (is_of_variant)
		json_object_set_new(object, "candidate_scenario",
				    json_of_text(candidate ? candidate->key.labels.values[LABEL_SCENARIO] : NULL));
	return object;
}

static json_t *json_of_rerun(const struct pair *pair)
{
	json_t *object = json_of_subject(pair_key(pair, BASELINE));
	const struct metric_test *flagged = pair_flagged(pair);
	json_object_set_new(object, "reason",
			    json_string(flagged ? finding_key(flagged->difference.finding)
						: g_array_index(pair->remarks.obstacles, struct caution, 0).key));
	json_object_set_new(object, "iterations", json_integer(pair_rerun_iterations(pair)));
	json_t *metrics = json_add_array(object, "metrics");
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test_is_flagged(test))
			json_array_append_new(metrics, json_of_text(test->quantity.key));
	return object;
}

static json_t *json_of_scenario_test(const struct scenario_test *across)
{
	json_t *object = json_of_subject(pair_key(across->pairs->pdata[0], BASELINE));
	json_object_del(object, label_name(LABEL_DEVICE));
	json_t *devices = json_add_array(object, "devices");
	FOR_EACH_POINTER(const struct pair, pair, across->pairs)
		json_array_append_new(devices, json_of_text(pair_key(pair, BASELINE)->labels.values[LABEL_DEVICE]));
	add_difference(object, &across->test);
	return object;
}

/* A subject is named by the baseline's labels, and a suffix gives a variant a scenario of another name. */
static void put_comparison(struct json_writer *writer, const struct comparison *comparison, bool is_of_variant)
{
	json_t *head = json_object();
	for (enum role role = 0; role < ROLE_COUNT; role++)
		json_object_set_new(head, role_name(role), json_of_text(comparison->sides[role]->name));
	json_add_outcome(head, comparison->outcome, &comparison->remarks);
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
	json_object_set_new(head, role_name(BASELINE), json_of_text(variants_baseline_name(variants)));
	json_add_outcome(head, variants_outcome(variants), &variants->remarks);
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
