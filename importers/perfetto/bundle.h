/*
 * A bundle of ftrace events: some time's worth of one core. It is most of a trace, so it is decoded straight from the
 * wire. Its plain events, its compact switches and its compact wakings are three runs, each in order of time.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/model/ftrace_event.h"

struct bundle_head {
	int32_t core;
	int64_t first_ns;        /* UNKNOWN if it has no events */
	int64_t clock_offset_ns; /* to add to its times, for the boot clock */
	bool follows_loss;
	bool is_off_clock; /* its times cannot be brought to the boot clock */
};

/* Returns false if the bundle is damaged. */
bool bundle_read_head(struct span bundle, struct bundle_head *head);

/*
 * Fills an array with the struct ftrace_event that are read, in order of time. They borrow from the bundle. Returns
 * false if some were damaged.
 */
bool bundle_decode(struct span bundle, const struct bundle_head *head, GArray *events);
