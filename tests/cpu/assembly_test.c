/* A recording is the same however its snapshots are cut into files and imported. */
#include "tests/cpu/rows.h"
#include "tests/synth/cpu.h"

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
	assert_int_equal(
		query_integer(
			scratch,
			"SELECT (SELECT count(*) FROM cpu_snapshot_records) + (SELECT count(*) FROM "
			"cpu_recording_records)"
			" + (SELECT count(*) FROM cpu_core_records) + (SELECT count(*) FROM cpu_task_row_records)"),
		0);
}

RUN_TESTS(cmocka_unit_test(splitting_overlap_and_order_change_nothing),
	  cmocka_unit_test(a_file_can_grow_be_relabelled_and_be_forgotten))
