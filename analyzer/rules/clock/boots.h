/*
 * Decides which clock spans can be of one boot. Every boot starts its clocks at zero and almost no file names its boot,
 * so the times of two spans can be compared only after this is settled. docs/time.md describes the model.
 *
 * Spans are of one boot unless they contradict each other. They do if they show different things in one role at the
 * same time, such as two pids for one process, or if the later one has slept less. Only then are they sorted into
 * boots: first by proof, and next by the signs that they belong together, from the strongest down.
 */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/rules/clock/anchors.h"

/* Signs of a common boot, the strongest first. */
enum boot_sign {
	SAME_FILE,
	SAME_PERIOD_OR_TRACK, /* a counting period, or a track */
	SAME_PROCESS,
	SAME_FOLDER,
	BOOT_SIGN_COUNT
};

/* What one file shows over a span of the monotonic clock. Hashes and ids are only compared, and 0 means none. */
struct clock_span {
	int64_t first_ns;
	int64_t last_ns;
	uint64_t role;    /* what a phone has only one of at a time, such as a process of some name */
	uint64_t holder;  /* which one it is here, such as the pid; 0 equals no holder, not even 0 */
	bool knows_sleep; /* the next two are set: the time slept since boot, at either end */
	int64_t first_slept_ns;
	int64_t last_slept_ns;
	uint64_t signs[BOOT_SIGN_COUNT];
	guint boot; /* the result: from 0, in the order of the boots' earliest spans */
};

/* Spans that hold the same token are certainly of one boot, as when two dumps print the same frame. */
struct boot_proof {
	uint64_t token;
	guint clock_span; /* its index */
};

/*
 * Sets the boot of each struct clock_span and returns the number of boots. The result does not depend on the order of
 * either array. `proofs`, of struct boot_proof, is reordered.
 */
guint sort_into_boots(GArray *clock_spans, GArray *proofs);

/* Returns the capture's SAME_FOLDER sign, for one run and device. Files with different labels never share it. */
uint64_t folder_sign(const struct capture *capture);

/* The kernel works the date of its boot out anew at each read, so that date wavers within one boot. */
static inline bool boot_dates_agree(int64_t a_unix_s, int64_t b_unix_s)
{
	const int64_t slack_s = 5;
	return ABS(a_unix_s - b_unix_s) <= slack_s;
}
