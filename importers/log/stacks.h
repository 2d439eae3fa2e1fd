/* The threads of one process in an ANR trace, reduced to what the main thread was doing and whom it waited for. */
#pragma once

#include "importers/log/event_draft.h"

struct stacks;

/* `package` is that of the process, and may be NULL. */
struct stacks *stacks_new(const char *package);
void stacks_free(struct stacks *stacks);

void stacks_take(struct stacks *stacks, struct span line);
bool stacks_have_main(const struct stacks *stacks);

/* Adds the main thread's state, stack, top frame and app frame, and the owners of the lock that it wants. */
void stacks_describe(const struct stacks *stacks, struct event_draft *draft);
