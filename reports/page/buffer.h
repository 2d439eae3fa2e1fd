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

/* Valid until the next write. A NUL follows it. */
struct span buffer_content(struct buffer *buffer);
