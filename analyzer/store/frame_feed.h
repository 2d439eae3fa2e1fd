/*
 * Private to the store: a virtual table that shows frames in memory to INSERT ... SELECT. SQLite takes them from it in
 * a fifth fewer instructions than as the bound values of a 30-row INSERT. No database file refers to it.
 */
#pragma once

#include "analyzer/model/frame.h"

#include <sqlite3.h>

/* The columns of a row, c0 and so on, are its kind's cells as they are stored, and then these. */
enum {
	COLUMN_COPY_DUMP_ID = MAX_CELLS,
	COLUMN_LINE_OFFSET,
	COLUMN_VERDICT,
	COLUMN_DURATION,
	FRAME_COLUMN_COUNT,
};

struct frame_feed {
	const struct frame_kind *kind;
	const struct frame *frames;
	size_t count;
};

/* These return SQLite's status. The feed is the parameter of "FROM frame_feed(?)", and is borrowed. */
int frame_feed_register(sqlite3 *db);
int frame_feed_bind(sqlite3_stmt *statement, int index, struct frame_feed *feed);
