/*
 * All that one thread did, written in order of time and read back a part at a time. Which frames a trace has, and
 * which are slow, is known only at its end, so histories wait in a store that the caller provides, and not in memory.
 */
#pragma once

#include "analyzer/base/byte_store.h"
#include "analyzer/base/cleanup.h"
#include "analyzer/model/ftrace_event.h"

enum {
	MAX_SLICE_NAME_BYTES = 1024, /* a longer name is cut */
	MAX_CUT_BYTES = 4 << 20,     /* of history in one cut: about 50,000 slices */
	NO_SLICE = -1,
};

enum change_type {
	CHANGE_BEGIN, /* of a slice */
	CHANGE_END,
	CHANGE_STATE,
	CHANGE_WAS_IO, /* its last blocked spell was a wait for I/O */
	CHANGE_BINDER, /* `peer` is the process that it calls, or NO_TID when the call ends */
	CHANGE_LOSS,   /* its slices are dropped, and its state is unknown */
};

struct thread_change {
	int64_t time_ns;
	int32_t peer; /* of CHANGE_STATE: whom it waited for or behind in the state that ends here, or NO_TID */
	uint32_t khz;
	uint16_t name_size;
	uint16_t core;
	uint8_t type;
	uint8_t state;
};

struct thread_history;

struct thread_history *thread_history_new(struct byte_store *store);
void thread_history_free(struct thread_history *history);

/* `name` is that of a slice that begins. */
void thread_history_add(struct thread_history *history, struct thread_change change, struct span name);
int64_t thread_history_size_bytes(const struct thread_history *history);

struct cut_slice {
	int64_t start_ns;
	int64_t end_ns;
	struct span name;
	int32_t parent; /* an earlier index, or NO_SLICE */
	int32_t depth;
};

struct cut_spell {
	int64_t start_ns;
	int64_t end_ns;
	enum thread_state state;
	int32_t peer; /* the thread that woke it, or that held the core it waited for; or NO_TID */
	uint32_t khz; /* 0 if unknown */
	uint16_t core;
	bool is_io_wait;
};

/* A *step* is a time during which nothing about the thread changed. */
struct cut_step {
	int64_t start_ns;
	int64_t end_ns;
	int32_t slice; /* the innermost, or NO_SLICE */
	int32_t spell;
	int32_t called_pid; /* in a binder call; else NO_TID */
};

/* A *cut* is a thread's history between two times, clipped to them. Its steps cover that span without a gap. */
struct thread_cut {
	const struct cut_slice *slices;
	size_t slice_count;
	const struct cut_spell *spells;
	size_t spell_count;
	const struct cut_step *steps;
	size_t step_count;
	int64_t size_bytes; /* of the history that was read for it, as a measure of work */
};

struct history_reader;

/* A NULL history reads as a thread of which nothing is known. */
struct history_reader *history_reader_new(const struct thread_history *history);
void history_reader_free(struct history_reader *reader);

/*
 * `from_ns` may not be less than in the call before. The cut lasts until the next call. Returns false if it would
 * exceed MAX_CUT_BYTES, or the store cannot be read.
 */
bool history_cut(struct history_reader *reader, int64_t from_ns, int64_t to_ns, struct thread_cut *cut);
