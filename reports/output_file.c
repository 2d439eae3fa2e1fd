#include "reports/output_file.h"

#include "analyzer/base/error.h"

#include <errno.h>

bool write_output_file(const char *path, struct span content, GError **error)
{
	g_autofree char *folder = g_path_get_dirname(path);
	if (g_mkdir_with_parents(folder, 0777) != 0)
		return gfx_fail(error, GFX_ERROR_IO, "cannot make the folder %s: %s", folder, g_strerror(errno));
	g_autoptr(GError) cause = NULL;
	if (!g_file_set_contents_full(path, content.data, (gssize)content.size,
				      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, &cause))
		return gfx_fail(error, GFX_ERROR_IO, "cannot write %s: %s", path, cause->message);
	return true;
}
