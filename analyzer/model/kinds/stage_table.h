/*
 * The rows of gfxinfo's "Draw Prepare Process Execute" table, the only frames that Android 4 and 5 print.
 * They have no time stamps or flags, and the device caps each stage at 50 ms.
 */
#pragma once

#include "analyzer/model/frame.h"

enum stage_table_cell {
	CELL_DUMP_TIME = CELL_ORDER, /* the dump's Uptime in ns, or without one the table's line */
	CELL_POSITION = CELL_TIEBREAK,
	CELL_DRAW,
	CELL_PREPARE, /* absent on Android 4 */
	CELL_PROCESS,
	CELL_EXECUTE,
	STAGE_TABLE_CELL_COUNT
};

extern const struct frame_kind stage_table_kind;
