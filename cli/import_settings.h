/* How one PATH is read: the command's options, completed by the gfxreport.ini at the top of the folder or archive. */
#pragma once

#include "analyzer/model/layout.h"
#include "analyzer/store/files.h"
#include "cli/settings_file.h"

struct import_settings {
	struct invocation merged;
	struct file_options options;
	int64_t run_time_unix_ms;
	char **run_notes;
	struct layout *layout; /* or NULL */
	char *default_package; /* the one app that is selected, for captures that get no other; or NULL */
};

/*
 * Unless `takes_labels`, the command's --run and the like select, and do not label. The settings must be cleared even
 * on failure.
 */
bool import_settings_load(struct import_settings *settings, const struct invocation *invocation, bool takes_labels,
			  const struct input_root *root, GError **error);
void import_settings_clear(struct import_settings *settings);
