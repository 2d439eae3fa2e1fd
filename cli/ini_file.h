/* Opens the files that people write for gfxreport: budgets, margins and gfxreport.ini. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

/* Returns the file as UTF-8, or NULL on failure. `packed` is its content if it lies in an archive, and else NULL. */
GString *ini_file_text(const char *path, const GString *packed, GError **error);
