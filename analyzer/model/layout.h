/*
 * Labels from paths: `{device}/{scenario}/run{iteration}`. A field or `*` stands for part of one name. A layout fits
 * a file's path without its extension, or any folder above the file, so that a folder can be one iteration.
 */
#pragma once

#include "analyzer/model/labels.h"

struct layout;

struct layout *layout_new(const char *pattern, GError **error);
void layout_free(struct layout *layout);
DEFINE_AUTO_FREE(layout, layout_free)

/* Sets the labels that the layout names, if it fits. They are borrowed until the next call. */
bool layout_apply(struct layout *layout, const char *relative_path, struct labels *labels);

/* The length of a file's name or path without `.txt`, `.tar.gz`, `.txt.zst` and the like. */
size_t path_stem_length(const char *path);
