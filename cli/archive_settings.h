/* The settings of a PATH that may be an archive, with a settings file inside it. */
#pragma once

#include "cli/import_job.h"
#include "cli/import_settings.h"
#include "importers/input/root.h"

bool root_settings_load(struct import_settings *settings, const struct import_request *request,
			const struct input_root *root, GError **error);
