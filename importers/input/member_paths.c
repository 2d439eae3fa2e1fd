#include "importers/input/member_paths.h"

#include "analyzer/base/names.h"

#include <fnmatch.h>

/* The first pattern that matches decides. */
static const struct {
	const char *pattern;
	bool is_unread;
} bugreport_members[] = {
	{ "proto/incident_report.proto", false },
	{ "proto/graphicsstats.proto", false },
	{ "FS/data/misc/perfetto-traces/*", false },
	{ "FS/data/system/graphicsstats/*", false },
	{ "FS/data/anr/anr_*", false },
	{ "FS/data/anr/traces*.txt", false },
	{ "FS/data/system/dropbox/*_anr@*", false },
	{ "FS/*", true },
	{ "proto/*.proto", true },
	{ "lshal-debug/*", true },
	{ "dumpstate_*", true },
	{ "main_entry.txt", true },
	{ "version.txt", true },
	{ "visible_windows.zip", true },
};

char *member_path_of(const char *stored_path)
{
	g_autofree char *slashed = g_strdelimit(g_strdup(stored_path), "\\", '/');
	g_autoptr(GString) path = g_string_new(NULL);
	for (struct span rest = span_of(slashed); rest.size;) {
		struct span part = span_take_field(&rest, '/');
		if (span_equals(part, "__MACOSX") || span_starts_with(part, "._"))
			return NULL;
		if (!part.size || span_equals(part, ".") || span_equals(part, ".."))
			continue;
		if (path->len)
			g_string_append_c(path, '/');
		g_string_append_len(path, part.data, (gssize)part.size);
	}
	return path->len ? name_from_bytes((struct span){ path->str, path->len }) : NULL;
}

GHashTable *bugreport_folders_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void bugreport_folders_notice(GHashTable *folders, const char *path)
{
	const char *slash = strrchr(path, '/');
	const char *name = slash ? slash + 1 : path;
	if (strcmp(name, "main_entry.txt") == 0 || strcmp(name, "dumpstate_log.txt") == 0)
		g_hash_table_add(folders, g_strndup(path, (size_t)(name - path)));
}

static bool is_unread_name(const char *path_in_report)
{
	for (size_t i = 0; i < G_N_ELEMENTS(bugreport_members); i++)
		if (fnmatch(bugreport_members[i].pattern, path_in_report, 0) == 0)
			return bugreport_members[i].is_unread;
	return false;
}

bool is_unread_bugreport_part(GHashTable *folders, const char *path)
{
	for (const char *rest = path; g_hash_table_size(folders); rest++) {
		g_autofree char *folder = g_strndup(path, (size_t)(rest - path));
		if (g_hash_table_contains(folders, folder) && is_unread_name(rest))
			return true;
		rest = strchr(rest, '/');
		if (!rest)
			break;
	}
	return false;
}
