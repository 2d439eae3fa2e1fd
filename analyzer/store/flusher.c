#include "analyzer/store/flusher.h"

#include "analyzer/base/thread.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

enum {
	PAUSE_US = 100000
};

struct flusher {
	int fd;
	int sync_errno;
	pthread_t thread;
	pthread_mutex_t lock;
	pthread_cond_t stopped;
	bool is_stopped;
};

/* False once it is stopped. */
static bool pause_between_syncs(struct flusher *flusher)
{
	gint64 end_us = g_get_real_time() + PAUSE_US;
	struct timespec end = { end_us / G_USEC_PER_SEC, end_us % G_USEC_PER_SEC * 1000 };
	pthread_mutex_lock(&flusher->lock);
	for (int status = 0; !flusher->is_stopped && status == 0;)
		status = pthread_cond_timedwait(&flusher->stopped, &flusher->lock, &end);
	bool goes_on = !flusher->is_stopped;
	pthread_mutex_unlock(&flusher->lock);
	return goes_on;
}

static void *sync_until_stopped(void *context)
{
	struct flusher *flusher = context;
	while (!flusher->sync_errno && pause_between_syncs(flusher))
		flusher->sync_errno = fsync(flusher->fd) == 0 ? 0 : errno;
	return NULL;
}

static void flusher_free(struct flusher *flusher)
{
	pthread_cond_destroy(&flusher->stopped);
	pthread_mutex_destroy(&flusher->lock);
	g_free(flusher);
}

struct flusher *flusher_start(int fd)
{
	struct flusher *flusher = g_new0(struct flusher, 1);
	flusher->fd = fd;
	pthread_mutex_init(&flusher->lock, NULL);
	pthread_cond_init(&flusher->stopped, NULL);
	if (!thread_start(&flusher->thread, sync_until_stopped, flusher))
		g_clear_pointer(&flusher, flusher_free);
	return flusher;
}

int flusher_stop(struct flusher *flusher)
{
	if (!flusher)
		return 0;
	pthread_mutex_lock(&flusher->lock);
	flusher->is_stopped = true;
	pthread_cond_signal(&flusher->stopped);
	pthread_mutex_unlock(&flusher->lock);
	pthread_join(flusher->thread, NULL);
	int sync_errno = flusher->sync_errno;
	flusher_free(flusher);
	return sync_errno;
}
