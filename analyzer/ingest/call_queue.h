/*
 * Makes calls in the order in which they were posted, on a second thread if it may. They travel in batches together
 * with copies of their arguments, in bounded memory. Work that fits one batch never starts the thread.
 */
#pragma once

#include "analyzer/base/cleanup.h"

struct call_queue;

typedef void queued_call(void *context, void *argument);

/* Every call gets the context. */
struct call_queue *call_queue_new(void *context, bool may_use_thread);

/* Makes the calls that are left. */
void call_queue_free(struct call_queue *queue);

/* These last until the next call to be posted has been made. Nothing gives NULL. */
void *call_queue_copy(struct call_queue *queue, const void *data, size_t size);
const char *call_queue_copy_text(struct call_queue *queue, const char *text);

void call_queue_post(struct call_queue *queue, queued_call *call, void *argument);

/* Returns once every call has been made. Until the next post, the caller may then touch what the calls do. */
void call_queue_drain(struct call_queue *queue);
