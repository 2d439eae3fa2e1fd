#include "reports/json/variants.h"

#include "reports/json/gate.h"

/* A subject is named by the baseline's labels, and a suffix gives the variant a scenario of another name. */
static json_t *json_of_variant(const struct comparison *comparison)
{
	json_t *object = json_of_comparison(comparison);
	json_object_del(object, "schema");
	for (guint i = 0; i < comparison->pairs->len; i++) {
		const struct pair *pair = comparison->pairs->pdata[i];
		const char *scenario =
			pair->members[CANDIDATE] ? pair_app(pair, CANDIDATE)->key.labels.values[LABEL_SCENARIO] : NULL;
		json_object_set_new(json_array_get(json_object_get(object, "subjects"), i), "candidate_scenario",
				    json_of_text(scenario));
	}
	return object;
}

json_t *json_of_variants(const struct variants *variants)
{
	json_t *document = json_document();
	json_object_set_new(document, "baseline", json_of_text(variants_baseline_name(variants)));
	json_object_set_new(document, "outcome", json_string(gate_outcome_key(variants_outcome(variants))));
	add_remarks(document, &variants->remarks);
	json_t *list = json_array();
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		json_array_append_new(list, json_of_variant(comparison));
	json_object_set_new(document, "variants", list);
	return document;
}
