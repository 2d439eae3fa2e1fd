/* Files that gfxreport writes. The folders above one are made, and a regular file appears only once it is complete. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

#include <stdio.h>

struct output_stream {
	FILE *file;
	char *path;
	char *final_path; /* the path, with links followed */
	char *draft_path; /* NULL where the output goes straight to a device or a pipe */
};

/* The path "-" is stdout. */
bool output_stream_open(struct output_stream *stream, const char *path, GError **error);
bool output_stream_finish(struct output_stream *stream, GError **error);

/* Closes the stream, and removes the file if it was not finished. */
void output_stream_clear(struct output_stream *stream);

/* Opens, writes and finishes a file whose content is in memory. */
bool write_output_file(const char *path, struct span content, GError **error);
