/* Reads the gfxreport.ini at the top of a folder or archive, whose lines are options of `import`. */
#pragma once

#include "cli/command.h"
#include "importers/input/root.h"

#define SETTINGS_FILE "gfxreport.ini"

/* Without such a file, `options` has none. It must be cleared even on failure. */
bool read_settings_file(struct invocation *options, const struct input_root *root, GError **error);
