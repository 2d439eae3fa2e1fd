/* Finds an app's worst stretches of jank among the frames that a recording covers. */
#pragma once

#include "analyzer/results/cpu/app.h"
#include "analyzer/results/cpu/roles.h"

/* Fills the stretches, or the reason why there can be none. `roles` has one entry for each of its recordings. */
void find_jank_stretches(struct app_cpu *cpu, const struct app_roles *roles, size_t count, struct store *store);
