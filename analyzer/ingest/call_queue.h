/*
 * A queue of function calls, which are made in order, on a second thread if that is allowed. Calls are handed over in
 * batches, with copies of their arguments, in bounded memory. Work that fits one batch starts no thread.
 */
#pragma once

#include "analyzer/base/cleanup.h"

struct call_queue;

typedef void queued_call(void *context, void *argument);

/* `context` is passed to every call. */
struct call_queue *call_queue_new(void *context, bool may_use_thread);

/* Makes the calls that are still queued, and then frees the queue. */
void call_queue_free(struct call_queue *queue);

/* Each returns a copy that lasts until the next posted call has run, or NULL if given NULL or a size of 0. */
void *call_queue_copy(void *queue, const void *data, size_t size);
const char *call_queue_copy_text(void *queue, const char *text);

void call_queue_post(struct call_queue *queue, queued_call *call, void *argument);

/* Returns once every call has been made. Until the next post, the caller may use the data that the calls use. */
void call_queue_drain(struct call_queue *queue);

/* A *branch* holds a place in a queue for calls that another thread posts meanwhile. */
struct call_branch;

/* It may only copy and post to `calls`. It is held up while too many of them are waiting for their turn. */
typedef void branch_filler(struct call_queue *calls, void *argument);

/* Runs `fill` on a new thread. Returns NULL, and does nothing, if the queue may not use threads or none can start. */
struct call_branch *call_queue_branch(struct call_queue *queue, branch_filler *fill, void *argument);

/* Waits until the branch's calls have been made, and frees it. Join every branch before freeing its queue. */
void call_queue_join(struct call_queue *queue, struct call_branch *branch);
