#include "analyzer/ingest/call_queue.h"

#include "analyzer/base/array.h"
#include "analyzer/base/thread.h"

#include <stdalign.h>
#include <string.h>

enum {
	FULL_BYTES = 192 * 1024,
	ROOM_BYTES = 256 * 1024, /* so that the record which fills a batch mostly still fits */
	BATCH_COUNT = 32,        /* enough to read on while the frame writer empties its own batch */
};

struct posted_call {
	queued_call *call;
	void *argument;
};

struct batch {
	GArray *calls;
	char *room;
	size_t bytes;        /* of all its copies */
	GPtrArray *overflow; /* the copies that found no room */
};

struct call_queue {
	void *context;
	bool may_use_thread;
	bool has_player; /* another thread makes the calls */
	pthread_t player;
	struct batch batches[BATCH_COUNT]; /* a ring; the one at `sent` is being filled */

	pthread_mutex_t lock; /* guards the members below */
	pthread_cond_t changed;
	size_t sent;
	size_t played;
	bool is_closed;
};

struct call_branch {
	struct call_queue *calls;
	branch_filler *fill;
	void *argument;
	pthread_t filler;
	size_t batch_count; /* that the parent queue had sent, once it had sent this branch */
};

struct call_queue *call_queue_new(void *context, bool may_use_thread)
{
	struct call_queue *queue = g_new0(struct call_queue, 1);
	queue->context = context;
	queue->may_use_thread = may_use_thread;
	pthread_mutex_init(&queue->lock, NULL);
	pthread_cond_init(&queue->changed, NULL);
	return queue;
}

static struct batch *open_batch(struct call_queue *queue)
{
	struct batch *batch = &queue->batches[queue->sent % BATCH_COUNT];
	if (!batch->calls)
		*batch = (struct batch){ g_array_new(false, false, sizeof(struct posted_call)), g_malloc(ROOM_BYTES), 0,
					 g_ptr_array_new_with_free_func(g_free) };
	return batch;
}

static void play(const struct call_queue *queue, struct batch *batch)
{
	FOR_EACH(const struct posted_call, posted, batch->calls)
		posted->call(queue->context, posted->argument);
	g_array_set_size(batch->calls, 0);
	g_ptr_array_set_size(batch->overflow, 0);
	batch->bytes = 0;
}

static void *play_until_closed(void *pointer)
{
	struct call_queue *queue = pointer;
	pthread_mutex_lock(&queue->lock);
	while (queue->played < queue->sent || !queue->is_closed) {
		if (queue->played == queue->sent) {
			pthread_cond_wait(&queue->changed, &queue->lock);
			continue;
		}
		pthread_mutex_unlock(&queue->lock);
		play(queue, &queue->batches[queue->played % BATCH_COUNT]);
		pthread_mutex_lock(&queue->lock);
		queue->played++;
		pthread_cond_signal(&queue->changed);
	}
	pthread_mutex_unlock(&queue->lock);
	return NULL;
}

static void wait_for_backlog(struct call_queue *queue, size_t most_batches)
{
	pthread_mutex_lock(&queue->lock);
	while (queue->sent - queue->played > most_batches)
		pthread_cond_wait(&queue->changed, &queue->lock);
	pthread_mutex_unlock(&queue->lock);
}

/* Starts the player if that is allowed and not yet done. */
static bool find_player(struct call_queue *queue)
{
	if (queue->may_use_thread && !queue->has_player)
		queue->has_player = queue->may_use_thread = thread_start(&queue->player, play_until_closed, queue);
	return queue->has_player;
}

static void send_batch(struct call_queue *queue)
{
	struct batch *batch = open_batch(queue);
	if (!find_player(queue)) {
		play(queue, batch);
		return;
	}
	pthread_mutex_lock(&queue->lock);
	queue->sent++;
	bool is_ring_full = queue->sent - queue->played == BATCH_COUNT;
	pthread_cond_signal(&queue->changed);
	pthread_mutex_unlock(&queue->lock);
	if (is_ring_full)
		wait_for_backlog(queue, BATCH_COUNT - 1);
}

void *call_queue_copy(void *queue, const void *data, size_t size)
{
	if (!data || !size)
		return NULL;
	struct batch *batch = open_batch(queue);
	size_t offset = batch->bytes;
	batch->bytes += (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
	if (batch->bytes <= ROOM_BYTES)
		return memcpy(batch->room + offset, data, size);
	void *copy = g_memdup2(data, size);
	g_ptr_array_add(batch->overflow, copy);
	return copy;
}

const char *call_queue_copy_text(void *queue, const char *text)
{
	return text ? call_queue_copy(queue, text, strlen(text) + 1) : NULL;
}

void call_queue_post(struct call_queue *queue, queued_call *call, void *argument)
{
	struct batch *batch = open_batch(queue);
	g_array_append_vals(batch->calls, &(struct posted_call){ call, argument }, 1);
	if (batch->bytes >= FULL_BYTES)
		send_batch(queue);
}

void call_queue_drain(struct call_queue *queue)
{
	wait_for_backlog(queue, 0);
	play(queue, open_batch(queue));
}

static void close_queue(struct call_queue *queue)
{
	pthread_mutex_lock(&queue->lock);
	queue->is_closed = true;
	pthread_cond_signal(&queue->changed);
	pthread_mutex_unlock(&queue->lock);
}

static void destroy(struct call_queue *queue)
{
	for (struct batch *batch = queue->batches; batch < queue->batches + BATCH_COUNT && batch->calls; batch++) {
		g_array_unref(batch->calls);
		g_ptr_array_unref(batch->overflow);
		g_free(batch->room);
	}
	pthread_cond_destroy(&queue->changed);
	pthread_mutex_destroy(&queue->lock);
	g_free(queue);
}

void call_queue_free(struct call_queue *queue)
{
	call_queue_drain(queue);
	if (queue->has_player) {
		close_queue(queue);
		pthread_join(queue->player, NULL);
	}
	destroy(queue);
}

static void *fill_branch(void *pointer)
{
	const struct call_branch *branch = pointer;
	branch->fill(branch->calls, branch->argument);
	send_batch(branch->calls);
	close_queue(branch->calls);
	return NULL;
}

static void play_branch(G_GNUC_UNUSED void *context, void *calls)
{
	play_until_closed(calls);
}

struct call_branch *call_queue_branch(struct call_queue *queue, branch_filler *fill, void *argument)
{
	if (!find_player(queue))
		return NULL;
	g_autofree struct call_branch *branch = g_new(struct call_branch, 1);
	*branch = (struct call_branch){ call_queue_new(queue->context, false), fill, argument };
	branch->calls->has_player = true; /* the parent's, when it gets there */
	if (!thread_start(&branch->filler, fill_branch, branch)) {
		destroy(branch->calls);
		return NULL;
	}
	call_queue_post(queue, play_branch, branch->calls);
	send_batch(queue);
	branch->batch_count = queue->sent;
	return g_steal_pointer(&branch);
}

void call_queue_join(struct call_queue *queue, struct call_branch *branch)
{
	wait_for_backlog(queue, queue->sent - branch->batch_count);
	pthread_join(branch->filler, NULL);
	destroy(branch->calls);
	g_free(branch);
}
