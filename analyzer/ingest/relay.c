#include "analyzer/ingest/relay.h"

#include "analyzer/base/thread.h"

#include <stdalign.h>
#include <string.h>

enum {
	FULL_BYTES = 192 * 1024,
	ROOM_BYTES = 256 * 1024, /* so that the record which fills a batch mostly still fits */
	BATCH_COUNT = 32,        /* enough to read on while the frame writer empties its own batch */
};

struct posted_call {
	relay_call *call;
	void *argument;
};

struct batch {
	GArray *calls;
	char *room;
	size_t bytes;        /* of all its copies */
	GPtrArray *overflow; /* the copies that found no room */
};

struct relay {
	void *context;
	bool may_use_thread;
	bool has_thread;
	pthread_t thread;
	struct batch batches[BATCH_COUNT]; /* a ring; the one at `sent` is being filled */

	pthread_mutex_t lock; /* over the rest */
	pthread_cond_t changed;
	size_t sent;
	size_t played;
	bool is_closing;
};

struct relay *relay_new(void *context, bool may_use_thread)
{
	struct relay *relay = g_new0(struct relay, 1);
	relay->context = context;
	relay->may_use_thread = may_use_thread;
	pthread_mutex_init(&relay->lock, NULL);
	pthread_cond_init(&relay->changed, NULL);
	return relay;
}

static struct batch *open_batch(struct relay *relay)
{
	struct batch *batch = &relay->batches[relay->sent % BATCH_COUNT];
	if (!batch->calls)
		*batch = (struct batch){ g_array_new(false, false, sizeof(struct posted_call)), g_malloc(ROOM_BYTES), 0,
					 g_ptr_array_new_with_free_func(g_free) };
	return batch;
}

static void play(const struct relay *relay, struct batch *batch)
{
	for (guint i = 0; i < batch->calls->len; i++) {
		const struct posted_call *posted = &g_array_index(batch->calls, struct posted_call, i);
		posted->call(relay->context, posted->argument);
	}
	g_array_set_size(batch->calls, 0);
	g_ptr_array_set_size(batch->overflow, 0);
	batch->bytes = 0;
}

static void *play_until_closed(void *pointer)
{
	struct relay *relay = pointer;
	pthread_mutex_lock(&relay->lock);
	while (!relay->is_closing) {
		if (relay->played == relay->sent) {
			pthread_cond_wait(&relay->changed, &relay->lock);
			continue;
		}
		pthread_mutex_unlock(&relay->lock);
		play(relay, &relay->batches[relay->played % BATCH_COUNT]);
		pthread_mutex_lock(&relay->lock);
		relay->played++;
		pthread_cond_signal(&relay->changed);
	}
	pthread_mutex_unlock(&relay->lock);
	return NULL;
}

static void wait_for_backlog(struct relay *relay, size_t most_batches)
{
	pthread_mutex_lock(&relay->lock);
	while (relay->sent - relay->played > most_batches)
		pthread_cond_wait(&relay->changed, &relay->lock);
	pthread_mutex_unlock(&relay->lock);
}

static void send_batch(struct relay *relay)
{
	if (relay->may_use_thread && !relay->has_thread)
		relay->has_thread = relay->may_use_thread = thread_start(&relay->thread, play_until_closed, relay);
	if (!relay->has_thread) {
		play(relay, open_batch(relay));
		return;
	}
	pthread_mutex_lock(&relay->lock);
	relay->sent++;
	bool is_ring_full = relay->sent - relay->played == BATCH_COUNT;
	pthread_cond_signal(&relay->changed);
	pthread_mutex_unlock(&relay->lock);
	if (is_ring_full)
		wait_for_backlog(relay, BATCH_COUNT - 1);
}

void *relay_copy(struct relay *relay, const void *data, size_t size)
{
	if (!data || !size)
		return NULL;
	struct batch *batch = open_batch(relay);
	size_t offset = batch->bytes;
	batch->bytes += (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
	if (batch->bytes <= ROOM_BYTES)
		return memcpy(batch->room + offset, data, size);
	void *copy = g_memdup2(data, size);
	g_ptr_array_add(batch->overflow, copy);
	return copy;
}

const char *relay_copy_text(struct relay *relay, const char *text)
{
	return text ? relay_copy(relay, text, strlen(text) + 1) : NULL;
}

void relay_post(struct relay *relay, relay_call *call, void *argument)
{
	struct batch *batch = open_batch(relay);
	g_array_append_vals(batch->calls, &(struct posted_call){ call, argument }, 1);
	if (batch->bytes >= FULL_BYTES)
		send_batch(relay);
}

void relay_drain(struct relay *relay)
{
	wait_for_backlog(relay, 0);
	play(relay, open_batch(relay));
}

void relay_free(struct relay *relay)
{
	relay_drain(relay);
	if (relay->has_thread) {
		pthread_mutex_lock(&relay->lock);
		relay->is_closing = true;
		pthread_cond_signal(&relay->changed);
		pthread_mutex_unlock(&relay->lock);
		pthread_join(relay->thread, NULL);
	}
	for (struct batch *batch = relay->batches; batch < relay->batches + BATCH_COUNT && batch->calls; batch++) {
		g_array_unref(batch->calls);
		g_ptr_array_unref(batch->overflow);
		g_free(batch->room);
	}
	pthread_cond_destroy(&relay->changed);
	pthread_mutex_destroy(&relay->lock);
	g_free(relay);
}
