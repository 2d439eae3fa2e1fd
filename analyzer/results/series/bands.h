/* Any number of frames reduced to one summary per pixel column. The slowest frame of each is kept exactly. */
#pragma once

#include "analyzer/results/series/sessions.h"

struct band {
	int64_t frames;
	double p50_ms; /* these two are within about 1% */
	double p90_ms;
	double slowest_ms;
	double slowest_janky_ms; /* 0 if none was janky */
};

/* The bands divide the positions from 0 to `length`, with the sessions end to end. The caller frees them. */
struct band *bands_of(const struct session *sessions, size_t session_count, double length, size_t column_count);
