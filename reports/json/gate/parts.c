#include "reports/json/gate/parts.h"

#include "reports/json/app.h"
#include "reports/wording/gate.h"

json_t *json_add_array(json_t *object, const char *key)
{
	json_t *array = json_array();
	json_object_set_new(object, key, array);
	return array;
}

json_t *json_add_object(json_t *array)
{
	json_t *object = json_object();
	json_array_append_new(array, object);
	return object;
}

json_t *json_of_place(const struct labels *place)
{
	static const enum label labels[] = { LABEL_DEVICE, LABEL_SCENARIO, LABEL_PACKAGE };
	json_t *object = json_object();
	for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
		json_object_set_new(object, label_name(labels[i]), json_of_text(place->values[labels[i]]));
	return object;
}

json_t *json_of_subject(const struct app_key *key)
{
	json_t *object = json_of_place(&key->labels);
	json_object_set_new(object, "window_name", json_of_text(key->window_name));
	json_object_set_new(object, "source", json_string(source_name(key->source)));
	return object;
}

void json_add_remarks(json_t *object, const struct remarks *remarks)
{
	json_object_set_new(object, "obstacles", json_of_cautions(remarks->obstacles));
	json_object_set_new(object, "cautions", json_of_cautions(remarks->cautions));
}

void json_add_outcome(json_t *object, enum gate_outcome outcome, const struct remarks *remarks)
{
	json_object_set_new(object, "outcome", json_string(gate_outcome_key(outcome)));
	json_add_remarks(object, remarks);
}

void json_add_quantity(json_t *object, const struct quantity *quantity)
{
	json_object_set_new(object, "metric", json_of_text(quantity->key));
	json_object_set_new(object, "unit", json_of_text(*quantity->unit ? quantity->unit : NULL));
}

void json_add_change_unit(json_t *object, const struct quantity *quantity, enum transform transform)
{
	struct phrase unit = change_unit(quantity, transform);
	json_object_set_new(object, "change_unit", json_of_text(*unit.text ? g_strchug(unit.text) : NULL));
}
