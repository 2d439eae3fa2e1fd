/*
 * An archive is read twice, because its settings file and the shape of its top can only be known at its end, and they
 * label its first member. For a zip the first pass reads only the directory.
 */
#include "importers/input/root.h"

#include "analyzer/base/error.h"
#include "analyzer/base/names.h"
#include "analyzer/model/layout.h"
#include "importers/input/container.h"
#include "importers/input/member_paths.h"
#include "importers/input/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define STDIN_NAME "stdin"

void input_root_clear(struct input_root *root)
{
	if (root->reader) {
		reader_free(root->reader);
		close(root->fd);
	}
	if (root->settings)
		g_string_free(root->settings, true);
	g_clear_pointer(&root->bugreports, g_hash_table_unref);
	g_free(root->origin);
	g_free(root->prefix);
	g_free(root->default_name);
	g_free(root->file_name);
	g_free(root->top_folder);
}

static bool fail_at(const char *path, GError **error)
{
	return gfx_fail(error, GFX_ERROR_IO, "%s: %s", path, g_strerror(errno));
}

static bool open_file(struct input_root *root, bool is_stdin, GError **error)
{
	struct stat status;
	root->fd = is_stdin ? dup(STDIN_FILENO) : open(root->path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	if (root->fd < 0 || fstat(root->fd, &status) != 0)
		return fail_at(root->path, error);
	root->is_regular = !is_stdin && S_ISREG(status.st_mode);
	root->is_stream = !root->is_regular;
	root->reader = root->is_regular ? reader_of_file(root->fd) : reader_of_fd(root->fd);
	if (root->is_regular || packing_of(root->reader) == PACKING_NONE)
		return true;
	root->is_regular = spool_onto(root->fd, root->reader, error);
	reader_free(root->reader);
	root->reader = reader_of_file(root->fd);
	return root->is_regular;
}

static void notice_top(struct input_root *root, const char *stored_path, const char *path)
{
	const char *slash = strchr(path, '/');
	/* `tar -C FOLDER .` says outright that its top is the folder. */
	size_t size = slash && !g_str_has_prefix(stored_path, "./") ? (size_t)(slash + 1 - path) : 0;
	if (!root->top_folder)
		root->top_folder = g_strndup(path, size);
	else if (!g_str_has_prefix(path, root->top_folder))
		*root->top_folder = '\0';
}

static GString *read_settings(struct container *container)
{
	AUTO_FREE(reader) reader = container_open(container);
	struct span content = reader_peek(reader, MAX_INI_BYTES + 1);
	return g_string_new_len(content.data, (gssize)content.size);
}

static void survey_members(struct input_root *root, struct container *container, const char *settings_name)
{
	g_autofree char *settings_path = NULL;
	/* Whatever fails here fails again, and is reported, when the members are read. */
	for (struct member member; container_next(container, &member, NULL);) {
		g_autofree char *path = member.is_folder ? NULL : member_path_of(member.path);
		if (!path)
			continue;
		notice_top(root, member.path, path);
		bugreport_folders_notice(root->bugreports, path);
		if (member.problem || strcmp(path + strlen(root->top_folder), settings_name) != 0)
			continue;
		if (root->settings)
			g_string_free(root->settings, true);
		root->settings = read_settings(container);
		g_free(settings_path);
		settings_path = g_steal_pointer(&path);
	}
	if (settings_path && strcmp(settings_path + strlen(root->top_folder), settings_name) != 0)
		g_string_free(g_steal_pointer(&root->settings), true);
}

/* Makes the first pass. Returns false if there is no archive under the compression. */
static bool survey(struct input_root *root, struct reader *reader, struct expansion *expansion,
		   const char *settings_name)
{
	enum packing packing = packing_of(reader);
	if (packing == PACKING_NONE)
		return false;
	AUTO_FREE(container) container = container_new(packing, reader, expansion->depth ? -1 : root->fd, expansion);
	if (!is_compression(packing)) {
		survey_members(root, container, settings_name);
		return true;
	}
	AUTO_FREE(reader) content = container_open(container);
	return survey(root, content, expansion, settings_name);
}

static bool name_by_folder(struct input_root *root, const char *folder, GError **error)
{
	g_autofree char *absolute = realpath(folder, NULL);
	if (!absolute)
		return fail_at(folder, error);
	root->origin = name_from_bytes(span_of(absolute));
	root->prefix = g_strconcat(root->origin, g_str_has_suffix(root->origin, "/") ? "" : "/", NULL);
	root->default_name = g_path_get_basename(root->origin);
	return true;
}

static void name_by_archive(struct input_root *root)
{
	g_free(root->origin);
	root->origin = g_strconcat(root->prefix, root->file_name, NULL);
	g_free(root->prefix);
	root->prefix = g_strconcat(root->origin, "/", root->top_folder, NULL);
	g_free(root->default_name);
	root->default_name = g_strndup(root->file_name, path_stem_length(root->file_name));
}

bool input_root_open(struct input_root *root, const char *path, const char *settings_name, GError **error)
{
	root->path = path;
	root->bugreports = bugreport_folders_new();
	bool is_stdin = strcmp(path, "-") == 0;
	if (!is_stdin && g_file_test(path, G_FILE_TEST_IS_DIR)) {
		root->kind = ROOT_FOLDER;
		root->top_folder = g_strdup("");
		return name_by_folder(root, path, error);
	}
	g_autofree char *folder = g_path_get_dirname(path);
	g_autofree char *name = g_path_get_basename(is_stdin ? STDIN_NAME : path);
	root->file_name = name_from_bytes(span_of(name));
	if (!open_file(root, is_stdin, error) || (!is_stdin && !name_by_folder(root, folder, error)))
		return false;
	if (is_stdin) {
		root->origin = g_strdup(STDIN_NAME);
		root->prefix = g_strdup("");
		root->default_name = g_strdup(STDIN_NAME);
	}
	AUTO_FREE(reader) first_pass = root->is_regular ? reader_of_file(root->fd) : NULL;
	root->kind = first_pass && survey(root, first_pass, &(struct expansion){ 0 }, settings_name) ? ROOT_ARCHIVE
												     : ROOT_FILE;
	root->top_folder = root->top_folder ?: g_strdup("");
	if (root->kind == ROOT_ARCHIVE)
		name_by_archive(root);
	return true;
}
