/*
 * The database file and its one transaction. Opening starts the transaction, so a reader sees one state throughout,
 * and nothing that a writer does shows before store_commit().
 */
#pragma once

#include "analyzer/base/array.h"
#include "analyzer/base/cleanup.h"

#include <sys/stat.h>

struct store;

enum store_access {
	STORE_READ,
	STORE_WRITE,  /* waits for any other writer */
	STORE_CREATE, /* also waits, and makes the database if there is none */
};

/* Refuses a file that is not a gfxreport database, or is from a newer gfxreport, and leaves it untouched. */
struct store *store_open(const char *path, enum store_access access, GError **error);

/* A writable database that vanishes when closed: empty, or a copy of `original` if that is not NULL. */
struct store *store_open_temporary(struct store *original, GError **error);

/* Returns false, with the error, if anything has failed since the store was opened. */
bool store_check(const struct store *store, GError **error);

/* For a writer that will mostly read from here on. */
void store_shrink_cache(struct store *store);

/* Makes the changes last. Afterwards the store can only be closed. */
bool store_commit(struct store *store, GError **error);

/* As store_commit(), and gives the space of what was deleted back to the file system. */
bool store_commit_and_shrink(struct store *store, GError **error);

/* Undoes whatever was not committed. */
void store_close(struct store *store);
DEFINE_AUTO_FREE(store, store_close)

/* Whether this is the database or one of its side files. Opening and closing one would drop SQLite's locks. */
bool store_uses_file(const struct store *store, const char *path);
bool store_uses_inode(const struct store *store, const struct stat *file);

/* Whether these first bytes of a file are those of a gfxreport database. */
bool store_recognises(const void *head, size_t size);

/* Whether the path is a regular file that starts like a gfxreport database. */
bool store_is_at(const char *path);

/*
 * As store_open(), with other migrations than those of analyzer/store/migrations/; for their tests. The list ends in
 * NULL, and its script number N takes format N to N + 1.
 */
struct store *store_open_migrating(const char *path, enum store_access access, const char *const *migrations,
				   GError **error);
