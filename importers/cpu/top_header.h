/* The lines above the rows of a screen of top. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

/* In the order in which a screen has them; a line that comes no later than the last one starts another screen. */
enum top_stage {
	TOP_NOTHING,
	TOP_UPTIME,
	TOP_OPENING,
	TOP_LOAD,
	TOP_TITLE,
	TOP_ROWS,
};

enum top_program {
	TOP_UNKNOWN,
	TOP_TOOLBOX,
	TOP_TOYBOX,
	TOP_BUSYBOX,
	TOP_PROCPS,
};

struct top_header {
	enum top_stage stage;
	enum top_program program;
	int64_t cores;
	int64_t printed_busy;
	int64_t printed_iowait;
	bool is_broken;
	bool counts_threads; /* it says "Threads:" and not "Tasks:" */
};

bool read_top_header(struct span text, struct top_header *header);

/* Takes "load average: 0.23, 0.22, 0.09" from anywhere in the line. */
bool read_top_load_average(struct span text, int64_t loads[3]);
