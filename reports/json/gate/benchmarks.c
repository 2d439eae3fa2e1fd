#include "reports/json/gate/benchmarks.h"

#include "reports/json/gate/parts.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"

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
		g_autofree char *whose = subject_name(&subject->key);
		g_autofree char *outages = outages_text(history, subject);
		FOR_EACH(const struct history_series, series, subject->series) {
			if (series->quantity.test_scale.is_higher_better)
				continue;
			g_autofree char *name = g_strdup_printf("%s: %s %s", whose, source_name(subject->key.source),
								series->quantity.key);
			json_t *object = json_add_object(array);
			json_object_set_new(object, "name", json_of_text(name));
			json_object_set_new(object, "unit",
					    json_of_text(*series->quantity.unit ? series->quantity.unit : "count"));
			json_object_set_new(object, "value",
					    json_of_real(g_array_index(series->points, struct history_point,
								       series->points->len - 1)
								 .datum.value));
			if (*outages)
				json_object_set_new(object, "extra", json_of_text(outages));
		}
	}
	if (!json_array_size(array))
		g_clear_pointer(&array, json_decref);
	return array;
}
