/* Finds the files below a path, in an order that depends only on their names. */
#pragma once

#include "importers/input/reader.h"

/* What the user named. All three are valid UTF-8. */
struct input_root {
	char *origin;       /* absolute: the folder, a plain file's folder, or "stdin" */
	char *prefix;       /* what the locations of its files start with */
	char *default_name; /* for the run */
};

void input_root_clear(struct input_root *root);

/* Fails if the path does not exist. "-" is standard input. */
bool input_root_of(const char *path, struct input_root *root, GError **error);

struct input {
	const char *location;      /* absolute, in valid UTF-8 */
	const char *relative_path; /* the location without the root's prefix */
	struct reader *reader;     /* not yet read from; NULL if there is a problem */
	const char *problem;       /* why it cannot be read */
	int fd;                    /* of a regular file, which can be read twice; else -1 */
	int64_t size_bytes;        /* of a regular file */
};

/* Returning false, with the error set, ends the walk. */
typedef bool input_visitor(const struct input *input, void *context, GError **error);

struct walk_options {
	char *const *excludes; /* globs for a name or a relative path; may be NULL */
	input_visitor *visit;
	void *context;
};

bool walk_inputs(const char *path, const struct input_root *root, const struct walk_options *options, GError **error);

/* Hashes a regular file without disturbing its reader. */
struct digests input_digest(const struct input *input);
