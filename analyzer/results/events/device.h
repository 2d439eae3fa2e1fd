/* A summary of the events and the bugreports of one run and device. */
#pragma once

#include "analyzer/model/device_state.h"
#include "analyzer/results/catalog/catalog.h"
#include "analyzer/results/events/stall_list.h"

enum {
	RECENT_DAYS = 7 /* before a bugreport; what is older says little of the phone today */
};

/* A local time. */
struct log_time {
	int64_t local_ms; /* UNKNOWN if there is none */
	bool has_year;
};

/* The time that one log covers. Each log buffer reaches back a different time. */
struct log_coverage {
	const char *name;
	struct log_time first;
	struct log_time last;
	bool is_of_earlier_boot;
	int64_t capture_id; /* UNKNOWN if several files have such a log, which may leave gaps between them */
};

/* The events of one kind that are not stalls. Of waits, only those of main threads. */
struct kind_summary {
	int64_t count;
	double highest; /* the highest value */
	char *process;  /* this and the next two are of the event with that value */
	int64_t pid;
	char *name;
};

/* The seconds that one process of a headset logged. Those without any frame are its loading, and are left out. */
struct vr_summary {
	const char *package;
	int64_t pid;
	int64_t seconds;
	int64_t loading_seconds;
	double fps_sum;
	double lowest_fps;
	int64_t refresh_hz; /* in that second */
	int64_t stale_frames;
};

struct device_events {
	const struct run *run;
	const char *device;

	/* The members below come from the latest bugreport or, without one, are what all the files agree on. */
	const struct capture *bugreport; /* may be NULL */
	int64_t bugreport_count;
	struct log_time report_time;
	const char *model;
	const char *android_release;
	double state[STATE_FIGURE_COUNT]; /* NAN where unknown */
	bool has_state;

	int64_t event_count;
	GArray *logs; /* of struct log_coverage, this boot's first, and then the longest */
	struct stall_list stalls;
	struct kind_summary kinds[EVENT_KIND_COUNT];
	int64_t visible_kills; /* of processes that were not merely cached */
	GArray *vr;            /* of struct vr_summary */
};
