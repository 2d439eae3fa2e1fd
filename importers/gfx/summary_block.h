/*
 * The block of counters that gfxinfo and graphicsstats both print, Android 6 on. Later releases add lines.
 *
 *	Stats since: 1034568812345ns
 *	Total frames rendered: 120
 *	Janky frames: 7 (5.83%)
 *	90th percentile: 14ms
 *	Number Missed Vsync: 2
 *	HISTOGRAM: 5ms=12 6ms=30 ... 4950ms=0
 */
#pragma once

#include "analyzer/model/records.h"
#include "importers/input/lines.h"

struct summary_block {
	struct summary summary; /* its line is UNKNOWN while the block is empty */
	int64_t stats_end;
	int64_t unknown_counter_block; /* the line of the first block that had an unknown counter */
	uint32_t seen_fields;
	bool is_damaged; /* a warning has already said so */
};

enum block_fit {
	BLOCK_IGNORES,     /* not a line of a summary */
	BLOCK_LACKS_START, /* a figure of a summary whose first lines are missing; it was not taken */
	BLOCK_TAKES,
	BLOCK_IS_FULL, /* the line starts the next block, and was not taken */
};

void summary_block_init(struct summary_block *block, enum source source);
void summary_block_reset(struct summary_block *block); /* for the next block of the same text */

/* `text` is the line without blanks around it. */
enum block_fit summary_block_take(struct summary_block *block, struct span text, const struct line *line,
				  struct sink *sink);

static inline bool summary_block_is_empty(const struct summary_block *block)
{
	return !block->seen_fields;
}

/* Warns of a block that ends early. Returns whether it is worth storing. */
bool summary_block_check(const struct summary_block *block, struct sink *sink);
