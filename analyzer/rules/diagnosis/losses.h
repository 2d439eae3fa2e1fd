/* Which work the janky rows lost their time to, against what the smooth rows spend on it. */
#pragma once

#include "analyzer/rules/causes/culprit.h"

#define HITCH_NS (100 * NS_PER_MS) /* anyone sees a frame this long, however few there are */

struct culprit_losses {
	int64_t frames;        /* the janky rows that lost most to it */
	int64_t frames_behind; /* those of them that mainly waited for the frame before */
	int64_t longest_ns;    /* the most that one of them spent on it itself */
	int64_t lost_ns;       /* beyond the usual time, in all the janky rows */
};

struct loss_tally {
	int64_t janky_rows;
	int64_t lost_ns;
	struct culprit_losses by_culprit[CULPRIT_COUNT];
};

struct losses {
	struct loss_tally all;
	struct loss_tally hitches;       /* of the janky rows that took HITCH_NS or more */
	int64_t usual_ns[CULPRIT_COUNT]; /* the medians of the smooth rows; UNKNOWN if they are too few */
	int64_t median_buffer_wait_ns;   /* of all rows; UNKNOWN without any */
};

struct judged_row {
	struct culprit_times times;
	int64_t duration_ns;
	bool is_janky;
	bool follows_row_before; /* false for the first of a run */
};

/* Takes runs of consecutive rows, one after another. */
struct losses losses_of(const struct judged_row *rows, size_t count);

/*
 * What one row lost most to, by the usual times of `losses`; CULPRIT_COUNT if it is smooth or lost nothing. Call it for
 * each row in turn, with the same `before`.
 */
enum culprit next_culprit(const struct judged_row *row, const struct losses *losses, enum culprit *before);
