/* Databases from several machines merge into what one big import would have made. */
#include "tests/support/harness.h"

#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "tests/synth/phone.h"

#define LAYOUT "--layout '{device}/{scenario}' --run night"
#define STAGE_TABLE "\tDraw\tProcess\tExecute\n\t1.00\t2.00\t3.00\n"
#define BENCHMARK \
	"{\"context\":{},\"benchmarks\":[{\"name\":\"start\",\"className\":\"Test\",\"metrics\":{" \
	"\"timeToInitialDisplayMs\":" \
	"{\"runs\":[300,320]}},\"sampledMetrics\":{\"frameDurationCpuMs\":{\"runs\":[[4,9],[5]]}}}]}"

/* Overlapping polls with gaps and pending rows, CPU, and sources without times, on two devices. */
static struct scratch *with_captures(void)
{
	struct scratch *scratch = scratch_new();
	for (int device = 0; device < 2; device++) {
		struct phone_setup setup = DEFAULT_PHONE;
		setup.android = device ? 10 : 14;
		AUTO_FREE(phone) phone = phone_new(&setup);
		for (int poll = 1; poll <= 8; poll++) {
			g_autoptr(GString) dump = g_string_new(poll == 1 ? "ro.product.model=Test\n" : "");
			phone_draw(phone, poll == 6 ? 170 : 45);
			phone_dump(phone, DUMP_WITH_PENDING_ROW, dump);
			scratch_write(scratch, phrase_printf("in/d%d/feed/%d.txt", device, poll).text,
				      span_of_string(dump));
			scratch_write(scratch, phrase_printf("in/d%d/feed/stat-%d", device, poll).text,
				      span_of(phrase_printf("cpu  %d 0 0 %d\n", poll * poll, 100 * poll).text));
		}
	}
	scratch_write(scratch, "in/d0/old/1.txt", span_of(STAGE_TABLE));
	scratch_write(scratch, "in/d0/old/2.txt", span_of(STAGE_TABLE));
	scratch_write(scratch, "in/d1/bench/1.json", span_of(BENCHMARK));
	return scratch;
}

static char *everything_in(struct scratch *scratch, const char *database)
{
	static const char *const commands[] = {
		"report --format json --detail",
		"replay --format json",
		"query --format csv 'SELECT * FROM frames ORDER BY path, line, iteration, duration_ns'",
		"query --format csv 'SELECT * FROM files ORDER BY path'",
		"query --format csv 'SELECT * FROM diagnostics ORDER BY path, line'",
		"query --format csv 'SELECT * FROM cpu_samples ORDER BY device, sample'",
		"query --format csv 'SELECT * FROM measurements ORDER BY iteration'",
		"query --format csv 'SELECT path, line FROM summaries WHERE NOT superseded ORDER BY 1, 2'",
	};
	GString *all = g_string_new(NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		g_string_append(all, gfxreport(scratch, 0, "%s --db %s", commands[i], database));
	return g_string_free(all, false);
}

TEST(a_merge_equals_one_big_import)
{
	static const char *const splits[][2] = {
		{ "d0", "d1" },               /* by device */
		{ "*[1357].*", "*[2468].*" }, /* polls of one window, with some files in both */
		{ "[3456].txt", "old" },
	};
	AUTO_FREE(scratch) scratch = with_captures();
	gfxreport(scratch, 0, "import in " LAYOUT " --db whole.db");
	g_autofree char *whole = everything_in(scratch, "whole.db");
	assert_contains(whole, "polled too slowly");
	assert_contains(whole, "timeToInitialDisplayMs");
	for (size_t i = 0; i < G_N_ELEMENTS(splits); i++) {
		gfxreport(scratch, 0, "import in " LAYOUT " --db a%zu.db --exclude '%s'", i, splits[i][0]);
		gfxreport(scratch, 0, "import in " LAYOUT " --db b%zu.db --exclude '%s'", i, splits[i][1]);
		gfxreport(scratch, 0, "import a%zu.db b%zu.db a%zu.db --db merged%zu.db", i, i, i, i);
		g_autofree char *merged = everything_in(scratch, phrase_printf("merged%zu.db", i).text);
		assert_same_text(merged, whole);
	}
}

TEST(one_path_on_two_machines_is_two_files)
{
	AUTO_FREE(scratch) scratch = with_captures();
	gfxreport(scratch, 0, "import in/d0/feed --device a --db a.db --time 2026-03-11 --note commit=abc");
	gfxreport(scratch, 0, "import in/d0/feed --db b.db --time 1773100800 --note branch=x=y");
	gfxreport(scratch, 0, "import a.db b.db --device b");
	assert_null(strstr(scratch->err, "replaced"));
	assert_int_equal(query_integer(scratch, "SELECT count(DISTINCT device) FROM frames"), 2);
	gfxreport(scratch, 0, "runs --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "runs.0.time_unix_ms"), 1773100800000);
	assert_string_equal(text_at(scratch_json(scratch), "runs.0.notes.commit"), "abc");
	assert_string_equal(text_at(scratch_json(scratch), "runs.0.notes.branch"), "x=y");
	assert_contains(gfxreport(scratch, 0, "report a.db"), "run feed");
	gfxreport(scratch, 2, "import in --time yesterday");
	gfxreport(scratch, 2, "import in --note commit");
}

RUN_TESTS(cmocka_unit_test(a_merge_equals_one_big_import), cmocka_unit_test(one_path_on_two_machines_is_two_files))
