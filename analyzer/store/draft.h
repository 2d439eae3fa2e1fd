/* Private to the store: a new database is built in a draft file beside its path, and renamed when complete. */
#pragma once

#include "analyzer/store/sql.h"

#include <aio.h>

struct draft {
	char *final_path; /* the database's path, with links followed */
	char *path;
	char *lock_path;
	int fd; /* this and the next are -1 until they are open */
	int lock_fd;
	bool is_syncing; /* `early_sync` was started, and its result has not been taken */
	int sync_errno;
	struct aiocb early_sync;
};

/* Creates an empty draft. A lock makes a second import wait until the first has made the database, or given up. */
void draft_begin(struct store *store);

/* Syncs the connected draft in the background as it grows, so that publishing it has little to wait for. */
void draft_sync_meanwhile(struct store *store);

/* Renames the draft to the database's path. */
void draft_publish(struct store *store);

/* Removes the draft unless it was published. Does nothing if the store has no draft. */
void draft_discard(struct store *store);
