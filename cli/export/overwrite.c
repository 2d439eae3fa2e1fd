#include "cli/export/overwrite.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool is_capture(const struct catalog *catalog, const char *path)
{
	struct stat target;
	if (stat(path, &target) != 0 || !S_ISREG(target.st_mode))
		return false;
	FOR_EACH(const struct run, run, catalog->runs) {
		FOR_EACH(const struct capture, capture, catalog->captures) {
			g_autofree char *location =
				capture->run_id == run->id ? g_strconcat(run->root, capture->path, NULL) : NULL;
			struct stat file;
			if (location && stat(location, &file) == 0 && file.st_ino == target.st_ino &&
			    file.st_dev == target.st_dev)
				return true;
		}
	}
	return false;
}

static bool is_operand(const struct invocation *invocation, const char *path)
{
	g_autofree char *target = realpath(path, NULL);
	for (char **operand = invocation->operands; target && *operand; operand++) {
		g_autofree char *input = realpath(*operand, NULL);
		if (g_strcmp0(input, target) == 0)
			return true;
	}
	return false;
}

bool check_overwrite(const struct export_job *job, GError **error)
{
	const char *path = job->path;
	/* The open database is tested first, since opening and closing its file here would drop SQLite's locks. */
	if (store_uses_file(job->catalog->store, path) || store_is_at(path))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"%s is a gfxreport database, and is not overwritten; name another file", path);
	if (is_operand(job->invocation, path) || is_capture(job->catalog, path))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"%s is one of the captures, and is not overwritten; name another place", path);
	return true;
}
