#include "reports/page/output_file.h"

#include "analyzer/base/error.h"
#include "analyzer/base/links.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_to_write(const struct output_stream *stream, GError **error)
{
	return gfx_fail(error, GFX_ERROR_IO, "cannot write %s: %s", stream->path, g_strerror(errno));
}

static bool open_draft(struct output_stream *stream, GError **error)
{
	g_autofree char *folder = g_path_get_dirname(stream->final_path);
	if (g_mkdir_with_parents(folder, 0777) != 0)
		return gfx_fail(error, GFX_ERROR_IO, "cannot make the folder %s: %s", folder, g_strerror(errno));
	g_autofree char *draft_path = g_strconcat(stream->final_path, ".XXXXXX", NULL);
	int fd = g_mkstemp_full(draft_path, O_WRONLY | O_CLOEXEC, 0666);
	if (fd >= 0) {
		stream->draft_path = g_steal_pointer(&draft_path);
		stream->file = fdopen(fd, "w");
	}
	return stream->file || fail_to_write(stream, error);
}

bool output_stream_open(struct output_stream *stream, const char *path, GError **error)
{
	*stream = (struct output_stream){ .path = g_strdup(path), .final_path = path_follow_links(path) };
	struct stat status;
	if (strcmp(path, "-") == 0)
		stream->file = stdout;
	else if (lstat(stream->final_path, &status) == 0 && !S_ISREG(status.st_mode))
		stream->file = fopen(path, "we"); /* renaming a draft over a device or a pipe would replace it */
	else
		return open_draft(stream, error);
	return stream->file || fail_to_write(stream, error);
}

bool output_stream_finish(struct output_stream *stream, GError **error)
{
	if (fflush(stream->file) != 0 || ferror(stream->file))
		return fail_to_write(stream, error);
	if (stream->file != stdout && fclose(g_steal_pointer(&stream->file)) != 0)
		return fail_to_write(stream, error);
	if (stream->draft_path && rename(stream->draft_path, stream->final_path) != 0)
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
	g_free(stream->final_path);
	g_free(stream->path);
}

bool write_output_file(const char *path, struct span content, GError **error)
{
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (!output_stream_open(&stream, path, error))
		return false;
	if (content.size && fwrite(content.data, content.size, 1, stream.file) != 1)
		return fail_to_write(&stream, error);
	return output_stream_finish(&stream, error);
}
