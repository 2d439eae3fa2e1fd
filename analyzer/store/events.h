/* The records of events, and the cache that holds each event once. */
#pragma once

#include "analyzer/model/event.h"
#include "analyzer/store/store.h"

void store_add_event(struct store *store, int64_t capture_id, const struct event *event);

/* The scope within which each event is counted once. */
struct run_device {
	int64_t run_id;
	const char *device; /* NULL for the files without that label */
};

/* Returns each struct run_device that has records of events, and a file of this id or a higher one. */
GArray *store_devices_with_events(struct store *store, int64_t first_file_id, GStringChunk *strings);

/* Returns each struct run_device that has records of events, and a file that is marked for removal. */
GArray *store_marked_devices_with_events(struct store *store, GStringChunk *strings);

/* A capture that has records of events, and what its file says. */
struct event_capture {
	int64_t id;
	const char *scenario;
	const char *iteration;
	const char *location;
	int64_t digest;
	const char *package;
	int64_t interval_ns;
	const char *report_time; /* this and the rest are facts */
	const char *time_zone;
	const char *refresh_hz;
};

GArray *store_load_event_captures(struct store *store, struct run_device device, GStringChunk *strings);

/* The record's strings are valid only during the call. */
typedef void event_record_visitor(int64_t capture_id, const struct event *record, void *context);

/* Visits the capture's records in the order of the file. */
void store_each_event_record(struct store *store, int64_t capture_id, event_record_visitor *visit, void *context);

struct event_order {
	size_t key_count;
	/* Writes the record's `key_count` sort keys. The record is passed without its name and details. */
	void (*keys_of)(int64_t capture_id, const struct event *record, int64_t *keys, void *context);
};

/* Visits the device's records in the order of their keys. SQLite sorts them, so memory stays bounded. */
void store_each_event_record_in_order(struct store *store, struct run_device device, struct event_order order,
				      event_record_visitor *visit, void *context);

typedef void process_visitor(int64_t capture_id, int64_t pid, const char *process, void *context);

/* Visits the processes that the device's summaries name. */
void store_each_summarised_process(struct store *store, struct run_device device, process_visitor *visit,
				   void *context);

void store_delete_counted_events(struct store *store, struct run_device device);
void store_add_counted_event(struct store *store, const struct counted_event *event);

typedef void stored_event_visitor(const struct counted_event *event, void *context);

/* By axis, then process (or pid, without one), and then start. The event's texts last for the call. */
void store_each_counted_event(struct store *store, struct run_device device, stored_event_visitor *visit,
			      void *context);

/* Of struct run_device: those of the run with counted events, by name. */
GArray *store_devices_with_counted_events(struct store *store, int64_t run_id, GStringChunk *strings);

/* Of the device's counted events on the axis of local time; UNKNOWN if it has none. */
int64_t store_latest_local_ms(struct store *store, struct run_device device);
