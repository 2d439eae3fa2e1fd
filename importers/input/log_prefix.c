/*
 *	03-10 14:05:01.250  1000  1500  1520 E ActivityManager: 	logcat's threadtime, with or without a uid
 *	03-10 14:05:01.250 E/ActivityManager( 1500): 			time; brief and tag have no date
 *	2026-03-10 14:05:01.250 1500-1520/? E/ActivityManager: 		Android Studio
 *	2026-03-10 14:05:01.250  1500-1520  ActivityManager  system_server  E  	and from 2022
 *	2026-03-10T14:05:01.2500000Z 					GitHub, Azure; GitLab adds "01O "
 *	[2026-03-10T14:05:01.250Z] 	14:05:01 	[14:05:01] 	Jenkins, TeamCity
 *	Mar 10 14:05:01 	1773151501.250000 	[  52.250000] 	ts, dmesg
 *
 * A `take` that fails leaves the text alone.
 */
#include "importers/input/log_prefix.h"

#include <glib.h>

enum {
	MAX_PREFIXES = 8,
	MAX_TAG_BYTES = 160,
	UNIX_SECONDS_DIGITS = 10,
};

/* In a shape, 9 is a digit, _ a digit or a blank, A a capital and a a small letter. */
static inline bool take_shape(struct span *text, const char *shape)
{
	size_t size = strlen(shape);
	if (text->size < size)
		return false;
	for (size_t i = 0; i < size; i++) {
		char c = text->data[i];
		bool fits = shape[i] == '9'   ? is_digit(c)
			    : shape[i] == '_' ? is_digit(c) || c == ' '
			    : shape[i] == 'A' ? c >= 'A' && c <= 'Z'
			    : shape[i] == 'a' ? c >= 'a' && c <= 'z'
					      : c == shape[i];
		if (!fits)
			return false;
	}
	*text = span_from(*text, size);
	return true;
}

static size_t take_digits(struct span *text)
{
	size_t count = 0;
	while (count < text->size && is_digit(text->data[count]))
		count++;
	*text = span_from(*text, count);
	return count;
}

/* The end of the line counts as a blank too, since editors trim trailing blanks. */
static bool take_blank(struct span *text)
{
	if (text->size && !is_blank(text->data[0]))
		return false;
	*text = span_from(*text, 1);
	return true;
}

static void take_zone(struct span *text)
{
	struct span rest = *text;
	if (span_take_prefix(text, "Z"))
		return;
	span_take_prefix(&rest, " ");
	bool is_zone = take_shape(&rest, "+99:99") || take_shape(&rest, "-99:99") || take_shape(&rest, "+9999") ||
		       take_shape(&rest, "-9999") || span_take_prefix(&rest, "AM") || span_take_prefix(&rest, "UTC") ||
		       span_take_prefix(&rest, "PM");
	if (is_zone && (!rest.size || is_blank(rest.data[0]) || rest.data[0] == ']'))
		*text = rest;
}

/* A loop that records /proc may put the time on the same line, and then the time is data. */
static bool is_proc_line(struct span text)
{
	return span_starts_with(text, "cpu") || (take_digits(&text) && span_starts_with(text, " ("));
}

/* Scripts write "TIME,PID USER PR ...", where a pid of three digits looks like milliseconds. */
static bool is_rest_of_top_row(struct span text)
{
	if (is_proc_line(span_trim_start(text)))
		return false;
	span_take_word(&text);
	struct span second = span_take_word(&text);
	for (int skipped = 0; skipped < 5; skipped++)
		span_take_word(&text);
	span_take_prefix(&second, "-");
	return text.size && (span_starts_with_digit(second) || span_equals(second, "RT"));
}

static bool take_clock_time(struct span *text)
{
	struct span rest = *text;
	if (!take_shape(&rest, "99-99 ") && !take_shape(&rest, "9999-99-99T") && !take_shape(&rest, "9999-99-99 ") &&
	    !take_shape(&rest, "9999/99/99 "))
		take_shape(&rest, "Aaa _9 ");
	if (!take_shape(&rest, "99:99:99"))
		return false;
	if (take_shape(&rest, ".9"))
		take_digits(&rest);
	else if (take_shape(&rest, ",999") && is_rest_of_top_row(rest))
		return false;
	take_zone(&rest);
	*text = rest;
	return true;
}

/* /proc/uptime and the stage tables have two decimals. Returns the number of digits before the point. */
static size_t take_seconds(struct span *text)
{
	struct span rest = span_trim_start(*text);
	size_t digits = take_digits(&rest);
	if (!digits || !take_shape(&rest, ".999"))
		return 0;
	take_digits(&rest);
	*text = rest;
	return digits;
}

static bool is_priority(char c)
{
	return c == 'V' || c == 'D' || c == 'I' || c == 'W' || c == 'E' || c == 'F' || c == 'A';
}

/* With a uid, the brief form has a colon inside its brackets: "E/Tag( 1000: 1500): ". */
static bool is_bracketed_pid(struct span text)
{
	text = span_trim_start(text);
	return take_digits(&text) && span_starts_with(text, "):");
}

static bool take_tag(struct span *text)
{
	for (size_t i = 0; i < MIN(text->size, MAX_TAG_BYTES); i++) {
		struct span rest = span_from(*text, i + 1);
		if (text->data[i] == ':' && take_blank(&rest) && !is_bracketed_pid(rest)) {
			*text = rest;
			return true;
		}
	}
	return false;
}

