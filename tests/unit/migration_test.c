/* The upgrade of a database to a later format, with a migration made up for the purpose. */
#include "tests/support/harness.h"

#include "analyzer/store/runs.h"

extern const char *const migration_scripts[];

static struct store *open_with(const struct scratch *scratch, enum store_access access, const char *next_migration,
			       GError **error)
{
	static const char *migrations[64];
	size_t count = 0;
	for (; migration_scripts[count]; count++)
		migrations[count] = migration_scripts[count];
	migrations[count] = next_migration;
	migrations[count + 1] = NULL;
	g_autofree char *path = g_build_filename(scratch->path, "gfxreport.db", NULL);
	return store_open_migrating(path, access, migrations, error);
}

static struct scratch *with_one_run(void)
{
	struct scratch *scratch = scratch_new();
	scratch_write(scratch, "old/gfx.txt", span_of("\tDraw\tProcess\tExecute\n\t1.00\t2.00\t3.00\n"));
	gfxreport(scratch, 0, "import old");
	return scratch;
}

#define RENAME "UPDATE run_records SET name = name || '-upgraded';"

static bool has_run(struct store *store, const char *name)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(64);
	struct run run;
	return store_find_run(store, name, strings, &run);
}

TEST(reading_upgrades_a_copy)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	AUTO_FREE(store) store = open_with(scratch, STORE_READ, RENAME, NULL);
	assert_true(has_run(store, "old-upgraded"));
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames WHERE run = 'old'"), 1);
}

TEST(writing_upgrades_once_and_older_programs_then_keep_off)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	for (int time = 0; time < 2; time++) {
		AUTO_FREE(store) store = open_with(scratch, STORE_WRITE, RENAME, NULL);
		assert_true(has_run(store, "old-upgraded"));
		assert_true(store_commit(store, NULL));
	}
	gfxreport(scratch, 2, "import old");
	assert_contains(scratch->err, "from a newer gfxreport");
}

TEST(a_failed_upgrade_leaves_the_old_format_whole)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	g_autoptr(GError) error = NULL;
	assert_null(open_with(scratch, STORE_WRITE, RENAME "DROP TABLE no_such_table;", &error));
	assert_contains(error->message, "no_such_table");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames WHERE run = 'old'"), 1);
}

static char *run_sqlite(const struct scratch *scratch, const char *sql)
{
	const char *words[] = { "sqlite3", "gfxreport.db", sql, NULL };
	char *out = NULL;
	int status = -1;
	assert_true(g_spawn_sync(scratch->path, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, NULL,
				 &status, NULL));
	assert_int_equal(status, 0);
	return out;
}

/* Every sample, since each source derives something of its own. Returns the report from before the spoiling. */
static char *import_samples_under_older_rules(struct scratch *scratch)
{
	g_autofree char *samples = source_path("samples");
	g_autofree char *quoted = g_shell_quote(samples);
	gfxreport(scratch, 0, "import %s", quoted);
	gfxreport(scratch, 0, "import old");
	char *right = g_strdup(gfxreport(scratch, 0, "report --run '*' --format json"));
	g_free(run_sqlite(scratch, "UPDATE meta SET value = 0; UPDATE track_records SET plan = x'ff7f';"
				   "UPDATE chunk_records SET state = x'01', profile = x'', timings = x'';"
				   "UPDATE summary_records SET period = id, rank_major = 0, cache = x'';"
				   "UPDATE table_records SET period = id; UPDATE cpu_sample_records SET loads = x''"));
	return right;
}

TEST(results_of_older_rules_are_rebuilt_without_the_captures)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	g_autofree char *right = import_samples_under_older_rules(scratch);
	assert_same_text(gfxreport(scratch, 0, "report --run '*' --format json"), right);
	g_autofree char *rules = run_sqlite(scratch, "SELECT max(value) FROM meta");
	assert_string_equal(rules, "0\n"); /* reading changed nothing */
	gfxreport(scratch, 0, "import gfxreport.db --db merged.db");
	assert_same_text(gfxreport(scratch, 0, "report --run '*' --format json --db merged.db"), right);
	gfxreport(scratch, 0, "import old");
	assert_same_text(gfxreport(scratch, 0, "report --run '*' --format json"), right);
}

TEST(forgetting_applies_the_current_rules_first)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	g_free(import_samples_under_older_rules(scratch));
	g_autofree char *right = g_strdup(gfxreport(scratch, 0, "report --run build-412 --iteration 2 --format json"));
	gfxreport(scratch, 0, "forget --run build-412 --iteration 1");
	g_autofree char *rules = run_sqlite(scratch, "SELECT min(value) > 0 FROM meta");
	assert_string_equal(rules, "1\n");
	assert_same_text(gfxreport(scratch, 0, "report --run build-412 --iteration 2 --format json"), right);
}

