/* What the user named: a folder, an archive, which stands for a folder, or a plain file or stream. */
#pragma once

#include "importers/input/reader.h"

enum {
	MAX_INI_BYTES = 256 << 10
};

enum root_kind {
	ROOT_FOLDER,
	ROOT_ARCHIVE,
	ROOT_FILE,
};

/* The names are valid UTF-8. */
struct input_root {
	enum root_kind kind;
	const char *path;   /* as given; borrowed */
	char *origin;       /* absolute: the folder, the archive, a plain file's folder, or "stdin" */
	char *prefix;       /* what the locations of its files start with */
	char *default_name; /* for the run */
	bool is_stream;     /* a pipe, which has a new content each time */

	char *file_name;       /* this and the members below are unused for a folder */
	struct reader *reader; /* at the start */
	int fd;
	bool is_regular; /* the descriptor is of a regular file, which can be read twice */

	char *top_folder;       /* that holds all of an archive, with its slash; else empty */
	GString *settings;      /* the content of an archive's settings file, cut past the limit; or NULL */
	GHashTable *bugreports; /* see member_paths.h */
};

/* Opens the path; "-" is standard input. `root` must start as zeros, and must be cleared even after a failure. */
bool input_root_open(struct input_root *root, const char *path, const char *settings_name, GError **error);
void input_root_clear(struct input_root *root);
