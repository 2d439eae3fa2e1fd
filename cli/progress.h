/* One line on a terminal that shows a long import moving. */
#pragma once

#include "analyzer/base/cleanup.h"

struct progress {
	bool is_terminal;
	bool is_shown;
	int64_t next_update_us;
	int64_t files;
	int64_t bytes;
};

struct progress progress_start(void);

/* Any thread may call this. */
void progress_add(struct progress *progress, int64_t files, int64_t bytes);

void progress_clear(struct progress *progress);
