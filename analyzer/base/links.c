#include "analyzer/base/links.h"

#include <glib.h>
#include <stdbool.h>

enum {
	MAX_LINKS = 40 /* as Linux allows in one path */
};

static bool names_descriptor(const char *path)
{
	return g_str_has_prefix(path, "/proc/") || g_str_has_prefix(path, "/dev/fd/");
}

static char *follow(const char *path, int *links_left)
{
	const char *slash = strrchr(path, '/');
	g_autofree char *written_folder = slash ? g_strndup(path, (size_t)(slash - path)) : NULL;
	g_autofree char *real_folder = slash ? follow(written_folder, links_left) : NULL;
	g_autofree char *folder = slash ? g_strconcat(real_folder, "/", NULL) : g_strdup("");
	g_autofree char *whole = g_strconcat(folder, slash ? slash + 1 : path, NULL);
	g_autofree char *target = names_descriptor(whole) ? NULL : g_file_read_link(whole, NULL);
	if (!target || --*links_left < 0)
		return g_steal_pointer(&whole);
	g_autofree char *next = g_strconcat(*target == '/' ? "" : folder, target, NULL);
	return follow(next, links_left);
}

char *path_follow_links(const char *path)
{
	int links_left = MAX_LINKS;
	return follow(path, &links_left);
}
