/* The title line of any top, and the rows below it. Values overflow their widths, so rows are split at blanks. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

enum {
	MAX_TOP_COLUMNS = 40
};

struct top_layout {
	unsigned char columns[MAX_TOP_COLUMNS];
	size_t count;
	bool has_threads;
	bool has_unique_ids; /* no two rows of one screen share theirs */
	bool is_toolbox;
	bool is_distinctive; /* ps could not have printed this title */
};

bool top_layout_of_title(struct span text, struct top_layout *layout);

/* Finds the usual layout that fits a row which was filtered out of its screen. Returns its title, or NULL. */
const char *top_layout_of_row(struct span text, struct top_layout *layout);

struct top_row {
	int64_t pid;
	int64_t tid;
	int64_t printed;
	struct span name;
	struct span process; /* of a thread; may be empty */
};

/* `text` must be trimmed. */
bool read_top_row(const struct top_layout *layout, struct span text, struct top_row *row);
