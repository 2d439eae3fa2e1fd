/* One file to import, wherever it lay and however it was packed. */
#pragma once

#include "importers/input/reader.h"

#include <sys/stat.h>

struct input {
	const char *location;      /* absolute, in valid UTF-8; a member follows its archive's path */
	const char *relative_path; /* the location without the root's prefix */
	const char *label_path;    /* the same as if each archive were a folder, named without its extension */
	struct reader *reader;     /* at its start; NULL if there is a problem */
	const char *problem;       /* why it cannot be read */
	int fd;                    /* of a regular file that holds these very bytes; else -1 */
};

/* Returning false, with the error set, ends the walk. */
typedef bool input_visitor(const struct input *input, void *context, GError **error);

struct walk_options {
	char *const *excludes; /* globs for a name or a relative path; may be NULL */
	input_visitor *visit;
	bool (*is_off_limits)(const struct stat *file, void *context); /* such a file of a folder is not even opened */
	void *context;
	int64_t *unread_files; /* counts the members of bugreports that are left unread */
};
