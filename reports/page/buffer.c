#include "reports/page/buffer.h"

#include <stdlib.h>

struct buffer *buffer_new(void)
{
	struct buffer *buffer = g_new0(struct buffer, 1);
	buffer->stream = open_memstream(&buffer->data, &buffer->size);
	if (!buffer->stream)
		g_error("out of memory");
	return buffer;
}

void buffer_free(struct buffer *buffer)
{
	fclose(buffer->stream);
	free(buffer->data);
	g_free(buffer);
}

struct span buffer_content(struct buffer *buffer)
{
	if (fflush(buffer->stream) != 0 || ferror(buffer->stream))
		g_error("out of memory");
	return (struct span){ buffer->data, buffer->size };
}
