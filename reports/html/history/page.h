/* history.html: a lab's findings and its grid, and apps by day and version, as one file that needs nothing else. */
#pragma once

#include "reports/html/history/content.h"

/* Writes FOLDER/history.html and adds that path, which `paths` then owns. */
bool write_history_page(const struct history_content *content, const char *folder, GPtrArray *paths, GError **error);
