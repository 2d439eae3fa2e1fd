#include "reports/output_file.h"

#include "analyzer/base/error.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

/* Renaming a new file over /dev/stdout, a pipe or a link would replace it. */
static bool write_in_place(const char *path, struct span content, GError **error)
{
	FILE *file = fopen(path, "wbe");
	bool is_written = file && fwrite(content.data, 1, content.size, file) == content.size;
	if (file && fclose(file) != 0)
		is_written = false;
	return is_written || gfx_fail(error, GFX_ERROR_IO, "cannot write %s: %s", path, g_strerror(errno));
}

bool write_output_file(const char *path, struct span content, GError **error)
{
	struct stat status;
	if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
		return write_in_place(path, content, error);
	g_autofree char *folder = g_path_get_dirname(path);
	if (g_mkdir_with_parents(folder, 0777) != 0)
		return gfx_fail(error, GFX_ERROR_IO, "cannot make the folder %s: %s", folder, g_strerror(errno));
	g_autoptr(GError) cause = NULL;
	if (!g_file_set_contents_full(path, content.data, (gssize)content.size,
				      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, &cause))
		return gfx_fail(error, GFX_ERROR_IO, "cannot write %s: %s", path, cause->message);
	return true;
}
