#include "reports/json/gate/calibration.h"

#include "reports/json/gate/parts.h"
#include "reports/wording/gate.h"

static void add_drifts(json_t *owner, const GArray *drifts)
{
	json_t *metrics = json_add_array(owner, "metrics");
	FOR_EACH(const struct metric_drift, metric, drifts) {
		json_t *object = json_add_object(metrics);
		json_add_quantity(object, &metric->quantity);
		json_object_set_new(object, "largest_change", json_of_real(metric->largest_change));
		json_object_set_new(object, "drift", json_of_real(metric->drift));
		json_object_set_new(object, "margin", json_of_real(metric->margin));
		json_object_set_new(object, "suggested_margin", json_of_real(metric->suggested_margin));
		json_add_change_unit(object, &metric->quantity, metric->quantity.test_scale.transform);
	}
}

json_t *json_of_calibration(const struct calibration *calibration)
{
	json_t *document = json_document();
	json_object_set_new(document, "runs", json_integer((json_int_t)calibration->runs));
	json_object_set_new(document, "pairings", json_integer((json_int_t)calibration->pairings));
	json_object_set_new(document, "failures", json_integer((json_int_t)calibration->failures));
	json_object_set_new(document, "failures_with_suggestions",
			    json_integer((json_int_t)calibration->failures_with_suggestions));
	json_add_remarks(document, &calibration->remarks);
	json_t *margins = json_add_array(document, "margins");
	for (guint i = 0; i < calibration->margins->len; i++) {
		g_autofree char *argument =
			margin_argument(&g_array_index(calibration->margins, struct margin_rule, i));
		json_array_append_new(margins, json_of_text(argument));
	}
	add_drifts(document, calibration->metrics);
	json_object_set_new(document, "failures_with_own_margins",
			    json_integer((json_int_t)calibration->failures_with_own_margins));
	json_t *subjects = json_add_array(document, "subjects");
	FOR_EACH_POINTER(const struct calibrated_subject, subject, calibration->subjects) {
		json_t *object = json_of_place(&subject->key.labels);
		add_drifts(object, subject->metrics);
		json_array_append_new(subjects, object);
	}
	return document;
}
