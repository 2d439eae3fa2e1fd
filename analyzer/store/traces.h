/* What is kept of the threads of traces. */
#pragma once

#include "analyzer/base/id_range.h"
#include "analyzer/rules/causes/activities.h"
#include "analyzer/store/store.h"

/* The ids that a process's activities, path times, frames and bars can have. */
static inline struct id_range trace_ids_of(int64_t process_id)
{
	enum {
		IDS_PER_PROCESS = 1 << 24
	};
	return (struct id_range){ process_id * IDS_PER_PROCESS, IDS_PER_PROCESS };
}

/* A process's other records are added in the order in which an importer sends them. */
struct trace_cursor {
	int64_t process_id;
	int64_t trace_start_ns;
	int64_t path_times;
	int64_t frames;
	int64_t bars;
};

struct trace_cursor store_add_trace_process(struct store *store, int64_t capture_id,
					    const struct trace_process *process);
void store_add_trace_activity(struct store *store, const struct trace_cursor *cursor,
			      const struct trace_activity *activity);
void store_add_path_times(struct store *store, struct trace_cursor *cursor, const struct path_times *times);
void store_add_trace_frame(struct store *store, struct trace_cursor *cursor, const struct trace_frame *frame);

struct stored_trace_process {
	int64_t id;
	struct trace_process process;
};

/* Of struct stored_trace_process. */
GArray *store_load_trace_processes(struct store *store, int64_t capture_id, GStringChunk *strings);

/* Adds the process's activities to `activities`, and returns the number that each has there, as int64_t. */
GArray *store_number_activities(struct store *store, int64_t process_id, struct activities *activities);

/* Visits those of slow frames, or all the others. Their activities get the `numbers` of the call above. */
void store_each_path_times(struct store *store, int64_t process_id, const GArray *numbers, bool are_slow,
			   void (*visit)(const struct path_times *times, void *context), void *context);

/* The frames that have an anatomy, as struct trace_frame without thread times and self times. `bars` holds theirs. */
GArray *store_load_anatomies(struct store *store, int64_t process_id, int64_t trace_start_ns, GStringChunk *strings,
			     GArray *bars);

/* How many frames the path times leave out, because events are missing there or they were too large. */
int64_t store_count_unexplained_frames(struct store *store, int64_t process_id);

/* How many frames that start between the two times are slow without being janky. */
int64_t store_count_late_starts(struct store *store, int64_t process_id, int64_t first_ns, int64_t last_ns);
