/* Turns the events of a synthetic trace into one of its forms. */
#pragma once

#include "tests/synth/trace.h"

enum {
	SYNTH_CORES = 8,
	SYNTH_LITTLE_CORES = 4,
	SYNTH_LITTLE_KHZ = 1800000,
	SYNTH_BIG_KHZ = 2400000,
};

struct synth_frame {
	int64_t id;
	int64_t due_ns;
	int64_t start_ns;
	int64_t end_ns;
	int64_t deadline_ns;
};

struct trace_writer;

struct trace_writer *trace_writer_new(const struct trace_setup *setup, trace_output *output, void *context);

/* In order of time. A marker's text ends in a NUL, and the text of other events is not used. */
void trace_writer_event(struct trace_writer *writer, const struct ftrace_event *event);
void trace_writer_frame(struct trace_writer *writer, const struct synth_frame *frame);
void trace_writer_close(struct trace_writer *writer);
