/* The header of a framestats table or a stage table. Columns are found by name, in any order. */
#pragma once

#include "analyzer/model/kinds/framestats.h"
#include "analyzer/model/records.h"

enum {
	MAX_COLUMNS = 128,
	OTHER_STAGE = NO_CELL - 1, /* a stage table's column whose name is unknown, and whose time counts */
	REQUIRED_CELL_COUNT = 9,
};

/* Every release prints these, and no frame can be judged without them. */
extern const enum framestats_cell required_cells[REQUIRED_CELL_COUNT];

struct table_header {
	const struct frame_kind *kind;
	int column_count;
	int8_t cells[MAX_COLUMNS]; /* for each column: a cell of the kind, OTHER_STAGE, or NO_CELL for a skipped one */
	char separator;            /* see cells.h */
	bool ends_in_separator;    /* if so, a row that does not was cut */
	bool swaps_interval;       /* Android 12 to 15 give FrameInterval and FrameStartTime each other's names */
	bool is_too_wide;
};

bool is_table_header(struct span text);

/* `text` must pass is_table_header(). Returns whether the rows below it can be used. */
bool table_header_read(struct span text, struct table_header *header);

/* Says why the rows cannot be used, or else which columns are missing or unknown. */
void table_header_remark(struct span text, const struct table_header *header, int64_t line, struct sink *sink);

/* Returns -1 if no column holds the cell. */
int table_header_column(const struct table_header *header, int cell);
