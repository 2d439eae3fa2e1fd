/*
 * The boots of a catalog's captures, by the rules of analyzer/rules/clock/boots.h. Only captures with the same labels
 * are ever aligned, so boots are numbered within each set of labels.
 */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/rules/clock/anchors.h"

#define NO_BOOT G_MAXUINT

/* Also sets the boot of each of the catalog's dumps. */
struct catalog_boots *catalog_boots_find(struct catalog *catalog);
void catalog_boots_free(struct catalog_boots *boots);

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

struct boot_match catalog_match_boot(const struct catalog *catalog, const struct boot_query *query);
void boot_match_clear(struct boot_match *match);
