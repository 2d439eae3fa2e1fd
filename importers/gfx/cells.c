#include "importers/gfx/cells.h"

#include "analyzer/base/number.h"

#include <glib.h>
#include <math.h>

enum {
	INT64_DIGITS = 19,
	MS_DECIMALS = 6,
};

struct span cell_take(struct span *text, char separator)
{
	while (text->size && is_blank(text->data[0]) && (text->data[0] != separator || separator == ' '))
		*text = span_from(*text, 1);
	if (!span_take_prefix(text, "\""))
		return separator == ' ' ? span_take_word(text) : span_trim(span_take_field(text, separator));
	struct span cell = span_take_field(text, '"');
	if (separator != ' ')
		span_take_field(text, separator);
	return span_trim(cell);
}

static bool is_separator(char c)
{
	return c == ',' || c == ';' || c == '|';
}

static char separator_before_last_cell(struct span line)
{
	while (line.size && (g_ascii_isalpha(line.data[line.size - 1]) || line.data[line.size - 1] == '"'))
		line.size--;
	struct span before_blanks = span_trim(line);
	if (before_blanks.size && is_separator(before_blanks.data[before_blanks.size - 1]))
		return before_blanks.data[before_blanks.size - 1];
	return line.size && is_blank(line.data[line.size - 1]) ? ' ' : 0;
}

char cell_separator_beside(struct span line, const char *cell)
{
	for (struct span rest = line; span_split(rest, cell, NULL, &rest);) {
		span_take_prefix(&rest, "\"");
		struct span after_blanks = span_trim_start(rest);
		if (!after_blanks.size)
			return separator_before_last_cell(line);
		if (is_separator(after_blanks.data[0]))
			return after_blanks.data[0];
		if (is_blank(rest.data[0]))
			return ' ';
	}
	return 0;
}

struct span without_padding(struct span line)
{
	while (span_take_suffix(&line, ",") || span_take_suffix(&line, ";") || span_take_suffix(&line, "\"\""))
		line = span_trim(line);
	bool is_one_cell = line.size > 2 && line.data[0] == '"' &&
			   memchr(line.data + 1, '"', line.size - 1) == line.data + line.size - 1;
	return is_one_cell ? span_trim((struct span){ line.data + 1, line.size - 2 }) : line;
}

static bool append_digits(int64_t *value, struct span digits)
{
	for (size_t i = 0; i < digits.size; i++)
		if (!is_digit(digits.data[i]) || __builtin_mul_overflow(*value, 10, value) ||
		    __builtin_add_overflow(*value, digits.data[i] - '0', value))
			return false;
	return true;
}

static enum cell_number read_scientific(struct span mantissa, struct span exponent_text, int64_t *value)
{
	int64_t exponent;
	span_take_prefix(&exponent_text, "+");
	struct span fraction = span_from(mantissa, 2);
	if (!span_to_i64(exponent_text, &exponent) || exponent < 0 || exponent >= INT64_DIGITS ||
	    (mantissa.size > 1 && mantissa.data[1] != '.' && mantissa.data[1] != ','))
		return NUMBER_INVALID;
	/* The device writes INT64_MAX for "no input event", which is recognised however it was rounded. */
	if (exponent == INT64_DIGITS - 1 && mantissa.data[0] == '9' && span_starts_with(fraction, "22")) {
		*value = INT64_MAX;
		return NUMBER_EXACT;
	}
	if (!append_digits(value, span_first(mantissa, 1)) ||
	    !append_digits(value, span_first(fraction, (size_t)exponent)))
		return NUMBER_INVALID;
	return fraction.size >= (size_t)exponent ? NUMBER_EXACT : NUMBER_ROUNDED;
}

static enum cell_number read_grouped(struct span cell, int64_t *value)
{
	if (!span_take_i64(&cell, value))
		return NUMBER_INVALID;
	char mark = cell.size && *value && *value < 1000 ? cell.data[0] : 0;
	for (; mark && strchr(",. '", mark) && cell.size >= 4 && cell.data[0] == mark; cell = span_from(cell, 4))
		if (!append_digits(value, span_first(span_from(cell, 1), 3)))
			return NUMBER_INVALID;
	if (span_take_prefix(&cell, ".") || span_take_prefix(&cell, ","))
		while (span_take_prefix(&cell, "0"))
			continue;
	return cell.size ? NUMBER_INVALID : NUMBER_EXACT;
}

enum cell_number cell_to_i64(struct span cell, int64_t *value)
{
	if (span_to_i64(cell, value))
		return NUMBER_EXACT;
	bool is_negative = span_take_prefix(&cell, "-");
	if (!span_starts_with_digit(cell))
		return NUMBER_INVALID;
	*value = 0;
	struct span mantissa;
	struct span exponent;
	bool is_scientific = span_split(cell, "E", &mantissa, &exponent) || span_split(cell, "e", &mantissa, &exponent);
	enum cell_number result =
		is_scientific ? read_scientific(mantissa, exponent, value) : read_grouped(cell, value);
	if (is_negative && result == NUMBER_EXACT)
		*value = -*value;
	return result;
}

bool cell_ms_to_ns(struct span cell, int64_t *ns)
{
	if (span_to_fixed(cell, MS_DECIMALS, ns))
		return true;
	if (!span_starts_with_digit(cell) || span_contains(cell, "x"))
		return false;
	g_autofree char *text = g_strdelimit(g_strndup(cell.data, cell.size), ",", '.');
	char *end;
	double value_ns = g_ascii_strtod(text, &end) * (double)NS_PER_MS;
	if (end != text + cell.size || value_ns >= (double)PLAUSIBLE_LIMIT)
		return false;
	*ns = llround(value_ns);
	return true;
}
