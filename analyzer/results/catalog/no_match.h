/* The errors of a selection that matches nothing. They list what there is, and suggest the nearest name. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* Both set GFX_ERROR_NO_DATA and return false. `runs` is all the database's; `patterns` may be NULL. */
bool fail_no_run(const GArray *runs, char *const *patterns, GError **error);

/* `wanted` is what the message says is missing, such as "frames or samples". */
bool fail_no_match(const struct catalog *catalog, const char *wanted, GError **error);

/* Fails if an option has several names, of which one matches nothing in any catalog: the others would hide the typo. */
bool check_each_name_matches(const struct catalog *const *catalogs, size_t count, const struct selection *selection,
			     GError **error);

/*
 * Fails if a device, scenario or iteration is selected among captures that have no such label. Taking --scenario feed
 * for a label instead would pass off a folder of all the tests as that one.
 */
bool check_labels_exist(struct store *store, const struct selection *selection, GError **error);
