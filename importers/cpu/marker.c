/*
 *	Sun Oct 10 08:45:56 CST 2021          1633826756.123456789       17:36:48
 *	2021-10-10 08-45-56 top info:         NEW DATA 1633826756123     2836 (bootchart: ticks since boot)
 */
#include "importers/cpu/marker.h"

enum {
	MAX_MARKER_BYTES = 80,
	SECONDS_DIGITS = 10,
	LEAP_YEAR = 2000, /* for a log's date without one */
};

static bool take_number(struct span *text, int64_t highest, int64_t *value)
{
	return span_starts_with_digit(*text) && span_take_i64(text, value) && *value <= highest;
}

static int64_t take_fraction_ns(struct span *text)
{
	if (text->size < 2 || text->data[0] != '.' || !is_digit(text->data[1]))
		return 0;
	int64_t fraction_ns = 0;
	*text = span_from(*text, 1);
	for (int64_t unit = NS_PER_S / 10; span_starts_with_digit(*text); unit /= 10, *text = span_from(*text, 1))
		fraction_ns += (text->data[0] - '0') * unit;
	return fraction_ns;
}

static bool take_time_of_day(struct span *text, const char *separator, int64_t *time_ns)
{
	struct span rest = *text;
	int64_t hour;
	int64_t minute;
	int64_t second;
	if (!take_number(&rest, 23, &hour) || !span_take_prefix(&rest, separator) || !take_number(&rest, 59, &minute) ||
	    !span_take_prefix(&rest, separator) || !take_number(&rest, 60, &second))
		return false;
	*time_ns = ((hour * 60 + minute) * 60 + second) * NS_PER_S + take_fraction_ns(&rest);
	*text = rest;
	return true;
}

static bool set_date(struct marker *marker, int64_t year, int64_t month, int64_t day, int64_t time_ns)
{
	enum {
		JULIAN_DAY_OF_1970 = 719163
	};
	if (year < 1970 || !g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
		return false;
	GDate date;
	g_date_clear(&date, 1);
	g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
	int64_t days = (int64_t)g_date_get_julian(&date) - JULIAN_DAY_OF_1970;
	*marker = (struct marker){ UNKNOWN, days * MS_PER_DAY * NS_PER_MS + time_ns, .is_local = true };
	return true;
}

static bool take_numeric_date(struct span *text, struct marker *marker)
{
	struct span rest = *text;
	int64_t year = LEAP_YEAR;
	int64_t month;
	int64_t day;
	int64_t time_ns;
	if (rest.size > 4 && rest.data[4] == '-' && !(take_number(&rest, 2100, &year) && span_take_prefix(&rest, "-")))
		return false;
	if (!take_number(&rest, 12, &month) || !span_take_prefix(&rest, "-") || !take_number(&rest, 31, &day) ||
	    !(span_take_prefix(&rest, " ") || span_take_prefix(&rest, "T") || span_take_prefix(&rest, "_")) ||
	    !(take_time_of_day(&rest, ":", &time_ns) || take_time_of_day(&rest, "-", &time_ns)) ||
	    !set_date(marker, year, month, day, time_ns))
		return false;
	marker->is_local = !span_take_prefix(&rest, "Z");
	*text = rest;
	return true;
}

static int64_t position_among(const char *names, struct span word)
{
	for (size_t i = 0; word.size == 3 && names[i]; i += 3)
		if (memcmp(names + i, word.data, 3) == 0)
			return (int64_t)i / 3 + 1;
	return 0;
}

static bool take_date_output(struct span *text, struct marker *marker)
{
	struct span rest = *text;
	if (!position_among("MonTueWedThuFriSatSun", span_take_word(&rest)))
		return false;
	int64_t month = position_among("JanFebMarAprMayJunJulAugSepOctNovDec", span_take_word(&rest));
	struct span day_word = span_take_word(&rest);
	struct span time_word = span_take_word(&rest);
	rest = span_trim_start(rest);
	struct span zone = span_starts_with_digit(rest) ? span_of("") : span_take_word(&rest);
	rest = span_trim_start(rest);
	int64_t day;
	int64_t year;
	int64_t time_ns;
	if (!take_number(&day_word, 31, &day) || !take_time_of_day(&time_word, ":", &time_ns) ||
	    !take_number(&rest, 2100, &year) || !set_date(marker, year, month, day, time_ns))
		return false;
	marker->is_local = !span_equals(zone, "UTC") && !span_equals(zone, "GMT");
	*text = rest;
	return true;
}

/* Ten digits are seconds, 13 milliseconds, 16 microseconds and 19 nanoseconds. */
static bool take_unix_time(struct span *text, struct marker *marker)
{
	struct span rest = *text;
	int64_t value;
	if (!take_number(&rest, INT64_MAX, &value))
		return false;
	size_t digits = text->size - rest.size;
	if (digits < SECONDS_DIGITS || (digits - SECONDS_DIGITS) % 3)
		return false;
	int64_t unit_ns = NS_PER_S;
	for (size_t i = SECONDS_DIGITS; i < digits; i++)
		unit_ns /= 10;
	if (value >= PLAUSIBLE_LIMIT / unit_ns * 2)
		return false;
	*marker = (struct marker){ UNKNOWN, value * unit_ns + (unit_ns == NS_PER_S ? take_fraction_ns(&rest) : 0) };
	*text = rest;
	return true;
}

bool marker_take_prefix(struct span *text, struct marker *marker)
{
	struct span rest = *text;
	int64_t time_ns;
	if (take_time_of_day(&rest, ":", &time_ns))
		*marker = (struct marker){ UNKNOWN, time_ns, .is_local = true, .is_time_of_day = true };
	else if (!take_unix_time(&rest, marker) && !take_numeric_date(&rest, marker) &&
		 !take_date_output(&rest, marker))
		return false;
	if (rest.size && !is_blank(rest.data[0]) && !span_take_prefix(&rest, ",") && !span_take_prefix(&rest, ":"))
		return false;
	*text = span_trim_start(rest);
	return true;
}

static bool has_digit(struct span text)
{
	for (size_t i = 0; i < text.size; i++)
		if (is_digit(text.data[i]))
			return true;
	return false;
}

bool marker_of_line(struct span text, struct marker *marker)
{
	*marker = NO_MARKER;
	if (text.size > MAX_MARKER_BYTES)
		return false;
	int64_t ticks;
	if (text.size < SECONDS_DIGITS && span_starts_with_digit(text) && span_to_i64(text, &ticks)) {
		marker->boot_ns = ticks * NS_PER_TICK;
		return true;
	}
	if (span_starts_with(text, "@sample") && !has_digit(text))
		return true;
	/* Words may stand before or after the time. After "name:" or "name=" a long number is some other value. */
	for (struct span rest = text; rest.size; rest = span_trim_start(rest)) {
		struct span after = rest;
		if (marker_take_prefix(&after, marker))
			return !has_digit(after) &&
			       (marker->is_local || !after.size || !g_ascii_isalpha(after.data[0]));
		struct span word = span_take_word(&rest);
		bool names_time = word.size >= 4 && (!g_ascii_strncasecmp(word.data, "time", 4) ||
						     !g_ascii_strncasecmp(word.data, "date", 4));
		if (has_digit(word) || (span_ends_with(word, ":") && !names_time))
			return false;
	}
	return false;
}
