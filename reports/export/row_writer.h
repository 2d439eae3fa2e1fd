/* Writes rows of values as text, Markdown, CSV or JSON. CSV and JSON are streamed, not held in a table. */
#pragma once

#include "analyzer/model/value.h"
#include "reports/page/page.h"

enum row_format {
	ROWS_TEXT,
	ROWS_CSV,
	ROWS_JSON, /* an array of objects */
	ROWS_MARKDOWN,
	ROWS_JSON_LINES,
};

struct row_writer;

struct row_writer *row_writer_new(const struct page *page, enum row_format format);
struct row_sink *row_writer_sink(struct row_writer *writer);
void row_writer_finish(struct row_writer *writer);
void row_writer_free(struct row_writer *writer);
DEFINE_AUTO_FREE(row_writer, row_writer_free)
