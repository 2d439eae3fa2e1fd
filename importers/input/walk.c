#include "importers/input/walk.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/base/names.h"
#include "analyzer/labels.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define STDIN_NAME "stdin"

void input_root_clear(struct input_root *root)
{
	g_free(root->origin);
	g_free(root->prefix);
	g_free(root->default_name);
}

bool input_root_of(const char *path, struct input_root *root, GError **error)
{
	if (strcmp(path, "-") == 0) {
		*root = (struct input_root){ g_strdup(STDIN_NAME), g_strdup(""), g_strdup(STDIN_NAME) };
		return true;
	}
	struct stat status;
	if (stat(path, &status) != 0)
		return gfx_fail(error, GFX_ERROR_IO, "%s: %s", path, g_strerror(errno));
	g_autofree char *folder = S_ISDIR(status.st_mode) ? g_strdup(path) : g_path_get_dirname(path);
	g_autofree char *absolute = realpath(folder, NULL);
	if (!absolute)
		return gfx_fail(error, GFX_ERROR_IO, "%s: %s", folder, g_strerror(errno));
	root->origin = name_from_bytes(span_of(absolute));
	root->prefix = g_strconcat(root->origin, g_str_has_suffix(root->origin, "/") ? "" : "/", NULL);
	root->default_name = g_path_get_basename(root->origin);
	return true;
}

/* A folder on the way down, for finding links that lead back up. */
struct ancestor {
	const struct ancestor *parent;
	dev_t device;
	ino_t inode;
};

struct walk {
	const struct input_root *root;
	const struct walk_options *options;
	GError **error;
};

static bool visit(const struct walk *walk, const char *relative_path, struct input input)
{
	if (interrupt_requested())
		return gfx_fail(walk->error, GFX_ERROR_IO, "interrupted");
	g_autofree char *valid_path = name_from_bytes(span_of(relative_path));
	g_autofree char *location = g_strconcat(walk->root->prefix, valid_path, NULL);
	input.location = location;
	input.relative_path = valid_path;
	return walk->options->visit(&input, walk->options->context, walk->error);
}

static bool visit_problem(const struct walk *walk, const char *relative_path, const char *problem)
{
	return visit(walk, relative_path, (struct input){ .problem = problem, .fd = -1 });
}

static bool visit_fd(const struct walk *walk, const char *relative_path, int fd, const struct stat *status)
{
	AUTO_FREE(reader) reader = reader_of_fd(fd);
	bool is_regular = status && S_ISREG(status->st_mode);
	return visit(walk, relative_path,
		     (struct input){ .reader = reader,
				     .fd = is_regular ? fd : -1,
				     .size_bytes = is_regular ? status->st_size : 0 });
}

static bool visit_file(const struct walk *walk, const char *path, const char *relative_path, const struct stat *status)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	if (fd < 0)
		return visit_problem(walk, relative_path, g_strerror(errno));
	bool goes_on = visit_fd(walk, relative_path, fd, status);
	close(fd);
	return goes_on;
}

static int by_name(const void *a, const void *b)
{
	return name_compare(*(char *const *)a, *(char *const *)b);
}

static bool is_excluded(const struct walk *walk, const char *name, const char *relative_path)
{
	char *const *excludes = walk->options->excludes;
	return excludes && (patterns_allow(excludes, name) || patterns_allow(excludes, relative_path));
}

static bool walk_folder(const struct walk *walk, const char *path, const char *relative_path,
			const struct ancestor *self);

static bool walk_entry(const struct walk *walk, const char *path, const char *relative_path,
		       const struct ancestor *parent)
{
	struct stat status;
	if (stat(path, &status) != 0)
		return visit_problem(walk, relative_path, g_strerror(errno));
	if (S_ISREG(status.st_mode))
		return visit_file(walk, path, relative_path, &status);
	if (!S_ISDIR(status.st_mode))
		return visit_problem(walk, relative_path, "it is a pipe, socket or device");
	for (const struct ancestor *above = parent; above; above = above->parent)
		if (above->device == status.st_dev && above->inode == status.st_ino)
			return visit_problem(walk, relative_path, "it is a link to a folder above it");
	return walk_folder(walk, path, relative_path, &(struct ancestor){ parent, status.st_dev, status.st_ino });
}

static bool walk_folder(const struct walk *walk, const char *path, const char *relative_path,
			const struct ancestor *self)
{
	g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
	if (!folder && !self->parent)
		return gfx_fail(walk->error, GFX_ERROR_IO, "%s: %s", path, g_strerror(errno));
	if (!folder)
		return visit_problem(walk, relative_path, g_strerror(errno));
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder))
		g_ptr_array_add(names, g_strdup(name));
	g_clear_pointer(&folder, g_dir_close);
	g_ptr_array_sort(names, by_name);

	for (guint i = 0; i < names->len; i++) {
		const char *name = names->pdata[i];
		g_autofree char *child = g_build_filename(path, name, NULL);
		g_autofree char *relative_child = g_build_filename(relative_path, name, NULL);
		if (!is_excluded(walk, name, relative_child) && !walk_entry(walk, child, relative_child, self))
			return false;
	}
	return true;
}

bool walk_inputs(const char *path, const struct input_root *root, const struct walk_options *options, GError **error)
{
	struct walk walk = { root, options, error };
	if (strcmp(path, "-") == 0)
		return visit_fd(&walk, STDIN_NAME, STDIN_FILENO, NULL);
	struct stat status;
	if (stat(path, &status) != 0 || access(path, R_OK) != 0)
		return gfx_fail(error, GFX_ERROR_IO, "%s: %s", path, g_strerror(errno));
	if (S_ISDIR(status.st_mode))
		return walk_folder(&walk, path, "", &(struct ancestor){ NULL, status.st_dev, status.st_ino });
	/* A pipe that the user names, as in <(adb shell ...), is meant to be read. */
	g_autofree char *name = g_path_get_basename(path);
	return is_excluded(&walk, name, name) || visit_file(&walk, path, name, &status);
}

struct digests input_digest(const struct input *input)
{
	AUTO_FREE(reader) reader = reader_of_fd(input->fd);
	reader_start_digest(reader, -1);
	struct digests digests = reader_finish_digest(reader);
	lseek(input->fd, 0, SEEK_SET);
	return digests;
}
