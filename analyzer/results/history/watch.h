/* The nightly watch: lays a history out as a grid, and finds what got worse or went missing. */
#pragma once

#include "analyzer/results/history/findings.h"

/* Borrows the history. */
struct watch *watch_build(const struct history *history);
void watch_free(struct watch *watch);
DEFINE_AUTO_FREE(watch, watch_free)
