#include "analyzer/base/phrase.h"

#include <math.h>
#include <string.h>

static const struct phrase not_available = { "n/a" };

struct phrase phrase_printf(const char *format, ...)
{
	struct phrase phrase;
	va_list arguments;
	va_start(arguments, format);
	g_vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
	va_end(arguments);
	return phrase;
}

struct phrase phrase_capitalized(const char *words)
{
	struct phrase phrase = phrase_printf("%s", words);
	phrase.text[0] = g_ascii_toupper(phrase.text[0]);
	return phrase;
}

struct phrase phrase_count(int64_t count)
{
	if (!is_known(count))
		return not_available;
	struct phrase digits = phrase_printf("%" PRId64, count);
	struct phrase grouped = { "" };
	size_t size = 0;
	for (const char *at = digits.text; *at; at++) {
		grouped.text[size++] = *at;
		if (*at != '-' && at[1] && strlen(at + 1) % 3 == 0)
			grouped.text[size++] = ',';
	}
	return grouped;
}

struct phrase phrase_plural(int64_t count, const char *noun)
{
	if (count == 1)
		return phrase_printf("1 %s", noun);
	if (g_str_has_suffix(noun, "ry"))
		return phrase_printf("%s %.*sies", phrase_count(count).text, (int)strlen(noun) - 1, noun);
	bool hisses = g_str_has_suffix(noun, "s") || g_str_has_suffix(noun, "ch");
	return phrase_printf("%s %s%s", phrase_count(count).text, noun, hisses ? "es" : "s");
}

struct phrase phrase_decimal(double value, int decimals)
{
	return isnan(value) ? not_available : phrase_printf("%.*f", decimals, value);
}

struct phrase phrase_ms(int64_t duration_ns)
{
	return is_known(duration_ns) ? phrase_decimal(ns_to_ms(duration_ns), 1) : not_available;
}

struct phrase phrase_percent(int64_t part, int64_t whole)
{
	if (!is_known(part) || whole <= 0)
		return not_available;
	double percent = 100 * (double)part / (double)whole;
	if (part == 0 || part == whole)
		return phrase_printf("%.0f%%", percent);
	if (percent < 0.05)
		return phrase_printf("<0.1%%");
	return phrase_printf("%.1f%%", part < whole ? MIN(percent, 99.9) : percent);
}

struct phrase phrase_duration(int64_t duration_ns)
{
	if (!is_known(duration_ns))
		return not_available;
	double seconds = ns_to_s(duration_ns);
	if (seconds < 1)
		return phrase_printf("%.0f ms", seconds * 1000);
	if (seconds < 120)
		return phrase_printf("%.*f s", seconds < 10, seconds);
	if (seconds < 2 * 3600)
		return phrase_printf("%.0f min", seconds / 60);
	if (seconds < 2 * 86400)
		return phrase_printf("%.1f h", seconds / 3600);
	return phrase_printf("%.0f days", seconds / 86400);
}

static struct phrase phrase_utc(int64_t unix_ms, const char *format)
{
	g_autoptr(GDateTime) time = is_known(unix_ms) ? g_date_time_new_from_unix_utc(unix_ms / 1000) : NULL;
	g_autofree char *text = time ? g_date_time_format(time, format) : NULL;
	return text ? phrase_printf("%s", text) : not_available;
}

struct phrase phrase_day(int64_t unix_ms)
{
	return phrase_utc(unix_ms, "%Y-%m-%d");
}

struct phrase phrase_time(int64_t unix_ms)
{
	return phrase_utc(unix_ms, "%Y-%m-%d %H:%M");
}
