/* Output too large to hold in memory: a file that appears only once it is complete, or stdout for "-". */
#pragma once

#include "analyzer/base/cleanup.h"

#include <stdio.h>

struct output_stream {
	FILE *file;
	char *path;
	char *draft_path; /* NULL where the output goes straight to a device or a pipe */
};

bool output_stream_open(struct output_stream *stream, const char *path, GError **error);
bool output_stream_finish(struct output_stream *stream, GError **error);

/* Removes what was not finished. */
void output_stream_clear(struct output_stream *stream);
