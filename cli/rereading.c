#include "cli/rereading.h"

#include "importers/input/spool.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_standard_input(char *const *paths)
{
	return g_strv_contains((const char *const *)paths, "-");
}

bool prepare_rereading(char *const *paths, GError **error)
{
	struct stat file;
	for (char *const *path = paths; *path; path++)
		if (stat(*path, &file) == 0 && S_ISFIFO(file.st_mode))
			return gfx_fail(
				error, GFX_ERROR_USAGE,
				"%s is a pipe, which cannot be read twice; send it to standard input, and name -",
				*path);
	AUTO_FREE(reader) reader = reader_of_fd(STDIN_FILENO);
	return !has_standard_input(paths) || spool_onto(STDIN_FILENO, reader, error);
}

bool begin_rereading(char *const *paths, GError **error)
{
	return !has_standard_input(paths) || lseek(STDIN_FILENO, 0, SEEK_SET) == 0 ||
	       gfx_fail(error, GFX_ERROR_IO, "cannot read standard input again: %s", g_strerror(errno));
}
