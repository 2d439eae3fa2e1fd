/*
 * Kills an import at each of its writes in turn, and then fills the disk at each. The database must afterwards be
 * sound, and report either what it held before or the whole import. SQLite lets its system calls be replaced for this.
 */
#include "tests/support/harness.h"

#include "analyzer/ingest/ingest.h"
#include "importers/registry/formats.h"
#include "tests/synth/phone.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

enum fault {
	FAULT_KILL,
	FAULT_FULL_DISK,
};

enum outcome {
	COMMITTED = 10,
	REFUSED,
	UNDISTURBED, /* the import ended before the fault's turn */
	KILLED,
};

static enum fault fault;
static int writes_left;

static ssize_t faulty_write(int fd, const void *bytes, size_t size, off_t offset)
{
	if (writes_left-- > 0)
		return pwrite(fd, bytes, size, offset);
	if (fault == FAULT_KILL && pwrite(fd, bytes, size / 2, offset) >= 0)
		(void)raise(SIGKILL);
	errno = ENOSPC;
	return -1;
}

static GString *capture_of(int64_t pid)
{
	struct phone_setup setup = DEFAULT_PHONE;
	setup.pid = pid;
	setup.start_ns *= pid;
	AUTO_FREE(phone) phone = phone_new(&setup);
	GString *text = g_string_new(NULL);
	for (int dump = 0; dump < 3; dump++) {
		phone_draw(phone, 100);
		phone_dump(phone, DUMP_FRAMESTATS, text);
	}
	return text;
}

static bool import_capture(const char *database, int64_t pid)
{
	AUTO_FREE(store) store = store_open(database, STORE_CREATE, NULL);
	if (!store)
		return false;
	AUTO_FREE(ingest) ingest = ingest_new(store);
	g_autofree char *location = g_strdup_printf("/night/%" PRId64, pid);
	struct incoming_file incoming = { location, "/night", "/night/", .run_time_unix_ms = 0,
					  .options = { .labels.values[LABEL_RUN] = "night", .given = NO_OVERRIDES } };
	if (!ingest_open_file(ingest, &incoming, NULL))
		return false;
	g_autoptr(GString) text = capture_of(pid);
	AUTO_FREE(reader) reader = reader_of_bytes((struct span){ text->str, text->len });
	import_file(reader, location, ingest_begin_records(ingest));
	ingest_end_records(ingest, (struct file_content){ (uint64_t)pid, (int64_t)text->len }, 0);
	ingest_finish(ingest);
	return store_commit(store, NULL);
}

static enum outcome import_with_fault(const char *database, int sound_writes)
{
	pid_t child = fork();
	if (child == 0) {
		sqlite3_vfs *files = sqlite3_vfs_find(NULL);
		files->xSetSystemCall(files, "pwrite", (sqlite3_syscall_ptr)faulty_write);
		files->xSetSystemCall(files, "pwrite64", (sqlite3_syscall_ptr)faulty_write);
		writes_left = sound_writes;
		bool is_committed = import_capture(database, 2);
		_exit(!is_committed ? REFUSED : writes_left >= 0 ? UNDISTURBED : COMMITTED);
	}
	int status;
	assert_int_equal(waitpid(child, &status, 0), child);
	assert_true(WIFEXITED(status) ? WEXITSTATUS(status) >= COMMITTED && WEXITSTATUS(status) < KILLED
				      : WTERMSIG(status) == SIGKILL);
	return WIFEXITED(status) ? (enum outcome)WEXITSTATUS(status) : KILLED;
}

static int count_files(const struct scratch *scratch)
{
	g_autoptr(GDir) folder = g_dir_open(scratch->path, 0, NULL);
	int count = 0;
	while (g_dir_read_name(folder))
		count++;
	return count;
}

/* Empty if there is no database. */
static char *checked_report(struct scratch *scratch, const char *database)
{
	if (access(database, F_OK) != 0)
		return g_strdup("");
	char *report = g_strdup(gfxreport(scratch, 0, "report --format json"));
	assert_int_equal(count_files(scratch), 1);
	sqlite3 *db;
	sqlite3_stmt *check;
	assert_int_equal(sqlite3_open(database, &db), SQLITE_OK);
	assert_int_equal(sqlite3_prepare_v2(db, "PRAGMA integrity_check", -1, &check, NULL), SQLITE_OK);
	assert_int_equal(sqlite3_step(check), SQLITE_ROW);
	assert_string_equal((const char *)sqlite3_column_text(check, 0), "ok");
	sqlite3_finalize(check);
	sqlite3_close(db);
	return report;
}

static void check_each_write(bool exists_before)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autofree char *database = g_build_filename(scratch->path, "gfxreport.db", NULL);
	assert_true(!exists_before || import_capture(database, 1));
	g_autofree char *before = checked_report(scratch, database);
	assert_true(import_capture(database, 2));
	g_autofree char *after = checked_report(scratch, database);
	assert_string_not_equal(before, after);

	int undone_imports = 0;
	enum outcome outcome = KILLED;
	/* Every one of the first writes, which change the journal mode, and then every third. */
	for (int writes = 0; outcome != UNDISTURBED; writes += writes < 12 ? 1 : 3) {
		unlink(database);
		assert_true(!exists_before || import_capture(database, 1));
		outcome = import_with_fault(database, writes);
		g_autofree char *report = checked_report(scratch, database);
		bool is_undone = strcmp(report, before) == 0;
		assert_string_equal(report, outcome == REFUSED || (outcome == KILLED && is_undone) ? before : after);
		undone_imports += is_undone;
	}
	assert_true(undone_imports > 10);
	assert_int_equal(count_files(scratch), 1);
}

TEST(a_kill_leaves_all_or_nothing)
{
	fault = FAULT_KILL;
	check_each_write(false);
	check_each_write(true);
}

TEST(a_full_disk_leaves_what_the_import_says)
{
	fault = FAULT_FULL_DISK;
	check_each_write(false);
	check_each_write(true);
}

RUN_TESTS(cmocka_unit_test(a_kill_leaves_all_or_nothing), cmocka_unit_test(a_full_disk_leaves_what_the_import_says))
