/* How much a gate says, and its obstacles and cautions in words. */
#pragma once

#include "analyzer/results/gate/digest.h"
#include "reports/page/page.h"

enum detail {
	DETAIL_BRIEF,    /* the outcome, and a line or two on whatever did not pass */
	DETAIL_PROBLEMS, /* all about what did not pass, and a line on the rest */
	DETAIL_FULL,
};

void tell_remarks(const struct page *page, const struct remarks *remarks, enum detail detail);

/* Tells the remarks of a whole gate. They precede its failures, so DETAIL_BRIEF limits their number. */
void tell_gate_remarks(const struct page *page, const struct remarks *remarks, enum detail detail);

/* Whether an entry's own notes are told. A gate tells a digest of the others. */
static inline bool shows_notes(enum detail detail, bool needs_attention)
{
	return detail == DETAIL_FULL || (detail == DETAIL_PROBLEMS && needs_attention);
}

void tell_digest(const struct page *page, const GArray *digest);

/* Call this before each entry that passed. A web page of many entries folds those away; the caller ends the fold. */
void begin_passes(const struct page *page, guint entry_count, bool *is_folded);
