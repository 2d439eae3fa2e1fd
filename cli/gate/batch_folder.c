#include "cli/gate/batch_folder.h"

#include "analyzer/base/error.h"
#include "reports/page/output_file.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* Names the files of the last batch, one a line, so that the next removes those and no others. */
#define MANIFEST ".gfxreport-batch"
#define STAGING MANIFEST "-staging"

char *batch_folder_staging(const char *folder)
{
	return g_build_filename(folder, STAGING, NULL);
}

/* Returns an empty string if there is no manifest. */
static char *read_manifest(const char *path)
{
	char *content = NULL;
	bool is_read = g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &content, NULL, NULL);
	return is_read ? content : g_strdup("");
}

/* The manifest may have been edited, so it is not trusted to name other folders or other kinds of file. */
static bool may_be_ours(const char *name)
{
	return g_regex_match_simple(
		"^((summary|junit|check|compare|benchmark|report|history)\\.(txt|md|xml|json|html)|[^/]+\\.png)$", name,
		G_REGEX_RAW, 0);
}

static bool remove_file(const char *folder, const char *name, GError **error)
{
	g_autofree char *path = g_build_filename(folder, name, NULL);
	return unlink(path) == 0 || errno == ENOENT ||
	       gfx_fail(error, GFX_ERROR_IO, "cannot remove the earlier %s: %s", path, g_strerror(errno));
}

static bool remove_staging(const char *folder, GError **error)
{
	g_autofree char *staging = batch_folder_staging(folder);
	if (g_file_test(staging, G_FILE_TEST_IS_SYMLINK)) /* what it points to is not ours */
		return remove_file(folder, STAGING, error);
	g_autoptr(GDir) listing = g_dir_open(staging, 0, NULL);
	for (const char *name; listing && (name = g_dir_read_name(listing));)
		if (!remove_file(staging, name, error))
			return false;
	(void)rmdir(staging);
	return true;
}

bool batch_folder_clear(const char *folder, GError **error)
{
	g_autofree char *manifest = g_build_filename(folder, MANIFEST, NULL);
	g_autofree char *names = read_manifest(manifest);
	if (!*names)
		return remove_staging(folder, error);
	for (char *rest = names; rest;) {
		const char *name = strsep(&rest, "\n");
		if (may_be_ours(name) && !remove_file(folder, name, error))
			return false;
	}
	/* The manifest is removed too, so that a file which the user later gives one of its names is kept. */
	return remove_file(folder, MANIFEST, error) && remove_staging(folder, error);
}

static bool move_file(const char *from, const char *folder, GError **error)
{
	g_autofree char *name = g_path_get_basename(from);
	g_autofree char *to = g_build_filename(folder, name, NULL);
	struct stat status;
	if (lstat(to, &status) != 0 || S_ISREG(status.st_mode))
		return rename(from, to) == 0 ||
		       gfx_fail(error, GFX_ERROR_IO, "cannot write %s: %s", to, g_strerror(errno));
	/* Renaming would replace the user's link, pipe or device. */
	g_autofree char *content = NULL;
	gsize size = 0;
	return g_file_get_contents(from, &content, &size, error) &&
	       write_output_file(to, (struct span){ content, size }, error);
}

bool batch_folder_publish(const char *folder, GPtrArray *paths, GError **error)
{
	g_autofree char *manifest = g_build_filename(folder, MANIFEST, NULL);
	g_autofree char *earlier = read_manifest(manifest);
	g_autoptr(GString) names = g_string_new(earlier);
	for (guint i = 0; i < paths->len; i++) {
		g_autofree char *name = g_path_get_basename(paths->pdata[i]);
		g_string_append_printf(names, "%s\n", name);
	}
	g_autofree char *staging = batch_folder_staging(folder);
	g_autofree char *draft = g_build_filename(staging, MANIFEST, NULL);
	if (!write_output_file(draft, span_of(names->str), error) || !move_file(draft, folder, error))
		return false;
	for (guint i = 0; i < paths->len; i++)
		if (!move_file(paths->pdata[i], folder, error))
			return false;
	g_ptr_array_set_size(paths, 0);
	return remove_staging(folder, error);
}
