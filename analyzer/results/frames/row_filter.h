/* Reports on some of the rows only: a range of time, or without flagged frames. This has to read the rows. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/store/frames.h"

struct row_filter {
	int64_t from_ns; /* after the first row of the iteration; 0 for no limit */
	int64_t to_ns;   /* exclusive; 0 for no limit */
	bool skips_flagged;
};

static inline bool row_filter_has_range(const struct row_filter *filter)
{
	return filter->from_ns || filter->to_ns;
}

/* When each iteration's first row starts. Each process has its own, in each boot. */
GHashTable *time_zeros_new(void);

void time_zeros_note(GHashTable *zeros, const struct track *track, const struct dump_info *dump,
		     const struct capture *capture, struct span timings);
int64_t time_zero_ns(GHashTable *zeros, const struct track *track, const struct dump_info *dump,
		     const struct capture *capture);

/* Visits each unbroken range of frames that pass the filter, as a chunk of its own. They keep their verdicts. */
void filter_chunk(struct store *store, const struct track *track, const struct chunk *chunk,
		  const struct row_filter *filter, int64_t zero_ns, chunk_visitor *visit, void *context);
