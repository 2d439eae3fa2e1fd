#include "analyzer/base/thread.h"

#include "analyzer/base/error.h"

#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>

/* glibc reserves 64 MiB of addresses for each thread's own heap, and `ulimit -v` counts them as used. */
static void share_heap_if_limited(void)
{
#ifdef M_ARENA_MAX
	struct rlimit limit;
	if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
		mallopt(M_ARENA_MAX, 1);
#endif
}

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
	/* Each of these keeps its first result, which is settled here before two threads can ask at once. */
	G_GNUC_UNUSED volatile GQuark domain = GFX_ERROR;
	g_get_tmp_dir();
	share_heap_if_limited();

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
