/* Private to the catalog: its tracks, dumps and chunks, each read in one scan per range of track ids. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* The catalog's runs and captures must be loaded first. */
void catalog_load_tracks(struct catalog *catalog);
