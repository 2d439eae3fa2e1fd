#include "importers/log/phrases.h"

#include <glib.h>
#include <math.h>

enum {
	MAX_DURATION_PARTS = 5,
	DECIMALS = 6,
	MILLION = 1000000,
};

static struct span take_decimal(struct span *text)
{
	size_t size = 0;
	while (size < text->size && (is_digit(text->data[size]) || text->data[size] == '.'))
		size++;
	struct span number = span_first(*text, size);
	*text = span_from(*text, size);
	return number;
}

static int64_t take_duration_part_ns(struct span *text)
{
	/* "ms" precedes "m", which it starts with. */
	static const struct {
		const char *name;
		double ns;
	} units[] = { { "ms", 1e6 }, { "us", 1e3 },   { "ns", 1 },     { "s", 1e9 },
		      { "m", 60e9 }, { "h", 3600e9 }, { "d", 86400e9 } };
	struct span rest = *text;
	int64_t millionths;
	if (!span_starts_with_digit(rest) || !span_to_fixed(take_decimal(&rest), DECIMALS, &millionths))
		return UNKNOWN;
	for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
		double ns = (double)millionths / MILLION * units[i].ns;
		if (ns < (double)PLAUSIBLE_LIMIT && span_take_prefix(&rest, units[i].name)) {
			*text = rest;
			return llround(ns);
		}
	}
	return UNKNOWN;
}

int64_t take_duration_ns(struct span *text)
{
	struct span rest = *text;
	span_take_prefix(&rest, "+");
	int64_t total_ns = 0;
	for (int parts = 0; parts == 0 || span_starts_with_digit(rest); parts++) {
		int64_t part_ns = parts < MAX_DURATION_PARTS ? take_duration_part_ns(&rest) : UNKNOWN;
		if (!is_known(part_ns))
			return UNKNOWN;
		total_ns = saturating_add(total_ns, part_ns);
	}
	*text = rest;
	return total_ns;
}

int64_t ns_of_ms_field(struct span field)
{
	int64_t ms;
	return span_to_i64(field, &ms) && ms >= 0 && ms < PLAUSIBLE_LIMIT / NS_PER_MS ? ms * NS_PER_MS : UNKNOWN;
}

int64_t integer_after(struct span text, const char *label)
{
	int64_t value = UNKNOWN;
	if (span_split(text, label, NULL, &text)) {
		text = span_trim_start(text);
		span_take_i64(&text, &value);
	}
	return value;
}

double decimal_after(struct span text, const char *label)
{
	int64_t millionths;
	if (!span_split(text, label, NULL, &text))
		return NAN;
	text = span_trim_start(text);
	double sign = span_take_prefix(&text, "-") ? -1 : 1;
	return span_to_fixed(take_decimal(&text), DECIMALS, &millionths) ? sign * (double)millionths / MILLION : NAN;
}

int64_t id_of(struct span field)
{
	int64_t id;
	return span_to_i64(span_trim(field), &id) && id > 0 && id <= INT32_MAX ? id : UNKNOWN;
}

struct span method_of(struct span signature)
{
	if (!span_split(signature, "(", &signature, NULL))
		return span_of("");
	span_split_last(signature, " ", NULL, &signature);
	span_take_suffix(&signature, "!");
	return signature;
}

static size_t dotted_name_size(struct span text)
{
	size_t size = 0;
	while (size < text.size && (g_ascii_isalnum(text.data[size]) || text.data[size] == '.' ||
				    text.data[size] == '_' || text.data[size] == '$'))
		size++;
	return size;
}

struct span component_in(struct span text)
{
	for (struct span word; (word = span_take_word(&text)).size;) {
		/* An intent's other fields may hold an address, which is not to be kept. */
		(void)(span_take_prefix(&word, "cmp=") || span_take_prefix(&word, "(") || span_take_prefix(&word, "'"));
		struct span package = span_first(word, dotted_name_size(word));
		struct span rest = span_from(word, package.size);
		if (!span_contains(package, ".") || !span_take_prefix(&rest, "/"))
			continue;
		struct span class = span_first(rest, dotted_name_size(rest));
		if (span_contains(class, "."))
			return span_first(word, package.size + 1 + class.size);
	}
	return span_of("");
}
