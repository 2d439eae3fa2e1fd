/* Runs every target on its seeds, whole and cut at many lengths, without libFuzzer. */
#include "tests/support/harness.h"

#include "tests/fuzz/targets.h"

enum {
	CUTS = 200,
	LAYER_CUTS = 20, /* these targets open files or a database each time */
};

static void replay_seed(const struct fuzz_target *target, const char *path)
{
	g_autofree char *content = NULL;
	size_t size;
	assert_true(g_file_get_contents(path, &content, &size, NULL));
	if (!fuzz_target_run(target, (struct span){ content, size }))
		fail_msg("%s finds nothing in %s", target->name, path);
	for (size_t cut = 1; cut < size; cut += 1 + size / (target->run ? LAYER_CUTS : CUTS)) {
		g_autofree char *start = g_memdup2(content, cut); /* so that a sanitizer sees any read past its end */
		fuzz_target_run(target, (struct span){ start, cut });
	}
}

TEST(every_target_has_seeds_and_survives_them)
{
	g_autofree char *seeds = source_path("tests/fuzz/seeds");
	for (const struct fuzz_target *target = fuzz_targets; target->name; target++) {
		g_autofree char *path = g_build_filename(seeds, target->name, NULL);
		g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
		int count = 0;
		for (const char *name; folder && (name = g_dir_read_name(folder)); count++) {
			g_autofree char *seed = g_build_filename(path, name, NULL);
			replay_seed(target, seed);
		}
		if (!count)
			fail_msg("there is no seed in %s", path);
	}
}

RUN_TESTS(cmocka_unit_test(every_target_has_seeds_and_survives_them))
