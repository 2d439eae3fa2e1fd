/*
 * A new database is built as a draft, without a journal. An existing one is written in WAL mode, which neither blocks
 * readers nor suffers from a kill, and is a single plain file again afterwards.
 */
#include "analyzer/store/store.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/store/draft.h"
#include "analyzer/store/format.h"
#include "analyzer/store/frame_feed.h"
#include "analyzer/store/page_size.h"

#include <errno.h>
#include <unistd.h>

/* A report scans each table once, so a larger cache would only cost it page faults. */
#define READING_CACHE "PRAGMA cache_size = -1024"
#define WRITING_CACHE "PRAGMA cache_size = -8192"

static void finalize_statement(void *statement)
{
	sqlite3_finalize(statement);
}

static struct store *store_new(const char *path, const char *const *migrations)
{
	/* Counting its memory costs SQLite a lock on each allocation. Once it has started, this call does nothing. */
	sqlite3_config(SQLITE_CONFIG_MEMSTATUS, false);
	struct store *store = g_new0(struct store, 1);
	store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
	store->path = g_strdup(path);
	store->migrations = migrations;
	return store;
}

static void connect_to(struct store *store, const char *path)
{
	/* An absolute path cannot be taken for ":memory:" or a URI. */
	g_autofree char *current = g_get_current_dir();
	g_autofree char *absolute = !*path || *path == '/' ? g_strdup(path) : g_build_filename(current, path, NULL);
	if (sqlite3_open_v2(absolute, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK ||
	    frame_feed_register(store->db) != SQLITE_OK)
		sql_fail(store);
	else
		sqlite3_busy_handler(store->db, sql_wait_for_lock, store);
}

static void begin_unjournalled(struct store *store)
{
	sql_script(store, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;" WRITING_CACHE "; BEGIN");
}

static void create_schema(struct store *store)
{
	sql_script(store, "PRAGMA page_size = " G_STRINGIFY(LARGE_PAGE_BYTES));
	begin_unjournalled(store);
	format_create(store);
}

/* An empty file, as mktemp makes, stands for no database. */
static bool is_absent(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? S_ISREG(status.st_mode) && status.st_size == 0 : errno == ENOENT;
}

/* Call this once the transaction has begun, when the write-ahead log exists if it ever will. */
static void note_own_files(struct store *store)
{
	static const char *const suffixes[] = { "", "-wal", "-shm", "-journal" };
	for (size_t i = 0; !store->error && i < G_N_ELEMENTS(suffixes); i++) {
		g_autofree char *name = g_strconcat(sqlite3_db_filename(store->db, "main"), suffixes[i], NULL);
		store->own_file_count += stat(name, &store->own_files[store->own_file_count]) == 0;
	}
	if (store->draft)
		store->own_file_count += fstat(store->draft->lock_fd, &store->own_files[store->own_file_count]) == 0;
}

bool store_uses_inode(const struct store *store, const struct stat *file)
{
	for (size_t i = 0; i < store->own_file_count; i++)
		if (store->own_files[i].st_ino == file->st_ino && store->own_files[i].st_dev == file->st_dev)
			return true;
	return false;
}

bool store_uses_file(const struct store *store, const char *path)
{
	struct stat file;
	return stat(path, &file) == 0 && store_uses_inode(store, &file);
}

/* Returns false if another import made the database while this one waited. */
static bool open_draft(struct store *store)
{
	draft_begin(store);
	if (!store->error && !is_absent(store->path)) {
		draft_discard(store);
		return false;
	}
	if (!store->error)
		connect_to(store, store->draft->path);
	if (!store->error)
		draft_sync_meanwhile(store);
	create_schema(store);
	return true;
}

static bool is_in_wal_mode(struct store *store)
{
	return sql_scalar(store, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", SQL_NO_ARGS) == 1;
}

static void begin_writing(struct store *store)
{
	/* Changing the mode can fail without the busy handler, and a writer that is leaving can change it back. */
	for (int retries = 0; !store->error; retries++) {
		int status = sqlite3_exec(store->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
		bool has_wal = status == SQLITE_OK && is_in_wal_mode(store);
		if (status == SQLITE_OK)
			status = sqlite3_exec(store->db, "BEGIN IMMEDIATE", NULL, NULL, NULL);
		if (status == SQLITE_OK && (!has_wal || is_in_wal_mode(store)))
			break;
		if (status == SQLITE_OK)
			sql_script(store, "ROLLBACK");
		else if (status != SQLITE_BUSY || !sql_wait_for_lock(store, retries))
			sql_fail(store);
	}
	sql_script(store, WRITING_CACHE);
}

static bool has_companion(const struct store *store, const char *suffix)
{
	g_autofree char *path = g_strconcat(sqlite3_db_filename(store->db, "main"), suffix, NULL);
	return access(path, F_OK) == 0;
}

/* A file in WAL mode cannot be read in a read-only folder. If it has no log it is complete, so open it as immutable. */
static void reconnect_if_frozen(struct store *store)
{
	int status = store->error ? SQLITE_OK : sqlite3_exec(store->db, "PRAGMA user_version", NULL, NULL, NULL);
	if ((status != SQLITE_READONLY && status != SQLITE_CANTOPEN) || has_companion(store, "-wal") ||
	    has_companion(store, "-journal"))
		return;
	g_autofree char *escaped = g_uri_escape_string(sqlite3_db_filename(store->db, "main"), "/", false);
	g_autofree char *uri = g_strconcat("file://", escaped, "?immutable=1", NULL);
	sqlite3_close(store->db);
	if (sqlite3_open_v2(uri, &store->db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL) !=
	    SQLITE_OK)
		sql_fail(store);
}

static void open_existing(struct store *store, enum store_access access)
{
	if (is_absent(store->path))
		gfx_fail(&store->error, GFX_ERROR_DATABASE,
			 "there is no database at %s; run `gfxreport import PATH` first, or name one with --db",
			 store->path);
	else
		format_check_header(store);
	if (store->error)
		return;
	connect_to(store, store->path);
	if (access == STORE_READ)
		reconnect_if_frozen(store);
	format_check_version(store);
	store->is_accepted = !store->error;
	if (access == STORE_READ)
		sql_script(store, READING_CACHE "; BEGIN; SELECT count(*) FROM meta");
	else if (!store->error)
		begin_writing(store);
	/* The version is checked again, since the writer that this one waited for may have been a newer gfxreport. */
	format_check_version(store);
	if (access != STORE_READ)
		format_migrate(store);
}

struct store *store_open_migrating(const char *path, enum store_access access, const char *const *migrations,
				   GError **error)
{
	AUTO_FREE(store) store = store_new(path, migrations);
	if (access != STORE_CREATE || !is_absent(path) || !open_draft(store))
		open_existing(store, access);
	note_own_files(store);
	bool is_outdated = format_is_outdated(store);
	if (!store_check(store, error))
		return NULL;
	/* Reading never changes a database, so an old one is read through an upgraded copy. */
	return is_outdated ? store_open_temporary(store, error) : g_steal_pointer(&store);
}

struct store *store_open(const char *path, enum store_access access, GError **error)
{
	return store_open_migrating(path, access, migration_scripts, error);
}

struct store *store_open_temporary(struct store *original, GError **error)
{
	AUTO_FREE(store) store = store_new(NULL, original ? original->migrations : migration_scripts);
	connect_to(store, "");
	if (!original) {
		create_schema(store);
	} else if (!store->error) {
		sqlite3_backup *backup = sqlite3_backup_init(store->db, "main", original->db, "main");
		bool is_copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
		if (sqlite3_backup_finish(backup) != SQLITE_OK || !is_copied)
			sql_fail(store);
		begin_unjournalled(store);
		format_migrate(store);
	}
	return store_check(store, error) ? g_steal_pointer(&store) : NULL;
}

bool store_check(const struct store *store, GError **error)
{
	if (store->error)
		g_propagate_error(error, g_error_copy(store->error));
	return !store->error;
}

void store_shrink_cache(struct store *store)
{
	sql_script(store, READING_CACHE);
}

bool store_commit(struct store *store, GError **error)
{
	if (interrupt_requested())
		sql_fail(store);
	sql_script(store, "COMMIT");
	store->is_committed = !store->error;
	if (store->draft && !store->error && page_size_fit(store->db) != SQLITE_OK)
		sql_fail(store);
	if (store->draft && !store->error)
		draft_publish(store);
	return store_check(store, error);
}

bool store_commit_and_shrink(struct store *store, GError **error)
{
	if (!store_commit(store, error))
		return false;
	if (sqlite3_exec(store->db, "VACUUM", NULL, NULL, NULL) != SQLITE_OK)
		g_message("%s keeps its size, and will reuse the space: %s", store->path, sqlite3_errmsg(store->db));
	return true;
}

/* If another program is using the database, this is left to the next writer. */
static void refit_pages(struct store *store)
{
	int status = page_size_fit(store->db);
	if (status != SQLITE_OK && status != SQLITE_BUSY)
		g_message("%s has the changes, but could not be rewritten to suit its new size: %s", store->path,
			  sqlite3_errmsg(store->db));
}

/* The last process to close the database merges the log into it, even a reader after a writer was killed. */
static void leave_one_file(struct store *store)
{
	sqlite3_busy_handler(store->db, NULL, NULL);
	sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
	int status = sqlite3_exec(store->db, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
	if (!store->error && (status == SQLITE_FULL || status == SQLITE_IOERR))
		g_message("%s: %s; the latest changes are safe in %s-wal, so keep both until the next command merges "
			  "them",
			  store->path, sqlite3_errmsg(store->db), store->path);
	if (status == SQLITE_OK && store->is_committed && !interrupt_requested())
		refit_pages(store);
	/* A kill can leave a journal too short to matter, which SQLite deletes on this change of mode. */
	if (status == SQLITE_OK && has_companion(store, "-journal"))
		sqlite3_exec(store->db, "PRAGMA journal_mode = TRUNCATE; PRAGMA journal_mode = DELETE", NULL, NULL,
			     NULL);
}

void store_close(struct store *store)
{
	g_hash_table_destroy(store->statements);
	if (store->is_accepted)
		leave_one_file(store);
	sqlite3_close(store->db);
	draft_discard(store);
	g_clear_error(&store->error);
	g_free(store->path);
	g_free(store);
}
