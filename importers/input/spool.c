#include "importers/input/spool.h"

#include "analyzer/base/error.h"

#include <errno.h>
#include <unistd.h>

int open_nameless_file(GError **error)
{
	g_autofree char *name = NULL;
	int fd = g_file_open_tmp("gfxreport-XXXXXX", &name, error);
	if (fd >= 0)
		unlink(name);
	return fd;
}

bool spool_onto(int fd, struct reader *reader, GError **error)
{
	int copy = open_nameless_file(error);
	if (copy < 0)
		return false;
	ssize_t count = 0;
	for (struct span bytes; count >= 0 && (bytes = reader_peek(reader, 1)).size;) {
		count = write(copy, bytes.data, bytes.size);
		reader_skip(reader, (uint64_t)MAX(count, 0));
	}
	bool is_copied = count >= 0 && !reader_error(reader) && lseek(copy, 0, SEEK_SET) == 0 && dup2(copy, fd) >= 0;
	if (!is_copied)
		gfx_fail(error, GFX_ERROR_IO, "cannot keep a copy of the input in %s: %s", g_get_tmp_dir(),
			 reader_error(reader) ? reader_error(reader)->message : g_strerror(errno));
	close(copy);
	return is_copied;
}
