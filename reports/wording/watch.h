/* The watch's findings and grid in words, for the text, the JSON and the page. */
#pragma once

#include "analyzer/results/history/findings.h"

/* "60 runs up to night-60: 1 new, 2 open", or that nothing was found, or could be. */
char *watch_headline(const struct watch *watch);

/* "feed"; "com.example.tide, feed" where the watch has several apps. */
char *watch_row_name(const struct watch *watch, const struct watch_row *row);

/* What changed, where and by how much. */
char *watch_finding_sentence(const struct watch *watch, const struct watch_finding *finding);

/* Between which runs it happened, with their notes. */
char *watch_runs_sentence(const struct watch_finding *finding);

/* Returns a static word for the cell's most urgent finding that still holds, or NULL. */
const char *cell_mark(const struct watch_cell *cell);

/* "NEW", "OPEN" and so on. */
const char *watch_kind_title(enum watch_kind kind);
