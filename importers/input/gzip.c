#include "importers/input/gzip.h"

#include "analyzer/base/error.h"
#include "analyzer/base/out_of_memory.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
	EITHER_HEADER = 32 /* added to the window bits, accepts gzip's and zlib's */
};

struct gzip {
	struct reader *source;
	z_stream stream;
	int status;
};

struct gzip *gzip_new(struct reader *source)
{
	struct gzip *gzip = g_new0(struct gzip, 1);
	gzip->source = source;
	gzip->status = inflateInit2(&gzip->stream, MAX_WBITS + EITHER_HEADER);
	return gzip;
}

void gzip_free(struct gzip *gzip)
{
	inflateEnd(&gzip->stream);
	g_free(gzip);
}

ssize_t gzip_read(struct gzip *gzip, char *buffer, size_t size, GError **error)
{
	z_stream *stream = &gzip->stream;
	uInt room = (uInt)MIN(size, G_MAXINT);
	stream->next_out = (Bytef *)buffer;
	stream->avail_out = room;
	while (stream->avail_out == room) {
		struct span input = span_first(reader_peek(gzip->source, 2), G_MAXINT);
		/* `gzip >> log.gz` appends whole streams. */
		if (gzip->status == Z_STREAM_END && !span_starts_with(input, "\x1f\x8b"))
			return 0;
		if (gzip->status == Z_STREAM_END)
			gzip->status = inflateReset(stream);
		if (gzip->status == Z_BUF_ERROR && reader_error(gzip->source)) {
			g_propagate_error(error, g_error_copy(reader_error(gzip->source)));
			return -1;
		}
		if (gzip->status == Z_BUF_ERROR) {
			gfx_fail(error, GFX_ERROR_IO, "the compressed data is cut off");
			return -1;
		}
		if (gzip->status != Z_OK) {
			exit_if_allocation_failed();
			gfx_fail(error, GFX_ERROR_INPUT, "the compressed data is damaged (%s)",
				 stream->msg ?: zError(gzip->status));
			return -1;
		}
		stream->next_in = (const Bytef *)input.data;
		stream->avail_in = (uInt)input.size;
		gzip->status = inflate(stream, Z_NO_FLUSH);
		reader_skip(gzip->source, input.size - stream->avail_in);
	}
	return room - stream->avail_out;
}
