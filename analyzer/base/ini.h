/*
 * The syntax of gfxreport.ini and of budgets, as people type it:
 *
 *   # a comment
 *   [a section]            ; a comment too
 *   device = "pixel 8"     # quotes are optional
 *   exclude: *.png; logs
 *
 * GKeyFile is not used because it gives no line numbers, takes quotes and comments for part of a value, and drops the
 * first of two equal keys in silence.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

struct ini_line {
	int number;
	const char *section; /* what stands between the brackets; NULL on a line with a key */
	const char *key;
	const char *value; /* as written, for ini_value() or ini_list(); NULL if the key stands alone */
};

typedef bool ini_visitor(const struct ini_line *line, void *context, GError **error);

/* Visits each line that is not empty or a comment. Any error, the visitor's too, starts with the path and line. */
bool ini_read(const char *path, struct span text, ini_visitor *visit, void *context, GError **error);

/* Returns the value without its quotes and its comment, or NULL if a quote is misplaced. */
char *ini_value(const char *written, GError **error);

/* Splits a list and adds each item to `items`, read as by ini_value(). Empty items are left out. */
bool ini_list(const char *written, char separator, GPtrArray *items, GError **error);
