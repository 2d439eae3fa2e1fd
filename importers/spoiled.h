/* Files that were meant to be captures and cannot be read, so that the message can name the cause. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

/* Returns what spoiled a file that starts like this, with advice, or NULL. `text` is the head, decoded. */
const char *spoiled_by(struct span head, struct span text, bool (*is_binary_capture)(struct span head));
