/* `forget --keep` and `--older-than`: removes the runs that a history has no more use for. */
#pragma once

#include "cli/command.h"

/* `patterns` limits it to some runs, and may be NULL. Finding none is no error, as a nightly job always prunes. */
bool prune_runs(const struct invocation *invocation, char *const *patterns, GError **error);
