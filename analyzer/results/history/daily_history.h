/* The graphicsstats of a history as apps by version and day. Devices are merged, and a day counts once in all runs. */
#pragma once

#include "analyzer/results/history/history.h"

struct daily_point {
	size_t position; /* in the history's days */
	const struct app *app;
};

struct daily_version {
	const struct app *app; /* all its days together */
	GArray *days;          /* of struct daily_point, oldest first; empty on Android 6 and 7, which give no dates */
};

struct daily_app {
	GArray *versions; /* of struct daily_version, lowest first; at least one */
	int64_t frames;
	int64_t janky_frames;
};

struct daily_history {
	GArray *days; /* of int64_t, in Unix ms. Days without frames are among them, but a long gap is cut short */
	GArray *apps; /* of struct daily_app that drew frames, most janky frames first */
	struct catalog *catalog; /* this and the reports are NULL without graphicsstats */
	struct report *by_version;
	struct report *by_day;
};

/* Runs can repeat each other's days, so with graphicsstats this holds all of them at once. */
struct daily_history *daily_history_load(const struct history *history, GError **error);
void daily_history_free(struct daily_history *daily);
DEFINE_AUTO_FREE(daily_history, daily_history_free)

/* A day's value of a metric, with percentiles as the device prints them. */
struct datum daily_datum(const struct daily_history *daily, const struct daily_point *day, enum metric metric);
