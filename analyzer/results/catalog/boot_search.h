/* Tells the boots of a catalog's captures apart, by the rules of analyzer/rules/clock/boots.h. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* Finds the boots, and sets the boot of each of the catalog's dumps. */
struct catalog_boots *catalog_boots_find(struct catalog *catalog);
void catalog_boots_free(struct catalog_boots *boots);
