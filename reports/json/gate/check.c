#include "reports/json/gate/check.h"

#include "reports/json/gate/parts.h"
#include "reports/wording/gate.h"

json_t *json_of_check(const struct budget_check *check)
{
	json_t *document = json_document();
	json_object_set_new(document, "budget", json_of_text(check->budget->path));
	json_add_outcome(document, check->outcome, &check->remarks);
	json_t *subjects = json_add_array(document, "subjects");
	FOR_EACH_POINTER(const struct checked_app, checked, check->apps) {
		json_t *subject = json_of_subject(&checked->app->key);
		json_array_append_new(subjects, subject);
		json_object_set_new(subject, "run", json_of_text(checked->app->key.labels.values[LABEL_RUN]));
		json_object_set_new(subject, "version_code", json_of_integer(checked->app->key.version_code));
		json_object_set_new(subject, "frames", json_integer(app_frames(checked->app)));
		json_add_outcome(subject, checked->outcome, &checked->remarks);
		json_t *limits = json_add_array(subject, "limits");
		for (guint i = 0; i < checked->results->len; i++) {
			const struct limit_result *result = &g_array_index(checked->results, struct limit_result, i);
			json_t *object = json_add_object(limits);
			json_add_quantity(object, &result->limit.quantity);
			json_object_set_new(object, "value", json_of_real(result->value));
			json_object_set_new(object, "exact_value", json_of_real(result->exact_value));
			json_object_set_new(object, "is_lower_bound", json_boolean(result->is_lower_bound));
			json_object_set_new(object, "limit", json_of_real(result->limit.value));
			json_object_set_new(object, "bound", json_string(result->limit.is_minimum ? "min" : "max"));
			json_object_set_new(
				object, "line",
				json_of_integer(result->limit.section ? result->limit.line_number : UNKNOWN));
			json_object_set_new(object, "outcome", json_string(gate_outcome_key(result->outcome)));
		}
	}
	return document;
}
