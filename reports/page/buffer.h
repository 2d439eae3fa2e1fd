/* A stream into memory, for output that goes to a file whole or into another document. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

#include <stdio.h>

struct buffer {
	FILE *stream;
	char *data;
	size_t size;
};

struct buffer *buffer_new(void);
void buffer_free(struct buffer *buffer);
DEFINE_AUTO_FREE(buffer, buffer_free)

/* Returns what was written, with a NUL after it. It is valid until the next write. */
struct span buffer_content(struct buffer *buffer);
