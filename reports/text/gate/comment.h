/* The summary of a batch as Markdown that fits a comment on a pull request. */
#pragma once

#include "reports/text/gate/summary.h"

/*
 * The overview is visible and the rest is folded. Without a gate, the comment holds the report, which may be NULL. What
 * does not fit is cut, with a note.
 */
void write_comment(FILE *out, const struct gate_results *gates, const struct report *report);
