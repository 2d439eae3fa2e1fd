#include "analyzer/store/draft.h"

#include "analyzer/base/error.h"
#include "analyzer/store/flusher.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

static bool is_still_named(int fd, const char *path)
{
	struct stat opened;
	struct stat named;
	return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

void draft_begin(struct store *store)
{
	store->draft_path = g_strconcat(store->path, "-new", NULL);
	for (int retries = 0; store->draft_fd < 0 && !store->error; retries++) {
		int fd = open(store->draft_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
		bool is_locked = fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0;
		if (is_locked && is_still_named(fd, store->draft_path)) {
			store->draft_fd = fd;
			store->flusher = flusher_start(fd);
			if (ftruncate(fd, 0) != 0)
				sql_fail_with_errno(store, "create");
			return;
		}
		if (!is_locked && errno != EWOULDBLOCK)
			sql_fail_with_errno(store, "create");
		else if (!sql_wait_for_lock(store, retries))
			gfx_fail(&store->error, GFX_ERROR_IO, "interrupted");
		if (fd >= 0)
			close(fd);
	}
}

void draft_discard(struct store *store)
{
	flusher_stop(g_steal_pointer(&store->flusher));
	if (store->draft_fd >= 0) {
		if (is_still_named(store->draft_fd, store->draft_path))
			unlink(store->draft_path);
		close(store->draft_fd);
	}
	store->draft_fd = -1;
	g_clear_pointer(&store->draft_path, g_free);
}

void draft_publish(struct store *store)
{
	/* A log that outlived a deleted database would be replayed into the new one. */
	static const char *const leftovers[] = { "-wal", "-shm", "-journal" };
	for (size_t i = 0; i < G_N_ELEMENTS(leftovers); i++) {
		g_autofree char *leftover = g_strconcat(store->path, leftovers[i], NULL);
		unlink(leftover);
	}
	errno = flusher_stop(g_steal_pointer(&store->flusher));
	if (errno || fsync(store->draft_fd) != 0 || rename(store->draft_path, store->path) != 0)
		sql_fail_with_errno(store, "write");
}
