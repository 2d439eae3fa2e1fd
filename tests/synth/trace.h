/*
 * A synthetic trace of an app that scrolls a list, on a phone with four little and four big cores. The same seed gives
 * the same bytes. Every frame is smooth, but for those in which a cause is planted.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/model/trace_frame.h"

enum trace_form {
	FORM_ATRACE,         /* text, as Android 11 writes it */
	FORM_SYSTRACE,       /* the same in a page, with a process dump */
	FORM_PERFETTO_PLAIN, /* Android 11: plain scheduling events, and no frame timeline */
	FORM_PERFETTO,       /* Android 14: compact scheduling, the frame timeline and the cores' capacities */
	TRACE_FORM_COUNT
};

extern const char *const trace_form_names[TRACE_FORM_COUNT];

/* How a planted cause takes its time. */
enum plant_way {
	PLANT_RUNS,
	PLANT_SLEEPS, /* until the app's worker wakes it */
	PLANT_CALLS,
	PLANT_READS,
	PLANT_IS_PREEMPTED, /* by a thread of another app */
	PLANT_RUNS_BEFORE,  /* in a message that holds doFrame up */
	PLANT_LITTLE_CORE,
	PLANT_LOW_CLOCK,
};

struct plant {
	const char *name;
	enum trace_cause cause; /* this and the rest are what a reader should find */
	enum frame_thread thread;
	enum plant_way way;
	const char *slice; /* as written, with %d for a number that varies; or NULL */
	const char *peer;
};

extern const struct plant plants[];
extern const size_t plant_count;

const struct plant *plant_named(const char *name); /* NULL if there is none */

struct trace_setup {
	uint32_t seed;
	enum trace_form form;
	const char *package;
	int refresh_hz;
	int64_t frames;
	int64_t start_ns;
	const struct plant *plant; /* or NULL */
	double plant_rate;         /* the share of frames that get it; the tenth always does */
	int queued_frames;         /* that wait in a full buffer queue after each of those */
	double format_ms;          /* that the app's own PriceFormatter.format takes in every frame */
	int other_turns;           /* that other threads take on the cores in each frame */
	int other_layers;          /* of the app on the frame timeline, whose frames have the same times */
	gboolean lacks_markers;
};

#define DEFAULT_TRACE \
	((struct trace_setup){ 1, FORM_PERFETTO, "com.example.tide", 60, 120, 5000 * NS_PER_S, NULL, 0.08, 0, 0.7, 20 })

enum synth_thread {
	SYNTH_SYSTEM_SERVER = 1400,
	SYNTH_COMPOSITOR = 600,
	SYNTH_KERNEL_WORKER = 90,
	SYNTH_MAIN = 4821,
	SYNTH_RENDER = 4850,
	SYNTH_WORKER = 4870,
	SYNTH_RIVAL_PROCESS = 7300,
	SYNTH_RIVAL = 7333,
};

/* Hands over the trace a piece at a time. */
typedef void trace_output(struct span bytes, void *context);

void write_trace(const struct trace_setup *setup, trace_output *output, void *context);
GString *trace_bytes(const struct trace_setup *setup);
