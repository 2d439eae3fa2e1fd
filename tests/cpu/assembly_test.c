/* Snapshots are kept as they were read, and a recording is the same however they are cut into files and imported. */
#include "tests/cpu/rows.h"
#include "tests/synth/cpu.h"

#include <sqlite3.h>

#define CORES_SQL "SELECT sample, time_ns, core, busy_pct, freq_khz, normalised_pct, mark FROM cpu_samples"
#define TASKS_SQL "SELECT sample, pid, tid, name, ticks, core_pct, machine_pct FROM task_samples"

enum {
	FILES = 4
};

static void keep_snapshot(const GString *text, void *snapshots)
{
	g_ptr_array_add(snapshots, g_strdup(text->str));
}

static GPtrArray *some_snapshots(void)
{
	GPtrArray *snapshots = g_ptr_array_new_with_free_func(g_free);
	play_cpu_scene(&DEFAULT_CPU_SCENE, &(struct scene_output){ NULL, keep_snapshot, snapshots });
	return snapshots;
}

static void put_range(struct scratch *scratch, const char *name, const GPtrArray *snapshots, int first, int end)
{
	g_autoptr(GString) text = g_string_new(NULL);
	for (int i = MAX(first, 0); i < MIN(end, (int)snapshots->len); i++)
		g_string_append(text, snapshots->pdata[i]);
	put(scratch, name, text->str);
}

static char *contents_of(struct scratch *scratch)
{
	g_autofree char *cores = g_strdup(rows_of(scratch, CORES_SQL));
	return g_strconcat(cores, rows_of(scratch, TASKS_SQL), NULL);
}

static char *contents_of_one_file(const GPtrArray *snapshots)
{
	AUTO_FREE(scratch) whole = scratch_new();
	put_range(whole, "cpu.txt", snapshots, 0, INT_MAX);
	gfxreport(whole, 0, "import in");
	assert_int_equal(query_integer(whole, "SELECT count(DISTINCT sample) FROM cpu_samples"), snapshots->len);
	return contents_of(whole);
}

TEST(splitting_overlap_and_order_change_nothing)
{
	g_autoptr(GPtrArray) snapshots = some_snapshots();
	g_autofree char *expected = contents_of_one_file(snapshots);
	for (uint32_t seed = 1; seed <= 5; seed++) {
		g_autoptr(GRand) random = g_rand_new_with_seed(seed);
		AUTO_FREE(scratch) scratch = scratch_new();
		int share = (int)snapshots->len / FILES + 1;
		int start = g_rand_int_range(random, 0, FILES);
		for (int i = 0; i < FILES; i++) {
			int part = (start + i * 3) % FILES;
			g_autofree char *name = g_strdup_printf("%x.txt", g_rand_int(random));
			put_range(scratch, name, snapshots, part * share - g_rand_int_range(random, 0, 12),
				  (part + 1) * share + g_rand_int_range(random, 0, 12));
			if (g_rand_boolean(random))
				gfxreport(scratch, 0, "import in/%s", name);
		}
		gfxreport(scratch, 0, "import in");
		g_autofree char *found = contents_of(scratch);
		assert_string_equal(found, expected);
	}
}

TEST(a_file_can_grow_be_relabelled_and_be_forgotten)
{
	g_autoptr(GPtrArray) snapshots = some_snapshots();
	g_autofree char *expected = contents_of_one_file(snapshots);
	AUTO_FREE(scratch) scratch = scratch_new();
	put_range(scratch, "cpu.txt", snapshots, 0, 10);
	gfxreport(scratch, 0, "import in");
	put_range(scratch, "cpu.txt", snapshots, 0, INT_MAX);
	gfxreport(scratch, 0, "import in");
	gfxreport(scratch, 0, "import in --scenario feed");
	g_autofree char *found = contents_of(scratch);
	assert_string_equal(found, expected);
	assert_rows(scratch, "SELECT DISTINCT scenario, recording FROM cpu_samples", "feed,cpu.txt");
	gfxreport(scratch, 0, "forget --run in");
	assert_rows(scratch,
		    "SELECT (SELECT count(*) FROM cpu_snapshot_records), (SELECT count(*) FROM cpu_recording_records),"
		    " (SELECT count(*) FROM cpu_core_records), (SELECT count(*) FROM cpu_task_row_records)",
		    "0,0,0,0");
}

