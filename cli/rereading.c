#include "cli/rereading.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_to_copy(GError **error)
{
	return gfx_fail(error, GFX_ERROR_IO, "cannot keep a copy of standard input: %s", g_strerror(errno));
}

static bool copy_standard_input(int fd)
{
	char block[65536];
	ssize_t size;
	while ((size = read(STDIN_FILENO, block, sizeof block)) > 0) {
		for (ssize_t done = 0, count; done < size; done += count) {
			count = write(fd, block + done, (size_t)(size - done));
			if (count < 0)
				return false;
		}
	}
	return size == 0;
}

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
	if (!has_standard_input(paths))
		return true;
	g_autofree char *name = NULL;
	int fd = g_file_open_tmp("gfxreport-XXXXXX", &name, error);
	if (fd < 0)
		return false;
	unlink(name);
	bool is_copied = (copy_standard_input(fd) && dup2(fd, STDIN_FILENO) >= 0) || fail_to_copy(error);
	close(fd);
	return is_copied && begin_rereading(paths, error);
}

bool begin_rereading(char *const *paths, GError **error)
{
	return !has_standard_input(paths) || lseek(STDIN_FILENO, 0, SEEK_SET) == 0 || fail_to_copy(error);
}
