/*
 * The two tables of frames in a gfxinfo dump. Columns are found by name, and unknown ones are skipped. Either
 * table may have been through a spreadsheet.
 *
 *	Flags,IntendedVsync,Vsync,...,FrameCompleted,		framestats, Android 6 on; ns
 *	0,10158314881426,10158314881426,...,10158331298301,
 *
 *	Draw	Prepare	Process	Execute				while profiling is on, Android 4 on; ms
 *	0.75	0.02	0.97	9.80
 */
#pragma once

#include "analyzer/records.h"
#include "importers/input/lines.h"

enum {
	MAX_COLUMNS = 128,
	MAX_ROW_WARNINGS = 1000, /* for one file */
};

struct row_table {
	const struct frame_kind *kind; /* NULL between tables */
	int column_count;
	int8_t cells[MAX_COLUMNS]; /* for each column; NO_CELL for an unknown one */
	char separator;            /* see cells.h */
	bool ends_in_separator;    /* the header does, so a row that does not was cut */
	bool swaps_interval;
	int64_t damaged_rows; /* in the whole text */
	int64_t first_line;
	int64_t stage_rows; /* since the header */
	GArray *frames;     /* of struct frame; a stage table's lack their dump time */
};

void row_table_init(struct row_table *table);
void row_table_clear(struct row_table *table);

bool is_table_header(struct span text);

/* Leaves `kind` NULL, with a warning, if the header lacks a column that frames need. */
void row_table_begin(struct row_table *table, struct span header, const struct line *line, struct sink *sink);

/* False if the line does not look like a row. A damaged row is taken, and becomes a warning. */
bool row_table_take(struct row_table *table, struct span text, const struct line *line, struct sink *sink);
