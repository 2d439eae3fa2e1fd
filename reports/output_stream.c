#include "reports/output_stream.h"

#include "analyzer/base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_to_write(const struct output_stream *stream, GError **error)
{
	return gfx_fail(error, GFX_ERROR_IO, "cannot write %s: %s", stream->path, g_strerror(errno));
}

bool output_stream_open(struct output_stream *stream, const char *path, GError **error)
{
	*stream = (struct output_stream){ .path = g_strdup(path) };
	struct stat status;
	if (strcmp(path, "-") == 0) {
		stream->file = stdout;
	} else if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
		stream->file = fopen(path, "we");
	} else {
		g_autofree char *folder = g_path_get_dirname(path);
		g_autofree char *draft_path = g_strconcat(path, ".XXXXXX", NULL);
		int fd = g_mkdir_with_parents(folder, 0777) == 0
				 ? g_mkstemp_full(draft_path, O_WRONLY | O_CLOEXEC, 0666)
				 : -1;
		if (fd >= 0) {
			stream->draft_path = g_steal_pointer(&draft_path);
			stream->file = fdopen(fd, "w");
		}
	}
	return stream->file || fail_to_write(stream, error);
}

bool output_stream_finish(struct output_stream *stream, GError **error)
{
	if (fflush(stream->file) != 0 || ferror(stream->file))
		return fail_to_write(stream, error);
	if (stream->file != stdout && fclose(g_steal_pointer(&stream->file)) != 0)
		return fail_to_write(stream, error);
	if (stream->draft_path && rename(stream->draft_path, stream->path) != 0)
		return fail_to_write(stream, error);
	g_clear_pointer(&stream->draft_path, g_free);
	return true;
}

void output_stream_clear(struct output_stream *stream)
{
	if (stream->file && stream->file != stdout)
		fclose(stream->file);
	if (stream->draft_path)
		unlink(stream->draft_path);
	g_free(stream->draft_path);
	g_free(stream->path);
}
