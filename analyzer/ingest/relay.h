/*
 * Makes calls in the order in which they were posted, on a second thread if it may. They travel in batches together
 * with copies of their arguments, in bounded memory. Work that fits one batch never starts the thread.
 */
#pragma once

#include "analyzer/base/cleanup.h"

struct relay;

typedef void relay_call(void *context, void *argument);

/* Every call gets the context. */
struct relay *relay_new(void *context, bool may_use_thread);

/* Makes the calls that are left. */
void relay_free(struct relay *relay);

/* These last until the next call to be posted has been made. Nothing gives NULL. */
void *relay_copy(struct relay *relay, const void *data, size_t size);
const char *relay_copy_text(struct relay *relay, const char *text);

void relay_post(struct relay *relay, relay_call *call, void *argument);

/* Returns once every call has been made. Until the next post, the caller may then touch what the calls do. */
void relay_drain(struct relay *relay);
