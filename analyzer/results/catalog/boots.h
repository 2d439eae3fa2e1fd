/*
 * The boots of a catalog's captures, and which of them other evidence belongs to. Only captures with the same labels
 * are ever aligned, so boots are numbered within each set of labels.
 */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/rules/clock/anchors.h"

#define NO_BOOT G_MAXUINT

struct placed_anchor {
	int64_t capture_id;
	int64_t line; /* 0 in a trace */
	struct anchor anchor;
};

/* Where a clock span came from: consecutive anchors of one file, or a track's dumps in one file. */
struct span_source {
	const struct capture *capture;
	int64_t first_boot_ns; /* its span on the boot clock, as far as its file says how long the phone had slept */
	int64_t last_boot_ns;
	int64_t pid;
	guint first_anchor;
	guint anchor_count;
	bool has_dumped_frames; /* frames that are not a trace's, and so have no CPU samples of their own */
};

/* The clock spans with one set of labels. */
struct label_set {
	GArray *clock_spans;
	GArray *sources; /* one for each clock span; NULL without `keeps_sources` */
	GArray *proofs;
	guint boots;
};

struct catalog_boots {
	GArray *anchors;  /* of struct placed_anchor */
	GHashTable *sets; /* of struct label_set, by labels */
	bool keeps_sources;
};

/* Something that was timed on the boot clock, and is to be set beside frames. */
struct boot_query {
	const struct capture *capture;
	int64_t first_ns;
	int64_t last_ns;
	GHashTable *pids; /* of int64_t: the processes that it shows. May be NULL */
};

struct boot_match {
	guint boot;      /* as in struct dump_info; NO_BOOT if several fit equally well */
	bool is_certain; /* the file itself has the anchors, or it shows a process that drew in that boot */
	bool is_guess;   /* its folder holds several boots, and only their times say which other files go with it */
	GArray *anchors; /* of struct anchor, ready for convert_time() between the boot and monotonic clocks */
};

struct boot_match match_boot(const struct catalog_boots *boots, const struct boot_query *query);
void boot_match_clear(struct boot_match *match);
