/* Removes what logs and Markdown put before a line. Only one blank goes with a prefix; the rest is indentation. */
#pragma once

#include "analyzer/base/span.h"

/*
 * Removes the prefixes, and returns the time that the last of them states, or nothing. A line that is only a time is
 * kept, as a recording's marker, unless it is as long as `previous_stamp_size`: that is an empty line of a stamped log.
 * `fields` gets the rest of that prefix if it is logcat's, and is left alone on a line without any prefix.
 */
struct span log_prefix_remove(struct span *text, struct span *fields, size_t previous_stamp_size);

/* Removes grep's "FILE:", "LINE:" or both, and returns whether there was any. */
bool grep_prefix_remove(struct span *text);
