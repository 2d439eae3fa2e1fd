/* Visits a file, or else what is packed in it, to any depth within the limits of container.h. */
#pragma once

#include "importers/input/input.h"
#include "importers/input/root.h"

struct walk {
	const struct input_root *root;
	const struct walk_options *options;
	GError **error;
};

/* Where a file is, in valid UTF-8. Both are empty for an archive that is the root. */
struct place {
	const char *relative_path;
	const char *label_path;
};

/* `fd` is as in struct input. These return false if the walk is to end. */
bool walk_file(struct walk *walk, struct place place, struct reader *reader, int fd);
bool walk_problem(const struct walk *walk, struct place place, const char *problem);

bool walk_excludes(const struct walk *walk, const char *relative_path);
