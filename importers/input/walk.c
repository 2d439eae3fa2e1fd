#include "importers/input/walk.h"

#include "analyzer/base/error.h"
#include "analyzer/base/names.h"
#include "analyzer/base/number.h"
#include "importers/input/member_paths.h"
#include "importers/input/unpack.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum {
	MAX_HELD_BYTES = 64 * 1024 * 1024
};

/* A folder on the way down, for finding links that lead back up. */
struct ancestor {
	const struct ancestor *parent;
	dev_t device;
	ino_t inode;
};

static bool open_and_walk(struct walk *walk, const char *path, struct place place)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
	if (fd < 0)
		return walk_problem(walk, place, g_strerror(errno));
	AUTO_FREE(reader) reader = reader_of_file(fd);
	bool goes_on = walk_file(walk, place, reader, fd);
	close(fd);
	return goes_on;
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
	return name_compare((*a)->d_name, (*b)->d_name);
}

static int is_child(const struct dirent *entry)
{
	return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool walk_folder(struct walk *walk, const char *path, const char *relative_path, const struct ancestor *self);

static bool walk_entry(struct walk *walk, const char *path, const char *relative_path, const struct ancestor *parent)
{
	struct place place = { relative_path, relative_path };
	struct stat status;
	if (stat(path, &status) != 0)
		return walk_problem(walk, place, g_strerror(errno));
	if (S_ISREG(status.st_mode) && is_unread_bugreport_part(walk->root->bugreports, relative_path)) {
		++*walk->options->unread_files;
		return true;
	}
	if (S_ISREG(status.st_mode) && walk->options->is_off_limits(&status, walk->options->context))
		return true;
	if (S_ISREG(status.st_mode))
		return open_and_walk(walk, path, place);
	if (!S_ISDIR(status.st_mode))
		return walk_problem(walk, place, "it is a pipe, socket or device");
	for (const struct ancestor *above = parent; above; above = above->parent)
		if (above->device == status.st_dev && above->inode == status.st_ino)
			return walk_problem(walk, place, "it is a link to a folder above it");
	return walk_folder(walk, path, relative_path, &(struct ancestor){ parent, status.st_dev, status.st_ino });
}

static char *relative_child(const char *relative_path, const char *name)
{
	g_autofree char *valid_name = name_from_bytes(span_of(name));
	return g_build_filename(relative_path, valid_name, NULL);
}

static bool walk_folder(struct walk *walk, const char *path, const char *relative_path, const struct ancestor *self)
{
	struct dirent **entries;
	int count = scandir(path, &entries, is_child, by_name);
	if (count < 0 && !self->parent)
		return gfx_fail(walk->error, GFX_ERROR_IO, "%s: %s", path, g_strerror(errno));
	if (count < 0)
		return walk_problem(walk, (struct place){ relative_path, relative_path }, g_strerror(errno));
	/* The file that marks a bugreport may sort after those to be skipped, so all names are seen first. */
	for (int i = 0; i < count; i++) {
		g_autofree char *relative = relative_child(relative_path, entries[i]->d_name);
		bugreport_folders_notice(walk->root->bugreports, relative);
	}
	bool goes_on = true;
	for (int i = 0; i < count; i++) {
		g_autofree char *child = g_build_filename(path, entries[i]->d_name, NULL);
		g_autofree char *relative = relative_child(relative_path, entries[i]->d_name);
		goes_on = goes_on && (walk_excludes(walk, relative) || walk_entry(walk, child, relative, self));
		free(entries[i]);
	}
	free(entries);
	return goes_on;
}

static bool walk_root(struct walk *walk)
{
	const struct input_root *root = walk->root;
	if (root->kind != ROOT_FOLDER) {
		const char *name = root->kind == ROOT_FILE ? root->file_name : "";
		return walk_excludes(walk, root->file_name) ||
		       walk_file(walk, (struct place){ name, name }, root->reader, root->is_regular ? root->fd : -1);
	}
	struct stat status;
	if (stat(root->path, &status) != 0)
		return gfx_fail(walk->error, GFX_ERROR_IO, "%s: %s", root->path, g_strerror(errno));
	return walk_folder(walk, root->path, "", &(struct ancestor){ NULL, status.st_dev, status.st_ino });
}

bool walk_inputs(const struct input_root *root, const struct walk_options *options, GError **error)
{
	return walk_root(&(struct walk){ root, options, error });
}

int64_t input_size_bytes(const struct input *input)
{
	if (!input->reader)
		return 0;
	if (reader_holds_rest(input->reader))
		return (int64_t)reader_peek(input->reader, 0).size;
	struct stat status;
	return input->fd >= 0 && fstat(input->fd, &status) == 0 ? status.st_size : UNKNOWN;
}

bool input_digest(const struct input *input, int64_t size_bytes, uint64_t *digest)
{
	struct stat status;
	if (input->fd >= 0) {
		if (fstat(input->fd, &status) != 0 || status.st_size != size_bytes)
			return false;
		AUTO_FREE(reader) reader = reader_of_file(input->fd);
		reader_start_digest(reader, -1);
		struct digests digests = reader_finish_digest(reader);
		*digest = digests.whole;
		return digests.size_bytes == size_bytes;
	}
	if (!input->reader || size_bytes < 0 || size_bytes >= MAX_HELD_BYTES)
		return false;
	struct span whole = reader_peek(input->reader, (size_t)size_bytes + 1);
	*digest = XXH3_64bits(whole.data, whole.size);
	return whole.size == (size_t)size_bytes;
}