#define SPOIL_CPU "UPDATE cpu_sample_records SET loads = x''; DELETE FROM cpu_core_records;"
#define CPU_QUERY "query 'SELECT count(*), sum(busy_pct) FROM cpu_samples'"

TEST(a_changed_rule_rebuilds_only_its_own_cache)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	g_autofree char *samples = source_path("samples/busy-phone");
	g_autofree char *quoted = g_shell_quote(samples);
	gfxreport(scratch, 0, "import %s", quoted);
	g_autofree char *right = g_strdup(gfxreport(scratch, 0, CPU_QUERY));
	/* Judging the frames again would undo this mark. */
	g_free(run_sqlite(scratch, "UPDATE framestats_rows SET duration_ns = 7;" SPOIL_CPU
				   "UPDATE meta SET value = 0 WHERE key = 'version of cpu'"));
	for (int pass = 0; pass < 2; pass++) {
		assert_same_text(gfxreport(scratch, 0, CPU_QUERY), right);
		assert_int_equal(query_integer(scratch, "SELECT max(duration_ns) FROM frames WHERE run <> 'old'"), 7);
		gfxreport(scratch, 0, "import old");
	}
}

TEST(a_reader_rebuilds_each_cache_while_a_writer_holds_the_database)
{
	AUTO_FREE(scratch) scratch = with_one_run();
	g_autofree char *right = import_samples_under_older_rules(scratch);
	/* A reader that wrote to any stored table would wait for this lock for ever. */
	AUTO_FREE(store) writer = open_with(scratch, STORE_WRITE, NULL, NULL);
	assert_non_null(writer);
	assert_same_text(gfxreport(scratch, 0, "report --run '*' --format json"), right);
}

#define FORGET_DEVICE_MODEL "UPDATE file_records SET importers_version = 1; DELETE FROM fact_records"
#define COUNT_MODELS "SELECT count(*) FROM files WHERE device_model NOTNULL"

static struct scratch *with_a_file_of_older_importers(void)
{
	struct scratch *scratch = scratch_new();
	scratch_write(scratch, "old/gfx.txt",
		      span_of("[ro.product.model]: [Synthetic]\n\tDraw\tProcess\tExecute\n\t1.00\t2.00\t3.00\n"));
	gfxreport(scratch, 0, "import old");
	g_free(run_sqlite(scratch, FORGET_DEVICE_MODEL));
	return scratch;
}

TEST(a_file_of_older_importers_is_read_again_once)
{
	AUTO_FREE(scratch) scratch = with_a_file_of_older_importers();
	gfxreport(scratch, 0, "report");
	assert_contains(scratch->err, "an older gfxreport imported 1 file");
	gfxreport(scratch, 0, "import old");
	assert_contains(scratch->err, "read again");
	assert_int_equal(query_integer(scratch, COUNT_MODELS), 1);
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 1);
	gfxreport(scratch, 0, "import old");
	assert_contains(scratch->err, "already stored");
	gfxreport(scratch, 0, "report");
	assert_string_equal(scratch->err, "");
}

TEST(merging_keeps_the_newer_reading_in_either_order)
{
	AUTO_FREE(scratch) scratch = with_a_file_of_older_importers();
	gfxreport(scratch, 0, "import old --db new.db");
	gfxreport(scratch, 0, "import gfxreport.db --db new.db");
	assert_contains(scratch->err, "already stored");
	gfxreport(scratch, 0, "import new.db");
	assert_int_equal(query_integer(scratch, COUNT_MODELS), 1);
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 1);
}

RUN_TESTS(cmocka_unit_test(a_file_of_older_importers_is_read_again_once),
	  cmocka_unit_test(merging_keeps_the_newer_reading_in_either_order),
	  cmocka_unit_test(a_changed_rule_rebuilds_only_its_own_cache),
	  cmocka_unit_test(a_reader_rebuilds_each_cache_while_a_writer_holds_the_database),
	  cmocka_unit_test(forgetting_applies_the_current_rules_first), cmocka_unit_test(reading_upgrades_a_copy),
	  cmocka_unit_test(writing_upgrades_once_and_older_programs_then_keep_off),
	  cmocka_unit_test(a_failed_upgrade_leaves_the_old_format_whole),
	  cmocka_unit_test(results_of_older_rules_are_rebuilt_without_the_captures))
