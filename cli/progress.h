/* One line on a terminal that shows a long import moving. */
#pragma once

#include "analyzer/base/cleanup.h"

struct progress {
	bool is_terminal;
	bool is_shown;
	int64_t next_update_us;
};

struct progress progress_start(void);
void progress_update(struct progress *progress, int64_t files, int64_t bytes);
void progress_clear(struct progress *progress);
