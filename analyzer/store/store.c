/*
 * A new database is built beside its place, without a journal, and renamed into it. An existing one is written in
 * WAL mode, which neither blocks readers nor suffers from a kill, and is a single plain file again afterwards.
 */
#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/store/frame_feed.h"
#include "analyzer/store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The schema is that of format 1, and is never edited: a new database goes through the migrations too. */
extern const char *const schema_scripts[];
extern const char *const migration_scripts[];

#define APPLICATION_ID 0x67667872 /* "gfxr" */

enum {
	HEADER_BYTES = 100,
	APPLICATION_ID_OFFSET = 68,
	RETRY_US = 10000,
	RETRIES_BEFORE_NOTICE = 100,
};

bool store_recognises(const void *head, size_t size)
{
	static const char magic[] = "SQLite format 3";
	uint32_t application_id = GUINT32_TO_BE(APPLICATION_ID);
	return size >= HEADER_BYTES && memcmp(head, magic, sizeof magic) == 0 &&
	       memcmp((const char *)head + APPLICATION_ID_OFFSET, &application_id, sizeof application_id) == 0;
}

/* SQLite's busy handler: waits for as long as it takes. */
static int wait_for_lock(void *context, int retries)
{
	struct store *store = context;
	if (retries >= RETRIES_BEFORE_NOTICE && !store->has_announced_wait) {
		store->has_announced_wait = true;
		g_message("waiting for another program that is using %s", store->path);
	}
	g_usleep(RETRY_US);
	return !interrupt_requested();
}

static void fail_with_errno(struct store *store, const char *action)
{
	if (!store->error)
		gfx_fail(&store->error, GFX_ERROR_IO, "cannot %s %s: %s", action, store->path, g_strerror(errno));
}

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
	store->draft_fd = -1;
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
		sqlite3_busy_handler(store->db, wait_for_lock, store);
}

static void begin_unjournalled(struct store *store)
{
	sql_script(store, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -8192; BEGIN");
}

static int64_t stored_format(struct store *store)
{
	return sql_scalar(store, "PRAGMA user_version", SQL_NO_ARGS);
}

static int64_t current_format(const struct store *store)
{
	return 1 + g_strv_length((char **)store->migrations);
}

/* Inside the open transaction, so an upgrade that fails or is killed leaves the old format whole. */
static void migrate(struct store *store)
{
	for (int64_t format = stored_format(store); format >= 1 && format < current_format(store); format++) {
		g_autofree char *mark = g_strdup_printf("PRAGMA user_version = %" PRId64, format + 1);
		sql_script(store, store->migrations[format - 1]);
		sql_script(store, mark);
	}
}

static void create_schema(struct store *store)
{
	sql_script(store, "PRAGMA page_size = 16384");
	begin_unjournalled(store);
	sql_script(store, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID));
	sql_script(store, "PRAGMA user_version = 1");
	for (const char *const *script = schema_scripts; *script; script++)
		sql_script(store, *script);
	migrate(store);
}

/* An empty file, as mktemp makes, stands for no database. */
static bool is_absent(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? S_ISREG(status.st_mode) && status.st_size == 0 : errno == ENOENT;
}

