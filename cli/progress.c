#include "cli/progress.h"

#include "analyzer/base/phrase.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

enum {
	FIRST_UPDATE_US = 500000,
	UPDATE_US = 100000,
};

struct progress progress_start(void)
{
	bool is_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
	return (struct progress){ is_terminal, false, g_get_monotonic_time() + FIRST_UPDATE_US };
}

void progress_add(struct progress *progress, int64_t files, int64_t bytes)
{
	static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
	if (!progress->is_terminal)
		return;
	pthread_mutex_lock(&lock);
	progress->files += files;
	progress->bytes += bytes;
	if (g_get_monotonic_time() >= progress->next_update_us) {
		progress->next_update_us = g_get_monotonic_time() + UPDATE_US;
		progress->is_shown = true;
		fprintf(stderr, "\rImporting: %s, %s MB\033[K", phrase_plural(progress->files, "file").text,
			phrase_count(progress->bytes / 1000000).text);
	}
	pthread_mutex_unlock(&lock);
}

void progress_clear(struct progress *progress)
{
	if (progress->is_shown)
		fputs("\r\033[K", stderr);
	progress->is_shown = false;
}
