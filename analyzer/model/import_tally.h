/* What one import found, for its closing summary. */
#pragma once

#include "analyzer/base/cleanup.h"

struct format_tally {
	const char *format;
	int64_t files;
	int64_t summaries;
	int64_t rows;
	int64_t samples;
	int64_t measurements;
	int64_t events; /* as printed, so an event that is printed twice counts twice */
};

struct run_tally {
	int64_t id;
	char *name;
	bool is_new;
	int64_t first_file_id; /* the files of this import have this id and higher ones */
	bool is_empty;
	int64_t file_bytes; /* of this import's files, changed or not */
};

struct import_tally {
	GArray *runs;    /* of struct run_tally */
	GArray *formats; /* of struct format_tally */
	int64_t files;
	int64_t usable_files; /* with at least one record, new or not */
	int64_t unknown_files;
	int64_t unchanged_files;
	int64_t relabelled_files;
	int64_t grown_files;
	int64_t reread_files; /* unchanged, but stored by older importers */
	int64_t repeated_rows;
	bool has_facts; /* some file named its device or build */
};
