#include "analyzer/rules/events/calendar.h"

#include "analyzer/base/array.h"

#define HALF_A_YEAR_MS (183 * MS_PER_DAY)

struct calendar {
	GArray *files;
	GHashTable *files_by_capture;
	int64_t latest_dated_ms;
	int64_t first_undated_ms;
};

struct calendar *calendar_new(GArray *files)
{
	struct calendar *calendar = g_new(struct calendar, 1);
	*calendar = (struct calendar){ files, g_hash_table_new(g_int64_hash, g_int64_equal), UNKNOWN, UNKNOWN };
	FOR_EACH(struct event_file, file, files) {
		file->zone = NULL;
		file->utc_offset_s = file->reading_ms = UNKNOWN;
		calendar->latest_dated_ms = MAX(calendar->latest_dated_ms, file->report_ms);
		g_hash_table_insert(calendar->files_by_capture, &file->capture_id, file);
	}
	return calendar;
}

void calendar_free(struct calendar *calendar)
{
	for (guint i = 0; i < calendar->files->len; i++)
		g_clear_pointer(&g_array_index(calendar->files, struct event_file, i).zone, g_time_zone_unref);
	g_hash_table_unref(calendar->files_by_capture);
	g_free(calendar);
}

const struct event_file *calendar_file(const struct calendar *calendar, int64_t capture_id)
{
	return g_hash_table_lookup(calendar->files_by_capture, &capture_id);
}

void calendar_survey(struct calendar *calendar, int64_t capture_id, const struct event *record)
{
	struct event_file *file = g_hash_table_lookup(calendar->files_by_capture, &capture_id);
	const struct stamp *stamp = &record->stamp;
	int64_t time_ms = stamp->time_ns / NS_PER_MS;
	if (stamp->clock == STAMP_LOCAL || stamp->clock == STAMP_UNIX)
		calendar->latest_dated_ms = MAX(calendar->latest_dated_ms, time_ms);
	if (stamp->clock == STAMP_LOCAL_NO_YEAR)
		calendar->first_undated_ms = known_or(calendar->first_undated_ms, time_ms);
	if (is_known(stamp->utc_offset_s) && (record->kind == EVENT_CLOCK_READING || !is_known(file->utc_offset_s))) {
		file->utc_offset_s = stamp->utc_offset_s;
		file->reading_ms = time_ms;
	}
}

/* A zone's name also covers the days before a change to summer time, so it is used unless the device contradicts it. */
static void choose_zone(struct event_file *file)
{
	file->zone = file->zone_name ? zone_named(file->zone_name) : NULL;
	if (!is_known(file->utc_offset_s) ||
	    (file->zone && zone_offset_s(file->zone, file->reading_ms, true) == file->utc_offset_s))
		return;
	g_clear_pointer(&file->zone, g_time_zone_unref);
	file->zone = g_time_zone_new_offset((gint32)file->utc_offset_s);
}

/* Returns the zone that the files share, preferring a named one, or NULL if their zones differ. */
static GTimeZone *common_zone(const struct calendar *calendar)
{
	GTimeZone *common = NULL;
	FOR_EACH(const struct event_file, file, calendar->files) {
		int64_t when_ms = known_or(file->reading_ms, known_or(file->report_ms, 0));
		if (file->zone && common &&
		    zone_offset_s(common, when_ms, true) != zone_offset_s(file->zone, when_ms, true))
			return NULL;
		if (file->zone && (!common || file->zone_name))
			common = file->zone;
	}
	return common;
}

void calendar_settle(struct calendar *calendar)
{
	struct event_file *files = (void *)calendar->files->data;
	for (guint i = 0; i < calendar->files->len; i++)
		choose_zone(&files[i]);
	/* An ANR trace in a bugreport's zip has its zone only in the main text. */
	GTimeZone *common = common_zone(calendar);
	for (guint i = 0; common && i < calendar->files->len; i++)
		files[i].zone = files[i].zone ?: g_time_zone_ref(common);
}

/* Without a header the year is unknown. It is guessed, so that the line matches its copies in other files. */
static int64_t with_year(const struct calendar *calendar, const struct event_file *file, int64_t time_ms)
{
	int64_t near_ms = known_or(calendar->latest_dated_ms, known_or(calendar->first_undated_ms, time_ms));
	return local_ms_in_latest_year(time_ms, is_known(file->report_ms) ? file->report_ms + MS_PER_DAY
									  : near_ms + HALF_A_YEAR_MS);
}

struct counted_event calendar_place(const struct calendar *calendar, int64_t capture_id, const struct event *record)
{
	const struct event_file *file = calendar_file(calendar, capture_id);
	const struct stamp *stamp = &record->stamp;
	struct counted_event placed = {
		.capture_id = capture_id,
		.event = *record,
		.sources = 1U << record->source,
		.moment = stamp->time_ns / NS_PER_MS,
		.unix_ms = UNKNOWN,
		.start_ns = UNKNOWN,
	};
	if (stamp->clock == STAMP_NONE) {
		placed.axis = AXIS_LINES;
		placed.moment = known_or(record->line, 0);
	} else if (stamp->clock == STAMP_MONOTONIC) {
		placed.axis = AXIS_MONOTONIC;
	} else if (stamp->clock == STAMP_UNIX) {
		placed.has_year = true;
		placed.unix_ms = placed.moment;
		placed.moment += file->zone ? 1000 * zone_offset_s(file->zone, placed.unix_ms, false) : 0;
	} else {
		placed.has_year = stamp->clock == STAMP_LOCAL || is_known(file->report_ms);
		if (stamp->clock == STAMP_LOCAL_NO_YEAR)
			placed.moment = with_year(calendar, file, placed.moment);
		if (placed.has_year && is_known(stamp->utc_offset_s))
			placed.unix_ms = placed.moment - 1000 * stamp->utc_offset_s;
		else if (placed.has_year && file->zone)
			placed.unix_ms = placed.moment - 1000 * zone_offset_s(file->zone, placed.moment, true);
	}
	return placed;
}