static bool is_still_named(int fd, const char *path)
{
	struct stat opened;
	struct stat named;
	return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* By now the transaction has begun, so the log is there if there will be one. */
static void note_own_files(struct store *store)
{
	static const char *const suffixes[G_N_ELEMENTS(store->own_files)] = { "", "-wal", "-shm", "-journal" };
	for (size_t i = 0; !store->error && i < G_N_ELEMENTS(suffixes); i++) {
		g_autofree char *name = g_strconcat(sqlite3_db_filename(store->db, "main"), suffixes[i], NULL);
		store->own_file_count += stat(name, &store->own_files[store->own_file_count]) == 0;
	}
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

/* The draft's lock makes a second import wait until the first has made the database, or has given up. */
static void lock_draft(struct store *store)
{
	store->draft_path = g_strconcat(store->path, "-new", NULL);
	for (int retries = 0; store->draft_fd < 0 && !store->error; retries++) {
		int fd = open(store->draft_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
		bool is_locked = fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0;
		if (is_locked && is_still_named(fd, store->draft_path)) {
			store->draft_fd = fd;
			return;
		}
		if (!is_locked && errno != EWOULDBLOCK)
			fail_with_errno(store, "create");
		else if (!wait_for_lock(store, retries))
			gfx_fail(&store->error, GFX_ERROR_IO, "interrupted");
		if (fd >= 0)
			close(fd);
	}
}

static void discard_draft(struct store *store)
{
	if (store->draft_fd >= 0) {
		if (is_still_named(store->draft_fd, store->draft_path))
			unlink(store->draft_path);
		close(store->draft_fd);
	}
	store->draft_fd = -1;
	g_clear_pointer(&store->draft_path, g_free);
}

/* False if another import made the database meanwhile. */
static bool open_draft(struct store *store)
{
	lock_draft(store);
	if (!store->error && !is_absent(store->path)) {
		discard_draft(store);
		return false;
	}
	if (!store->error && ftruncate(store->draft_fd, 0) != 0)
		fail_with_errno(store, "create");
	if (!store->error)
		connect_to(store, store->draft_path);
	create_schema(store);
	return true;
}

/* Reads the header itself, because merely opening another program's database can change files beside it. */
static ssize_t read_header(const char *path, char head[HEADER_BYTES])
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	if (fd < 0)
		return -1;
	ssize_t size = read(fd, head, HEADER_BYTES);
	close(fd);
	return size;
}

bool store_is_at(const char *path)
{
	char head[HEADER_BYTES];
	return g_file_test(path, G_FILE_TEST_IS_REGULAR) && read_header(path, head) == HEADER_BYTES &&
	       store_recognises(head, HEADER_BYTES);
}

static void check_header(struct store *store)
{
	char head[HEADER_BYTES];
	ssize_t size = read_header(store->path, head);
	if (size < 0)
		fail_with_errno(store, "read");
	else if (!store_recognises(head, (size_t)size))
		gfx_fail(&store->error, GFX_ERROR_DATABASE,
			 "%s is not a gfxreport database, and was left untouched; name another with --db", store->path);
}

static void check_version(struct store *store)
{
	int64_t version = stored_format(store);
	if (!store->error && (version < 1 || version > current_format(store)))
		gfx_fail(&store->error, GFX_ERROR_DATABASE,
			 "%s is from a newer gfxreport (format %" PRId64 "; this one reads up to %" PRId64
			 "), and was left "
			 "untouched",
			 store->path, version, current_format(store));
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
		else if (status != SQLITE_BUSY || !wait_for_lock(store, retries))
			sql_fail(store);
	}
	sql_script(store, "PRAGMA cache_size = -8192");
}

static bool has_companion(const struct store *store, const char *suffix)
{
	g_autofree char *path = g_strconcat(sqlite3_db_filename(store->db, "main"), suffix, NULL);
	return access(path, F_OK) == 0;
}

/* A file in WAL mode cannot be read unless files can be made beside it. With no log, though, it is complete. */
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
		check_header(store);
	if (store->error)
		return;
	connect_to(store, store->path);
	if (access == STORE_READ)
		reconnect_if_frozen(store);
	check_version(store);
	store->is_accepted = !store->error;
	if (access == STORE_READ)
		sql_script(store, "PRAGMA cache_size = -8192; BEGIN; SELECT count(*) FROM meta");
	else if (!store->error)
		begin_writing(store);
	/* A newer gfxreport may have been the writer that this one waited for. */
	check_version(store);
	if (access != STORE_READ)
		migrate(store);
}

struct store *store_open_migrating(const char *path, enum store_access access, const char *const *migrations,
				   GError **error)
{
	AUTO_FREE(store) store = store_new(path, migrations);
	if (access != STORE_CREATE || !is_absent(path) || !open_draft(store))
		open_existing(store, access);
	note_own_files(store);
	bool is_outdated = stored_format(store) != current_format(store);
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
		migrate(store);
	}
	return store_check(store, error) ? g_steal_pointer(&store) : NULL;
}

bool store_check(const struct store *store, GError **error)
{
	if (store->error)
		g_propagate_error(error, g_error_copy(store->error));
	return !store->error;
}

static void publish_draft(struct store *store)
{
	/* A log that outlived a deleted database would be replayed into the new one. */
	static const char *const leftovers[] = { "-wal", "-shm", "-journal" };
	for (size_t i = 0; i < G_N_ELEMENTS(leftovers); i++) {
		g_autofree char *leftover = g_strconcat(store->path, leftovers[i], NULL);
		unlink(leftover);
	}
	if (fsync(store->draft_fd) != 0 || rename(store->draft_path, store->path) != 0)
		fail_with_errno(store, "write");
}

bool store_commit(struct store *store, GError **error)
{
	if (interrupt_requested())
		sql_fail(store);
	sql_script(store, "COMMIT");
	if (store->draft_path && !store->error)
		publish_draft(store);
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

/* Whoever closes the database last folds the log back in, even a reader after a writer was killed. */
static void leave_one_file(struct store *store)
{
	sqlite3_busy_handler(store->db, NULL, NULL);
	sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
	int status = sqlite3_exec(store->db, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
	if (!store->error && (status == SQLITE_FULL || status == SQLITE_IOERR))
		g_message("%s: %s; the latest changes are safe in %s-wal, so keep both until the next command merges "
			  "them",
			  store->path, sqlite3_errmsg(store->db), store->path);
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
	discard_draft(store);
	g_clear_error(&store->error);
	g_free(store->path);
	g_free(store);
}

int64_t store_rules_version(struct store *store)
{
	return sql_scalar(store, "SELECT value FROM meta WHERE key = 'rules_version'", SQL_NO_ARGS);
}

void store_set_rules_version(struct store *store, int64_t version)
{
	sql_run(store, "REPLACE INTO meta VALUES ('rules_version', ?)", SQL_ARGS(sql_int(version)));
}
