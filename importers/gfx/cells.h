/* The cells of a table that has been through a spreadsheet, which changes separators, quotes and numbers. */
#pragma once

#include "analyzer/base/span.h"

/* Takes one cell, and returns it without quotes and blanks. A blank as the separator stands for any run of blanks. */
struct span cell_take(struct span *text, char separator);

/* Returns the separator after the cell whose text ends in `cell`, or before it if it is the last; else 0. */
char cell_separator_beside(struct span line, const char *cell);

/* The line without the empty cells that pad it to the width of a sheet, and without quotes if it is one cell. */
struct span without_padding(struct span line);

enum cell_number {
	NUMBER_EXACT,
	NUMBER_ROUNDED, /* 1.2E+14 */
	NUMBER_INVALID,
};

/* Reads 1234567, 1234567.00, 1,234,567, 1.234.567 and 1.234567E+06. */
enum cell_number cell_to_i64(struct span cell, int64_t *value);

/* Reads a stage's time in ms, such as 1.50, 1,5 or 1.5E+00. */
bool cell_ms_to_ns(struct span cell, int64_t *ns);
