/* The files of a run that gave no records, or that the import warned of. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/store/store.h"

/* The visitor gets a file once for each of its warnings, or once if it has none. */
struct troubled_file {
	int64_t id;
	struct labels labels; /* without a package */
	const char *path;
	int64_t size_bytes;
	bool has_records;
	const char *warning; /* may be NULL; borrowed until the visitor returns */
	int64_t line;
};

typedef void troubled_file_visitor(const struct troubled_file *file, void *context);
void store_each_troubled_file(struct store *store, int64_t run_id, GStringChunk *strings, troubled_file_visitor *visit,
			      void *context);

/* Returns the line of the file's first summary, or UNKNOWN if it has none. */
int64_t store_first_summary_line(struct store *store, int64_t file_id);
