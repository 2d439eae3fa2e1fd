/* What the path of an archive's member says about it. Paths here are relative, with slashes. */
#pragma once

#include "analyzer/base/cleanup.h"

/* Returns the path as valid UTF-8 with no empty, `.` or `..` part; NULL for the top and macOS's resource forks. */
char *member_path_of(const char *stored_path);

/* The folders that hold an unpacked bugreport, as a set of paths that are empty or end in a slash. */
GHashTable *bugreport_folders_new(void);

/* Adds the file's folder if the file is one that only bugreports have. */
void bugreport_folders_notice(GHashTable *folders, const char *path);

/* Whether this is one of the hundreds of files in a bugreport that hold no frames and no CPU figures. */
bool is_unread_bugreport_part(GHashTable *folders, const char *path);
