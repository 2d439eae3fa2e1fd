#include "reports/json/diagnosis.h"

static json_t *json_of_figure(const struct finding_figure *figure)
{
	if (figure->text)
		return json_of_text(figure->text);
	return figure->is_duration ? json_of_ms(figure->value) : json_of_integer(figure->value);
}

static json_t *json_of_finding(const struct frame_finding *finding)
{
	json_t *evidence = json_object();
	for (size_t i = 0; i < finding->figure_count; i++)
		json_object_set_new(evidence, finding->figures[i].key, json_of_figure(&finding->figures[i]));
	g_autofree char *sentence = finding_sentence(finding);
	return json_pack("{sssossso}", "key", finding->key, "message", json_of_text(sentence), "next_step",
			 finding->next_step, "evidence", evidence);
}

json_t *json_of_diagnosis(const struct diagnosis *diagnosis)
{
	json_t *array = json_array();
	for (size_t i = 0; i < diagnosis->count; i++)
		json_array_append_new(array, json_of_finding(&diagnosis->findings[i]));
	return array;
}
