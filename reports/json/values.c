#include "reports/json/values.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"

#include <math.h>

#define JSON_SCHEMA 1

json_t *json_of_integer(int64_t value)
{
	return is_known(value) ? json_integer(value) : json_null();
}

json_t *json_of_real(double value)
{
	return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_of_ms(int64_t duration_ns)
{
	return is_known(duration_ns) ? json_real(ns_to_ms(duration_ns)) : json_null();
}

json_t *json_of_text(const char *text)
{
	g_autofree char *valid = text ? name_from_bytes(span_of(text)) : NULL;
	return valid ? json_string(valid) : json_null();
}

json_t *json_of_notes(const char *notes)
{
	return (notes ? json_loads(notes, 0, NULL) : NULL) ?: json_object();
}

json_t *json_document(void)
{
	return json_pack("{si}", "schema", JSON_SCHEMA);
}

void json_add_labels(json_t *object, const struct labels *labels)
{
	for (enum label label = 0; label < LABEL_COUNT; label++)
		json_object_set_new(object, label_name(label), json_of_text(labels->values[label]));
}

static json_t *json_of_histogram(const struct profile *profile, enum histogram_kind kind)
{
	const struct histogram *histogram = &profile->histograms[kind];
	const struct bucket_scale *scale = &bucket_scales[kind];
	if (!histogram->known)
		return json_null();
	json_t *object = json_object();
	for (int bucket = 0; bucket < scale->count; bucket++)
		if (histogram->frames[bucket])
			json_object_set_new(object, phrase_printf("%d", scale->label_ms(bucket)).text,
					    json_integer(histogram->frames[bucket]));
	return object;
}

void json_add_profile(json_t *object, const struct profile *profile, const int64_t percentiles_ms[PERCENTILE_COUNT])
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		json_object_set_new(object, counter_infos[i].key, json_of_integer(profile->counters[i]));
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		json_object_set_new(object, percentile_infos[i].key, json_of_integer(percentiles_ms[i]));
	json_object_set_new(object, "histogram", json_of_histogram(profile, profile_histogram_kind(profile)));
	json_object_set_new(object, "gpu_histogram", json_of_histogram(profile, HISTOGRAM_GPU));
}

/* A failed write shows in the stream's error flag, which the caller checks once. */
void json_write(FILE *out, const json_t *document)
{
	json_dumpf(document, out, JSON_INDENT(JSON_INDENT_WIDTH) | JSON_DIGITS);
	fputc('\n', out);
}

void json_write_compact(FILE *out, const json_t *value)
{
	json_dumpf(value, out, JSON_DIGITS);
}
