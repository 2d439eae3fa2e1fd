/* Leads `batch` from its captures through the gates to its files. It changes no database, and leaves none open. */
#pragma once

#include "cli/command.h"

/* `are_worth_keeping` is set, even on failure, if the captures held data and the command line was right. */
bool run_batch(struct invocation *invocation, bool *are_worth_keeping, GError **error);
