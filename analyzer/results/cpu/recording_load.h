/* Reads a catalog's CPU recordings from the store, and measures them. */
#pragma once

#include "analyzer/results/cpu/recording.h"

/* Returns the selected struct cpu_recording, by labels, source and name. The array owns them. */
GPtrArray *cpu_recordings_load(const struct catalog *catalog);
