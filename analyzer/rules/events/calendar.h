/* Gives the stamps of one device's files the year and the zone that they leave out. */
#pragma once

#include "analyzer/model/event.h"

/* What is known of one capture. Times are local. */
struct event_file {
	int64_t capture_id;
	int64_t rank;      /* by labels and path: of two copies of a line, that of the lower rank is kept */
	int64_t report_ms; /* of a bugreport's header */
	const char *zone_name;
	const char *package;       /* as given by the user */
	int64_t given_interval_ns; /* also as given by the user */
	int64_t interval_ns;       /* of the display, when the file was written */

	/* The calendar sets the members below. */
	GTimeZone *zone;
	int64_t utc_offset_s; /* of a clock reading, else of the first stamp that has one */
	int64_t reading_ms;   /* when that was printed */
};

struct calendar;

/* `files` is of struct event_file, by rank, and is borrowed. */
struct calendar *calendar_new(GArray *files);
void calendar_free(struct calendar *calendar);
DEFINE_AUTO_FREE(calendar, calendar_free)

/* Returns the entry of a capture, which must be among the calendar's files. */
const struct event_file *calendar_file(const struct calendar *calendar, int64_t capture_id);

/* Pass every record, file by file in the order of their ranks, and then call calendar_settle(). */
void calendar_survey(struct calendar *calendar, int64_t capture_id, const struct event *record);
void calendar_settle(struct calendar *calendar);

/* Returns the record as a counted event, with its axis, moment, year and Unix time. Its strings are borrowed. */
struct counted_event calendar_place(const struct calendar *calendar, int64_t capture_id, const struct event *record);
