#include "analyzer/store/histogram_json.h"

#include "analyzer/store/json_number.h"

static void append_bucket(GString *json, int label_ms, int64_t frames)
{
	char text[2 * INTEGER_ROOM_BYTES + sizeof ",\"\":"];
	char *end = text + sizeof text;
	char *first = put_integer_before(end, frames);
	*--first = ':';
	*--first = '"';
	first = put_integer_before(first, label_ms);
	*--first = '"';
	if (json->len > 1)
		*--first = ',';
	g_string_append_len(json, first, end - first);
}

char *histogram_to_json(const struct histogram *histogram, enum histogram_kind kind)
{
	if (!histogram->known)
		return NULL;
	const struct bucket_scale *scale = &bucket_scales[kind];
	GString *json = g_string_sized_new(512);
	g_string_append_c(json, '{');
	for (int bucket = 0; bucket < scale->count; bucket++) {
		if (histogram->frames[bucket] > 0)
			append_bucket(json, scale->label_ms(bucket), histogram->frames[bucket]);
	}
	return g_string_free(g_string_append_c(json, '}'), false);
}

void histogram_from_json(struct span json, enum histogram_kind kind, struct histogram *histogram)
{
	histogram->known = span_take_prefix(&json, "{");
	int64_t label_ms;
	int64_t frames;
	while (span_take_prefix(&json, "\"") && span_take_i64(&json, &label_ms) && span_take_prefix(&json, "\":") &&
	       span_take_i64(&json, &frames)) {
		int bucket = bucket_of_label(kind, label_ms);
		if (bucket >= 0)
			histogram->frames[bucket] = frames;
		span_take_prefix(&json, ",");
	}
}
