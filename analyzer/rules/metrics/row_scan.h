/* Computes the metrics that need every row, from the counted frames of one kind, each window's in replay order. */
#pragma once

#include "analyzer/rules/metrics/metric.h"

struct row_scan;

struct row_scan *row_scan_new(const struct frame_kind *kind, int64_t burst_gap_ns);
void row_scan_free(struct row_scan *scan);
DEFINE_AUTO_FREE(row_scan, row_scan_free)

/* Call before the first frame of another window or test. */
void row_scan_begin_session(struct row_scan *scan);

/* Call where frames are known to be missing. */
void row_scan_mark_gap(struct row_scan *scan);

void row_scan_add(struct row_scan *scan, const struct replay_plan *plan, const struct frame *frame);
void row_scan_finish(struct row_scan *scan, struct metrics *metrics);