/* "E/Tag( 1500): " and "E/Tag: " */
static bool take_brief(struct span *text)
{
	struct span rest = span_trim_start(*text);
	if (rest.size < 3 || rest.data[1] != '/' || !is_priority(rest.data[0]) || !take_tag(&rest))
		return false;
	*text = rest;
	return true;
}

/* What logcat prints between the time and the message. */
static bool take_logcat_fields(struct span *text)
{
	struct span rest = *text;
	bool has_pid = false;
	bool is_studio = false;
	/* After a CI's stamp, logcat's date would pass for Studio's pid and tid. */
	if (take_shape(&rest, "99-99 99:") || take_shape(&rest, "9999-99-99"))
		return false;
	for (int field = 0; field < 5; field++) {
		struct span brief = rest;
		struct span word = span_take_word(&rest);
		if ((has_pid || field == 0) && take_brief(&brief)) {
			*text = brief;
			return true;
		}
		if (has_pid && word.size == 1 && is_priority(word.data[0])) {
			if (!is_studio && !take_tag(&rest))
				return false;
			*text = is_studio ? span_from(rest, span_starts_with(rest, "  ") ? 2 : 1) : rest;
			return true;
		}
		bool is_number = take_digits(&word);
		is_studio |= field == 0 && is_number && take_shape(&word, "-9");
		has_pid = is_studio || (is_number && !word.size && field < 3);
		if (!has_pid && field > 0)
			return false;
	}
	return false;
}

static struct span taken_between(struct span before, struct span after)
{
	return span_first(before, before.size - after.size);
}

static bool take_stamped_prefix(struct span *text, struct span *stamp, struct span *fields, size_t previous_stamp_size)
{
	struct span rest = span_trim_start(*text);
	bool is_bracketed = span_take_prefix(&rest, "[");
	struct span start = rest;
	bool is_clock_time = take_clock_time(&rest);
	size_t second_digits = is_clock_time ? 0 : take_seconds(&rest);
	if (!is_clock_time && !second_digits)
		return false;
	struct span time = span_trim_start(taken_between(start, rest));
	if (is_bracketed && !span_take_prefix(&rest, "]"))
		return false;
	span_take_prefix(&rest, ":");
	if (!take_blank(&rest) || (!rest.size && time.size != previous_stamp_size))
		return false;
	struct span after_stamp = rest;
	if (!take_logcat_fields(&rest) && second_digits && !is_bracketed &&
	    (second_digits != UNIX_SECONDS_DIGITS || is_proc_line(rest)))
		return false;
	*fields = taken_between(after_stamp, rest);
	if (span_ends_with(time, "Z") && (take_shape(&rest, "99O") || take_shape(&rest, "99E")))
		rest = span_from(rest, 1);
	*text = rest;
	*stamp = time;
	return true;
}

static bool take_markdown(struct span *text)
{
	if (span_take_prefix(text, ">")) {
		span_take_prefix(text, " ");
		return true;
	}
	return span_take_prefix(text, "```") || span_take_prefix(text, "~~~");
}

/* Settles most lines by their first bytes: rows of numbers, and words. A pasted log may be indented. */
static inline bool may_have_prefix(struct span text)
{
	text = span_trim_start(text);
	if (text.size < 4)
		return text.size && (text.data[0] == '>' || text.data[0] == '`' || text.data[0] == '~');
	char first = text.data[0];
	if (is_digit(first))
		return text.data[1] != ',';
	if (first >= 'A' && first <= 'Z')
		return text.data[1] == '/' || text.data[3] == ' ';
	return first == '[' || first == '>' || first == '`' || first == '~';
}

struct span log_prefix_remove(struct span *text, struct span *fields, size_t previous_stamp_size)
{
	struct span stamp = span_first(*text, 0);
	for (int i = 0; i < MAX_PREFIXES && may_have_prefix(*text); i++) {
		struct span before = *text;
		if (take_stamped_prefix(text, &stamp, fields, stamp.size ? 0 : previous_stamp_size))
			continue;
		if (take_brief(text))
			*fields = taken_between(before, *text);
		else if (!take_markdown(text))
			break;
	}
	span_take_suffix(text, "```");
	return stamp;
}

/* Only a saved capture's name counts: before a line of /proc or /sys, the path is data. */
static bool take_capture_name(struct span *text)
{
	static const char *const extensions[] = { ".txt", ".log", ".csv", ".out" };
	struct span name;
	struct span rest;
	if (!span_split(*text, ":", &name, &rest) || span_contains(name, " "))
		return false;
	for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
		if (span_ends_with(name, extensions[i])) {
			*text = rest;
			return true;
		}
	}
	return false;
}

static bool take_line_number(struct span *text)
{
	struct span rest = *text;
	if (!take_digits(&rest) || !span_take_prefix(&rest, ":"))
		return false;
	struct span minutes = rest;
	if (take_shape(&minutes, "99") && (!minutes.size || !strchr("0123456789%-,", minutes.data[0])))
		return false; /* a time of day */
	*text = rest;
	return true;
}

bool grep_prefix_remove(struct span *text)
{
	bool has_name = take_capture_name(text);
	return take_line_number(text) || has_name;
}
