/*
 * The part of an entry's headline from one day, iteration, file or layer. A struct figures takes 4 kB, nearly all of it
 * empty buckets, and a fleet has a subtotal for each phone, app and day. So a subtotal keeps its figures packed.
 */
#pragma once

#include "analyzer/results/frames/figures.h"

struct subtotal {
	const char *name; /* the iteration, the path or the layer */
	int64_t day_unix_ms;
	int64_t frames;   /* figures_frames() of its figures */
	double janky_pct; /* figures_janky_pct() of them */
	struct span packed_figures;
	bool has_stored_percentiles; /* this and the next only in a stored report: see subtotal_exact_percentiles() */
	int64_t stored_percentiles_ns[PERCENTILE_COUNT];
};

static inline const char *subtotal_name_of(const struct capture *capture)
{
	return capture->labels.values[LABEL_ITERATION] ?: capture->path;
}

struct subtotal *subtotal_new(const char *name, int64_t day_unix_ms);
void subtotal_free(void *pointer);

/* These add as their namesakes in figures.h do. They do nothing if the subtotal is NULL. */
void subtotal_add_printed(struct subtotal *subtotal, const struct printed_profile *part);
void subtotal_add_gain(struct subtotal *subtotal, const struct gain *gain);
void subtotal_add_packed(struct subtotal *subtotal, struct span packed_profile);

/* Returns all that was added, finished. */
struct figures subtotal_figures(const struct subtotal *subtotal);