static const char every_kind_of_reading[] =
	"/proc/uptime:100.25 90.00\n"
	"/proc/loadavg:1.50 0.75 0.25 2/300 4900\n"
	"/proc/stat:cpu  1 2 3 4 5 6 7 8 0 0\n"
	"/proc/stat:cpu10 11 12 13 14 15 16 17 18 0 0\n"
	"/sys/devices/system/cpu/cpufreq/policy4/stats/time_in_state:300000 41\n"
	"/sys/devices/system/cpu/cpufreq/policy4/stats/time_in_state:600000 0\n"
	"/sys/devices/system/cpu/cpu10/cpufreq/scaling_cur_freq:600000\n"
	"/proc/70/task/71/stat:71 (\"\\u0041\t\xc3\xa9],null) S 612 1 0 0 -1 0 0 0 0 0 30 4 0 0 20 0 3 0 55"
	" 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 6 0 0\n";

static void assert_every_reading(struct scratch *scratch)
{
	assert_rows(scratch, "SELECT boot_ns, load_1_min, load_5_min, load_15_min, last_pid FROM cpu_snapshot_records",
		    "100250000000,15000,7500,2500,4900");
	assert_rows(scratch, "SELECT core, user_ticks, idle_ticks, steal_ticks FROM cpu_samples ORDER BY core",
		    ",1,4,8|10,11,14,18");
	assert_rows(scratch, "SELECT atom FROM cpu_snapshot_records, json_tree(frequencies) WHERE atom NOT NULL",
		    "4|1|time_in_state|300000|41|4|1|time_in_state|600000|0|10|0|scaling_cur_freq|600000");
	assert_rows(scratch, "SELECT value FROM cpu_snapshot_records, json_each(tasks, '$[0]') WHERE type != 'text'",
		    "70|71|1|34|55|612|6");
	assert_rows(scratch,
		    "SELECT hex(name), name = json_extract(tasks, '$[0][3]') FROM task_samples, cpu_snapshot_records",
		    "225C753030343109C3A95D2C6E756C6C,1");
}

TEST(plain_sql_reads_every_reading_and_a_merge_keeps_them)
{
	AUTO_FREE(scratch) scratch = imported(every_kind_of_reading, "");
	assert_every_reading(scratch);
	AUTO_FREE(scratch) merged = scratch_new();
	gfxreport(merged, 0, "import '%s/gfxreport.db'", scratch->path);
	assert_every_reading(merged);
}

TEST(a_damaged_snapshot_is_refused)
{
	static const char *const damages[] = {
		"source = 'other'",
		"stat = replace(stat, 'cpu10', 'cpu1024')",
		"stat = replace(stat, ',18]', ']')",
		"frequencies = replace(frequencies, '[4,', '[-1,')",
		"frequencies = replace(frequencies, 'time_in_state', 'related_cpus')",
		"frequencies = replace(frequencies, 'time_in_state', 'other')",
		"tasks = substr(tasks, 1, 14)",
		"tasks = replace(tasks, 'u0009', 'u00ff')",
		"tasks = '[[70]]'",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(damages); i++) {
		AUTO_FREE(scratch) scratch = imported(every_kind_of_reading, "");
		g_autofree char *path = g_build_filename(scratch->path, "gfxreport.db", NULL);
		g_autofree char *sql = g_strconcat("UPDATE cpu_snapshot_records SET ", damages[i], NULL);
		sqlite3 *db;
		assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
		assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
		sqlite3_close(db);
		put(scratch, "more.txt", "cpu  5 6 7 8\n");
		gfxreport(scratch, 2, "import in");
		assert_contains(scratch->err, "a CPU snapshot is damaged");
	}
}

RUN_TESTS(cmocka_unit_test(splitting_overlap_and_order_change_nothing),
	  cmocka_unit_test(a_file_can_grow_be_relabelled_and_be_forgotten),
	  cmocka_unit_test(plain_sql_reads_every_reading_and_a_merge_keeps_them),
	  cmocka_unit_test(a_damaged_snapshot_is_refused))
