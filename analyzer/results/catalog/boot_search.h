/* Tells the boots of a catalog's captures apart, by the rules of analyzer/rules/clock/boots.h. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/*
 * Finds the boots, and sets the boot of each of the catalog's dumps. What match_boot() needs is the largest part of a
 * catalog, so it is returned only if `is_for_matching`; else the result is NULL.
 */
struct catalog_boots *catalog_boots_find(struct catalog *catalog, bool is_for_matching);
void catalog_boots_free(struct catalog_boots *boots);
