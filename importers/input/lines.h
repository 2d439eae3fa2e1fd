/* Decoded text as lines, whatever its line ends, terminal codes and log prefixes, so that no importer has to care. */
#pragma once

#include "importers/input/reader.h"

enum {
	MAX_LINE_BYTES = 1024 * 1024
};

struct line {
	struct span text; /* without its line end; valid until the next line */
	int64_t number;
	bool is_cut;            /* the last line, with no line end: a number that ends it may have lost digits */
	bool is_too_long;       /* the text is left empty */
	struct span stamp;      /* the time in the log prefix that was removed, as printed; else empty */
	struct span log_fields; /* what logcat printed between that and the text, for log_fields_parse(); else empty */
};

/* Whether these first bytes hold more control bytes than text does. */
bool looks_binary(struct span head);

struct lines;

/* Returns NULL if the input does not look like text. */
struct lines *lines_new(struct reader *reader);
void lines_free(struct lines *lines);
DEFINE_AUTO_FREE(lines, lines_free)

bool lines_next(struct lines *lines, struct line *line);
