/* The figures that come from frame rows, by way of their cached chunks. */
#pragma once

#include "analyzer/results/frames/entries.h"
#include "analyzer/results/frames/row_filter.h"
#include "analyzer/rules/stats/two_pass_percentiles.h"

/* Adds the selected rows to the entries, except those of the dumps in `baseline_ids`. */
void add_rows(struct entries *entries, const struct row_filter *filter, GHashTable *baseline_ids);

typedef void frame_visitor(const struct row_segment *segment, const struct frame *frame, void *context);

/* Reads the entry's counted frames from the store, segment by segment. Far slower than their cached timings. */
void rows_each_frame(const struct row_figures *rows, const struct catalog *catalog, frame_visitor *visit,
		     void *context);

/* The two passes that give exact percentiles of durations. A NULL subtotal stands for all rows. Free with g_free(). */
struct two_pass_percentiles *rows_first_pass(const struct row_figures *rows, const struct subtotal *subtotal);
void rows_second_pass(struct two_pass_percentiles *passes, const struct row_figures *rows,
		      const struct subtotal *subtotal, const double *percents, size_t count, int64_t *percentiles_ns);

/* Returns false unless rows cover all of the subtotal's frames. It goes through the subtotal's cached timings. */
bool subtotal_exact_percentiles(const struct app *app, const struct subtotal *subtotal,
				int64_t percentiles_ns[PERCENTILE_COUNT]);

/* Computes coverage, exact percentiles and the worst frames. Needs the finished headline. */
void finish_rows(struct app *app);
