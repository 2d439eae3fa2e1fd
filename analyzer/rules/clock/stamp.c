#include "analyzer/rules/clock/stamp.h"

enum {
	LEAP_YEAR = 2000,
	FIRST_YEAR = 1970,
	LAST_YEAR = 2200,            /* its times still fit 64 bits of nanoseconds */
	UNIX_EPOCH_DAY = 719163,     /* as GDate counts days */
	MAX_UPTIME_S = 300000000,    /* ten years; a larger count of seconds is Unix time */
	YEARS_BETWEEN_LEAP_DAYS = 8, /* at most */
};

#define MAX_UNIX_S INT64_C(7000000000)

static const char *const clock_names[STAMP_CLOCK_COUNT] = {
	[STAMP_LOCAL] = "local",
	[STAMP_LOCAL_NO_YEAR] = "local-no-year",
	[STAMP_UNIX] = "unix",
	[STAMP_MONOTONIC] = "monotonic",
};

const char *stamp_clock_name(enum stamp_clock clock)
{
	return clock_names[clock];
}

enum stamp_clock stamp_clock_named(const char *name)
{
	enum stamp_clock clock = STAMP_CLOCK_COUNT - 1;
	while (clock != STAMP_NONE && g_strcmp0(clock_names[clock], name) != 0)
		clock--;
	return clock;
}

/* Days since 1970, or UNKNOWN if there is no such date. */
static int64_t day_number(int year, int month, int day)
{
	if (year < FIRST_YEAR - 1 || year > LAST_YEAR ||
	    !g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
		return UNKNOWN;
	GDate date = { 0 };
	g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
	return (int64_t)g_date_get_julian(&date) - UNIX_EPOCH_DAY;
}

/* Takes exactly so many digits and then the separator, or else nothing. */
static bool take_part(struct span *text, size_t digits, const char *separator, int *value)
{
	struct span rest = span_from(*text, digits);
	int64_t number;
	if (text->size < digits || !span_starts_with_digit(*text) || !span_to_i64(span_first(*text, digits), &number) ||
	    !span_take_prefix(&rest, separator))
		return false;
	*value = (int)number;
	*text = rest;
	return true;
}

static int64_t take_fraction_ns(struct span *text)
{
	int64_t fraction_ns = 0;
	if (span_take_prefix(text, ".") || span_take_prefix(text, ","))
		for (int64_t unit_ns = NS_PER_S / 10; span_starts_with_digit(*text); unit_ns /= 10) {
			fraction_ns += (text->data[0] - '0') * unit_ns;
			*text = span_from(*text, 1);
		}
	return fraction_ns;
}

static int64_t utc_offset_of(struct span text)
{
	span_take_prefix(&text, " ");
	if (span_starts_with(text, "Z") || span_starts_with(text, "UTC"))
		return 0;
	bool is_west = span_take_prefix(&text, "-");
	int hours;
	int minutes;
	if ((!is_west && !span_take_prefix(&text, "+")) ||
	    !(take_part(&text, 2, ":", &hours) || take_part(&text, 2, "", &hours)) ||
	    !take_part(&text, 2, "", &minutes))
		return UNKNOWN;
	return (is_west ? -60 : 60) * (hours * INT64_C(60) + minutes);
}

static struct stamp parse_seconds(struct span text)
{
	int64_t seconds;
	if (!span_take_i64(&text, &seconds) || seconds < 0 || seconds > MAX_UNIX_S || !span_starts_with(text, "."))
		return NO_STAMP;
	return (struct stamp){ seconds > MAX_UPTIME_S ? STAMP_UNIX : STAMP_MONOTONIC,
			       seconds * NS_PER_S + take_fraction_ns(&text), UNKNOWN };
}

struct stamp stamp_parse(struct span text)
{
	int year = LEAP_YEAR;
	int month;
	int day;
	int hour;
	int minute;
	int second;
	bool has_year = take_part(&text, 4, "-", &year);
	if (!take_part(&text, 2, "-", &month))
		return has_year ? NO_STAMP : parse_seconds(text);
	if (!(take_part(&text, 2, " ", &day) || take_part(&text, 2, "T", &day)) || !take_part(&text, 2, ":", &hour) ||
	    !take_part(&text, 2, ":", &minute) || !take_part(&text, 2, "", &second))
		return NO_STAMP;
	int64_t days = day_number(year, month, day);
	if (!is_known(days) || hour > 23 || minute > 59 || second > 60)
		return NO_STAMP;
	int64_t time_ns = (((days * 24 + hour) * 60 + minute) * 60 + second) * NS_PER_S + take_fraction_ns(&text);
	return (struct stamp){ has_year ? STAMP_LOCAL : STAMP_LOCAL_NO_YEAR, time_ns, utc_offset_of(text) };
}

static GDate date_of(int64_t local_ms)
{
	GDate date = { 0 };
	g_date_set_julian(&date, (guint32)(MAX(local_ms, 0) / MS_PER_DAY + UNIX_EPOCH_DAY));
	return date;
}

int64_t local_ms_in_latest_year(int64_t local_ms, int64_t limit_ms)
{
	GDate date = date_of(local_ms);
	GDate limit = date_of(limit_ms);
	for (int back = 0; back <= YEARS_BETWEEN_LEAP_DAYS; back++) {
		int64_t days =
			day_number(g_date_get_year(&limit) - back, (int)g_date_get_month(&date), g_date_get_day(&date));
		if (is_known(days) && days * MS_PER_DAY + local_ms % MS_PER_DAY <= limit_ms)
			return days * MS_PER_DAY + local_ms % MS_PER_DAY;
	}
	return local_ms;
}

GTimeZone *zone_named(const char *name)
{
	/* GLib would also accept the path of any file, so only a zone's name is passed on. */
	bool is_name = g_ascii_isalpha(*name) && !strchr(name, '.');
	return is_name ? g_time_zone_new_identifier(name) : NULL;
}

int64_t zone_offset_s(GTimeZone *zone, int64_t time_ms, bool is_local)
{
	gint64 time_s = time_ms / 1000;
	return g_time_zone_get_offset(
		zone, g_time_zone_adjust_time(zone, is_local ? G_TIME_TYPE_STANDARD : G_TIME_TYPE_UNIVERSAL, &time_s));
}
