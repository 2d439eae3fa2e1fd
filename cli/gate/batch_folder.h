/*
 * Keeps the folder of `batch` free of earlier results, however a batch ends. Files are made in a hidden staging
 * folder, listed in a manifest, and only then moved into place, so a batch that is killed leaves none unlisted.
 */
#pragma once

#include "analyzer/base/cleanup.h"

/* Removes what earlier batches left there, and nothing else. */
bool batch_folder_clear(const char *folder, GError **error);

/* The path of the folder in which a batch makes its files. */
char *batch_folder_staging(const char *folder);

/* Moves these files from the staging folder into place, and empties the list. */
bool batch_folder_publish(const char *folder, GPtrArray *paths, GError **error);
