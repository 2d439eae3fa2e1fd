/* Creating a database where flock() and fcntl() share their locks, as on macOS, the BSDs, NFS and SMB. */
#include "tests/support/harness.h"

#include "analyzer/store/sql.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
	WRITERS = 6,
	PATIENCE_S = 120,
};

/* Linux keeps the two apart on a local disk, so this stands in for the C library's flock(). */
#ifdef F_OFD_SETLK
int flock(int fd, int operation)
{
	g_assert(operation == (LOCK_EX | LOCK_NB));
	return fcntl(fd, F_OFD_SETLK, &(struct flock){ .l_type = F_WRLCK });
}
#endif

static bool count_a_turn(const char *path)
{
	AUTO_FREE(store) store = store_open(path, STORE_CREATE, NULL);
	if (!store)
		return false;
	g_usleep(20000);
	sql_script(store, "CREATE TABLE IF NOT EXISTS turns (turn); INSERT INTO turns VALUES (1)");
	return store_commit(store, NULL);
}

TEST(writers_that_all_create_one_database_take_turns)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autofree char *path = g_build_filename(scratch->path, "gfxreport.db", NULL);
	for (int i = 0; i < WRITERS; i++) {
		if (fork() == 0) {
			alarm(PATIENCE_S);
			_exit(!count_a_turn(path));
		}
	}
	for (int i = 0, status; i < WRITERS; i++) {
		assert_true(wait(&status) > 0);
		assert_int_equal(status, 0);
	}
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM turns"), WRITERS);
}

RUN_TESTS(cmocka_unit_test(writers_that_all_create_one_database_take_turns))
