/*
 * The two tables of frames in a gfxinfo dump. Either may have been through a spreadsheet.
 *
 *	Flags,IntendedVsync,Vsync,...,FrameCompleted,		framestats, Android 6 on; ns
 *	0,10158314881426,10158314881426,...,10158331298301,
 *
 *	Draw	Prepare	Process	Execute				while profiling is on, Android 4 on; ms
 *	0.75	0.02	0.97	9.80
 */
#pragma once

#include "analyzer/model/records.h"
#include "importers/gfx/table_header.h"
#include "importers/input/lines.h"

enum {
	MAX_ROW_WARNINGS = 1000, /* for one file */
};

struct row_table {
	const struct frame_kind *kind; /* NULL between tables */
	struct table_header header;
	char *last_header;    /* a log of polls repeats it, and one remark on it is enough */
	int64_t damaged_rows; /* in the whole text */
	int64_t first_line;
	int64_t stage_rows; /* since the header */
	GArray *frames;     /* of struct frame; a stage table's lack their dump time */
};

void row_table_init(struct row_table *table);
void row_table_clear(struct row_table *table);

/* Leaves `kind` NULL, with a warning, if the header lacks a column that frames need. */
void row_table_begin(struct row_table *table, struct span header, const struct line *line, struct sink *sink);

/* Returns false if the line does not look like a row. A damaged row is taken, and becomes a warning. */
bool row_table_take(struct row_table *table, struct span text, const struct line *line, struct sink *sink);
