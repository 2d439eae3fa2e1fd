/* Reads a catalog's CPU recordings from the store, and measures them. */
#pragma once

#include "analyzer/results/cpu/recording.h"

/* Of struct cpu_recording, which it owns: those that the labels select, by labels, source and name. */
GPtrArray *cpu_recordings_load(const struct catalog *catalog);
