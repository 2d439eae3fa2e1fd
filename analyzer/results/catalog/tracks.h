/* Private to the catalog: its tracks, tables and chunks, each read in one scan per range of track ids. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* Needs the runs and the captures. */
void catalog_load_tracks(struct catalog *catalog);
