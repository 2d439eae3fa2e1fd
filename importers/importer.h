/* The two shapes that an importer can have. importers/registry/formats.c lists them all. */
#pragma once

#include "analyzer/model/records.h"
#include "importers/input/lines.h"

/* A format that fills a whole file. */
struct file_importer {
	bool (*sniff)(struct span head); /* sees the first SNIFF_HEAD_BYTES, or the whole of a shorter file */
	void (*read)(struct reader *reader, struct sink *sink);
	bool is_text;        /* both functions then get the decoded text */
	int memory_per_byte; /* of the file, if the importer holds all of it; else 0 */
};

enum {
	SNIFF_HEAD_BYTES = 8192
};

/* What the parsers of one text share. */
struct text {
	struct sink *sink;
	const char *path;          /* relative to what was imported */
	char section[64];          /* of a bugreport: its service or its title. Empty outside one */
	struct stamp report_start; /* of a bugreport's header; STAMP_NONE in any other text */
	bool ends_section;         /* set by the parser that takes a section's marker */
};

/*
 * A format made of lines, which can sit anywhere in a text, between others. Each line goes first to the parser that
 * took the last one, and then to the rest until one takes it.
 */
struct line_parser {
	void *(*open)(struct text *text);
	bool (*take)(void *state, const struct line *line);
	void (*pause)(void *state);       /* another parser has taken a line; may be NULL */
	void (*end_section)(void *state); /* also called at the end of the text; may be NULL */
	void (*close)(void *state);
};
