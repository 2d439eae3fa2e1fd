/* The cores of a traced device: who runs on each, how fast it runs, how busy it is, and which are the little ones. */
#pragma once

#include "analyzer/model/ftrace_event.h"
#include "analyzer/model/records.h"

enum {
	MAX_TRACE_CORES = 256,
	REMEMBERED_TURNS = 16,
};

struct core_turn {
	int64_t start_ns;
	int32_t tid;
};

struct trace_core {
	int32_t tid; /* that runs on it, or NO_TID */
	uint32_t khz;
	int64_t last_event_ns; /* UNKNOWN before its first */
	bool has_frame_markers;
	struct core_turn turns[REMEMBERED_TURNS]; /* a ring */
	uint64_t turn_count;

	int64_t capacity; /* as the device states it; 0 if it does not, like the next two */
	int64_t stated_top_khz;
	int64_t seen_top_khz;

	int64_t counted_until_ns;
	int64_t busy_ns;
	int64_t khz_counted_until_ns; /* catches up only when the frequency changes or is sampled */
	int64_t khz_known_ns;         /* this and the next are since the last snapshot */
	double khz_times_ns;
};

struct trace_cores {
	struct trace_core at[MAX_TRACE_CORES];
	int32_t count;
	struct sink *load_sink; /* takes snapshots of load and frequency; NULL for none */
	enum cpu_source load_source;
	int64_t load_start_ns; /* UNKNOWN before the first switch */
	int64_t next_snapshot_ns;
	int64_t last_snapshot_ns;
};

/* Forgets all but what the device has stated. */
void trace_cores_reset(struct trace_cores *cores);

/* Says that the device has at least so many cores, though some may be idle for long. */
static inline void trace_cores_expect(struct trace_cores *cores, int64_t count)
{
	if (count > cores->count && count <= MAX_TRACE_CORES)
		cores->count = (int32_t)count;
}

void trace_cores_switch(struct trace_cores *cores, int32_t index, int32_t next_tid, int64_t time_ns);
void trace_cores_set_khz(struct trace_cores *cores, int32_t index, uint32_t khz, int64_t time_ns);

/* Sends the last snapshot. */
void trace_cores_finish(struct trace_cores *cores, int64_t end_ns);

/* The thread that held the core for longest between the two times, which may be the idle one; or NO_TID. */
int32_t trace_core_main_holder(const struct trace_core *core, int64_t from_ns, int64_t to_ns);

struct core_classes {
	bool is_little[MAX_TRACE_CORES];
	bool is_known; /* also where all cores are alike */
	bool is_guessed;
};

struct core_classes trace_cores_classes(const struct trace_cores *cores);
