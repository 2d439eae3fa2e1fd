/* A line of a log in any of logcat's forms, or of the kernel's log. */
#pragma once

#include "importers/input/lines.h"
#include "importers/input/log_fields.h"

struct log_line {
	struct span stamp;
	struct span fields; /* for log_fields_parse() */
	struct span message;
	bool is_of_kernel;
};

/* Reads the forms of logcat whose prefix lines.h does not remove. Initialize it with zeros. */
struct log_reader {
	GString *stamp; /* these two are of the last heading of the long form */
	GString *fields;
	bool is_in_long_entry;
};

void log_reader_clear(struct log_reader *reader);

/* Returns false if the line is not from a log. The result lasts until the next line. */
bool log_reader_take(struct log_reader *reader, const struct line *line, struct log_line *log);
