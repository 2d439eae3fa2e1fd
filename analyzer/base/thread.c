#include "analyzer/base/thread.h"

#include "analyzer/base/error.h"
#include "analyzer/base/heap.h"

#include <signal.h>

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
	/* Each of these keeps its first result, which is settled here before two threads can ask at once. */
	G_GNUC_UNUSED volatile GQuark domain = GFX_ERROR;
	g_get_tmp_dir();
	heap_share_if_limited();

	sigset_t blocked;
	sigset_t before;
	sigemptyset(&blocked);
	sigaddset(&blocked, SIGINT);
	sigaddset(&blocked, SIGTERM);
	sigaddset(&blocked, SIGHUP);
	pthread_sigmask(SIG_BLOCK, &blocked, &before);
	bool has_started = pthread_create(thread, NULL, run, context) == 0;
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return has_started;
}
