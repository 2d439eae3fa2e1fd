/* Private to the store: the file beside a new database's place, in which it is built until it is complete. */
#pragma once

#include "analyzer/store/sql.h"

struct draft {
	char *final_path; /* the database's path, with links followed */
	char *path;
	char *lock_path;
	int fd; /* this and the next are -1 until they are open */
	int lock_fd;
};

/* Leaves an empty draft. A lock makes a second import wait until the first has made the database, or given up. */
void draft_begin(struct store *store);

/* Renames it into place. */
void draft_publish(struct store *store);

/* Removes it unless it was published. Does nothing if there is none. */
void draft_discard(struct store *store);
