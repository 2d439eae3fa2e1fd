/*
 * The lock is taken on an empty file of its own. A lock on the draft would keep SQLite out wherever flock() and fcntl()
 * share their locks (macOS, the BSDs, NFS), and on SMB it would fail SQLite's writes. The file is named NAME-new
 * because that is the one which release 1.0 locks.
 */
#include "analyzer/store/draft.h"

#include "analyzer/base/error.h"
#include "analyzer/base/links.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

enum {
	STEPS_PER_SYNC = 1 << 22 /* of SQLite's virtual machine: about ten megabytes of rows */
};

static bool is_still_named(int fd, const char *path)
{
	struct stat opened;
	struct stat named;
	return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

static void fail_to_create(struct store *store)
{
	const char *cause = g_strerror(errno);
	bool is_link = g_file_test(store->path, G_FILE_TEST_IS_SYMLINK);
	gfx_fail(&store->error, GFX_ERROR_IO, "cannot create %s%s%s: %s", store->path,
		 is_link ? ", which is a link to " : "", is_link ? store->draft->final_path : "", cause);
}

static void take_lock(struct store *store)
{
	struct draft *draft = store->draft;
	for (int retries = 0; !store->error; retries++) {
		int fd = open(draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
		bool is_locked = fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0;
		if (is_locked && is_still_named(fd, draft->lock_path)) {
			draft->lock_fd = fd;
			return;
		}
		/* Where flock() is built on fcntl(), a lock that is taken may give EACCES. */
		if (fd < 0 || (!is_locked && errno != EWOULDBLOCK && errno != EACCES))
			fail_to_create(store);
		else if (!sql_wait_for_lock(store, retries))
			gfx_fail(&store->error, GFX_ERROR_IO, "interrupted");
		if (fd >= 0)
			close(fd);
	}
}

void draft_begin(struct store *store)
{
	struct draft *draft = store->draft = g_new(struct draft, 1);
	char *final_path = path_follow_links(store->path);
	*draft = (struct draft){ .final_path = final_path,
				 .path = g_strconcat(final_path, "-new-draft", NULL),
				 .lock_path = g_strconcat(final_path, "-new", NULL),
				 .fd = -1,
				 .lock_fd = -1 };
	take_lock(store);
	if (store->error)
		return;
	draft->fd = open(draft->path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
	if (draft->fd < 0)
		fail_to_create(store);
}

/* Waits for the early sync, if there is one. Its failure is kept, since the system reports a lost write only once. */
static void finish_early_sync(struct draft *draft)
{
	if (!draft->is_syncing)
		return;
	int status;
	while ((status = aio_error(&draft->early_sync)) == EINPROGRESS)
		aio_suspend((const struct aiocb *[]){ &draft->early_sync }, 1, NULL);
	aio_return(&draft->early_sync);
	draft->is_syncing = false;
	draft->sync_errno = draft->sync_errno ?: status;
}

static int sync_early(void *context)
{
	struct draft *draft = context;
	if (draft->is_syncing && aio_error(&draft->early_sync) == EINPROGRESS)
		return 0;
	finish_early_sync(draft);
	draft->early_sync = (struct aiocb){ .aio_fildes = draft->fd, .aio_sigevent.sigev_notify = SIGEV_NONE };
	draft->is_syncing = aio_fsync(O_SYNC, &draft->early_sync) == 0;
	return 0;
}

void draft_sync_meanwhile(struct store *store)
{
	sqlite3_progress_handler(store->db, STEPS_PER_SYNC, sync_early, store->draft);
}

/* The draft is removed before the lock, since the next import may start its own draft once the lock file is gone. */
void draft_discard(struct store *store)
{
	g_autofree struct draft *draft = g_steal_pointer(&store->draft);
	if (!draft)
		return;
	finish_early_sync(draft);
	if (draft->fd >= 0) {
		unlink(draft->path);
		close(draft->fd);
	}
	if (draft->lock_fd >= 0) {
		/* A lock file is empty. A file of that name with content is the user's, and is kept. */
		if (lseek(draft->lock_fd, 0, SEEK_END) == 0)
			unlink(draft->lock_path);
		close(draft->lock_fd);
	}
	g_free(draft->final_path);
	g_free(draft->path);
	g_free(draft->lock_path);
}

void draft_publish(struct store *store)
{
	struct draft *draft = store->draft;
	/* A journal left by a deleted database would be replayed into the new one. */
	static const char *const leftovers[] = { "-wal", "-shm", "-journal" };
	for (size_t i = 0; i < G_N_ELEMENTS(leftovers); i++) {
		g_autofree char *leftover = g_strconcat(draft->final_path, leftovers[i], NULL);
		unlink(leftover);
	}
	finish_early_sync(draft);
	errno = draft->sync_errno;
	if (draft->sync_errno || fsync(draft->fd) != 0 || rename(draft->path, draft->final_path) != 0)
		sql_fail_with_errno(store, "write");
}
