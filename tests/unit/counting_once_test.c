/* Seeded properties: however dumps are ordered, grouped, split or repeated, the results are those of the phone. */
#include "tests/support/harness.h"

#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "tests/synth/phone.h"

enum {
	SEEDS = 6,
	DUMPS = 24,
};

struct story {
	GPtrArray *dumps; /* of GString, in order of time */
	int64_t frames;   /* that the phone counted */
	int64_t janky_frames;
};

static void free_dump(void *dump)
{
	g_string_free(dump, true);
}

static void story_clear(struct story *story)
{
	g_ptr_array_unref(story->dumps);
}

static void close_period(struct story *story, const struct phone *phone)
{
	story->frames += phone->profile.counters[COUNTER_TOTAL];
	story->janky_frames += phone->profile.counters[COUNTER_JANKY];
}

/* Polls that overlap, repeat, leave gaps and catch frames in flight, across resets and a restart. */
static struct story story_of(uint32_t seed)
{
	struct story story = { g_ptr_array_new_with_free_func(free_dump) };
	g_autoptr(GRand) random = g_rand_new_with_seed(seed);
	struct phone_setup setup = DEFAULT_PHONE;
	setup.seed = seed;
	setup.android = seed % 2 ? 10 : 14;
	setup.slowdown = 1.6; /* so that the tracker's state matters from frame to frame */
	AUTO_FREE(phone) phone = phone_new(&setup);
	for (int i = 0; i < DUMPS; i++) {
		int frames = i == 0 || g_rand_int_range(random, 0, 8) ? g_rand_int_range(random, 1, 160) : 0;
		bool ends_period = i + 1 == DUMPS || i == DUMPS - 3 || g_rand_int_range(random, 0, 10) == 0;
		phone_draw(phone, frames);
		phone_idle(phone, 2 * NS_PER_MS);
		GString *dump = g_string_new(NULL);
		phone_dump(phone,
			   frames && !ends_period && g_rand_boolean(random) ? DUMP_WITH_PENDING_ROW : DUMP_FRAMESTATS,
			   dump);
		g_ptr_array_add(story.dumps, dump);
		if (ends_period) {
			close_period(&story, phone);
			phone_reset(phone);
		}
		if (i == DUMPS - 3) {
			setup.pid++;
			setup.start_ns = phone->now_ns + NS_PER_S;
			phone_free(phone);
			phone = phone_new(&setup);
		}
	}
	return story;
}

static struct scratch *scratch_with_files(const struct story *story)
{
	struct scratch *scratch = scratch_new();
	for (guint i = 0; i < story->dumps->len; i++)
		scratch_write(scratch, phrase_printf("in/%u.txt", i).text, span_of_string(story->dumps->pdata[i]));
	return scratch;
}

static void write_log(const struct scratch *scratch, const char *path, const struct story *story, guint first,
		      guint end)
{
	g_autoptr(GString) log = g_string_new(NULL);
	for (guint i = first; i < end; i++)
		g_string_append(log, ((GString *)story->dumps->pdata[i])->str);
	scratch_write(scratch, path, span_of_string(log));
}

/* All results. Unless `with_places`, without the paths and lines, which depend on how the dumps were saved. */
static char *results_of(struct scratch *scratch, bool with_places)
{
	GString *all = g_string_new(gfxreport(scratch, 0, "report --format json"));
	g_string_append(all, gfxreport(scratch, 0, "replay --format json"));
	g_string_append(all, gfxreport(scratch, 0,
				       "query --format csv 'SELECT %s pid, start_ns, duration_ns, janky, "
				       "frame_completed FROM frames ORDER BY pid, start_ns'",
				       with_places ? "path, line, scenario," : ""));
	g_string_append(all, gfxreport(scratch, 0,
				       "query --format csv \"SELECT message FROM diagnostics WHERE message LIKE "
				       "'polled%%' ORDER BY 1\""));
	g_autoptr(GRegex) places = g_regex_new("\"(path|line)\": .*", 0, 0, NULL);
	g_autofree char *text = g_string_free(all, false);
	return with_places ? g_steal_pointer(&text) : g_regex_replace_literal(places, text, -1, 0, "", 0, NULL);
}

static void assert_same_results(struct scratch *a, struct scratch *b, bool with_places)
{
	g_autofree char *a_results = results_of(a, with_places);
	g_autofree char *b_results = results_of(b, with_places);
	assert_same_text(a_results, b_results);
}

static struct scratch *imported_at_once(const struct story *story)
{
	struct scratch *scratch = scratch_with_files(story);
	gfxreport(scratch, 0, "import in --run r");
	return scratch;
}

TEST(the_report_equals_what_the_phone_counted)
{
	for (uint32_t seed = 1; seed <= SEEDS; seed++) {
		AUTO_CLEAR(story) story = story_of(seed);
		AUTO_FREE(scratch) scratch = imported_at_once(&story);
		gfxreport(scratch, 0, "report --format json");
		assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), story.frames);
		assert_int_equal(integer_at(scratch_json(scratch), "apps.0.janky_frames"), story.janky_frames);
		int64_t rows = integer_at(scratch_json(scratch), "apps.0.rows.frames");
		assert_in_range(rows, story.frames / 2, story.frames);
		assert_int_equal(query_integer(scratch, "SELECT count(DISTINCT start_ns) FROM frames WHERE counted"),
				 rows);
	}
}

TEST(order_grouping_and_repetition_change_nothing)
{
	for (uint32_t seed = 1; seed <= SEEDS; seed++) {
		AUTO_CLEAR(story) story = story_of(seed);
		AUTO_FREE(scratch) at_once = imported_at_once(&story);
		AUTO_FREE(scratch) shuffled = scratch_with_files(&story);
		g_autoptr(GRand) random = g_rand_new_with_seed(seed);
		/* A step that shares no factor with the number of dumps visits each once. */
		guint step = (guint[]){ 5, 7, 11, 13, 17, 23 }[seed % 6];
		for (guint i = 0; i < DUMPS;) {
			g_autoptr(GString) paths = g_string_new(NULL);
			for (int left = g_rand_int_range(random, 1, 6); left && i < DUMPS; left--, i++)
				g_string_append_printf(paths, " in/%u.txt", (i * step + seed) % DUMPS);
			gfxreport(shuffled, 0, "import --run r %s in/%d.txt", paths->str,
				  g_rand_int_range(random, 0, DUMPS));
		}
		assert_same_results(at_once, shuffled, true);
	}
}

TEST(splitting_copying_and_growing_change_nothing)
{
	for (uint32_t seed = 1; seed <= SEEDS; seed++) {
		AUTO_CLEAR(story) story = story_of(seed);
		AUTO_FREE(scratch) files = imported_at_once(&story);
		AUTO_FREE(scratch) logs = scratch_new();
		write_log(logs, "in/late.log", &story, DUMPS / 2, DUMPS);
		for (guint end = 1 + seed; end < DUMPS; end += 7) {
			write_log(logs, "in/growing.log", &story, 0, end);
			gfxreport(logs, 0, "import in --run r");
		}
		assert_same_results(files, logs, false);
		assert_int_equal(query_integer(logs, "SELECT count(*) FROM files"), 2);
	}
}

TEST(a_log_that_was_cut_anywhere_and_then_grew_leaves_no_trace)
{
	for (uint32_t seed = 1; seed <= SEEDS; seed++) {
		AUTO_CLEAR(story) story = story_of(seed);
		AUTO_FREE(scratch) whole = scratch_new();
		AUTO_FREE(scratch) grown = scratch_new();
		write_log(whole, "gfx.log", &story, 0, 3);
		gfxreport(whole, 0, "import gfx.log --run r");
		GString *first = story.dumps->pdata[0];
		scratch_write(grown, "gfx.log",
			      span_first(span_of_string(first), first->len * (seed + 1) / (SEEDS + 2)));
		gfxreport(grown, 0, "import gfx.log --run r");
		write_log(grown, "gfx.log", &story, 0, 3);
		gfxreport(grown, 0, "import gfx.log --run r");
		assert_same_results(whole, grown, true);
		assert_int_equal(query_integer(grown, "SELECT count(*) FROM diagnostics"),
				 query_integer(whole, "SELECT count(*) FROM diagnostics"));
	}
}

TEST(relabelling_equals_importing_with_the_last_labels)
{
	for (uint32_t seed = 1; seed <= 2; seed++) {
		AUTO_CLEAR(story) story = story_of(seed);
		AUTO_FREE(scratch) direct = scratch_with_files(&story);
		AUTO_FREE(scratch) relabelled = scratch_with_files(&story);
		gfxreport(direct, 0, "import in --run r --device b --scenario feed");
		gfxreport(relabelled, 0, "import in --run r --device a --refresh-hz 90");
		gfxreport(relabelled, 0, "import in --run r --device b");
		gfxreport(relabelled, 0, "import in --run r --device b --scenario feed");
		assert_same_results(direct, relabelled, true);
	}
}

TEST(forgetting_equals_never_having_imported)
{
	for (uint32_t seed = 1; seed <= SEEDS; seed += 2) {
		AUTO_CLEAR(story) story = story_of(seed);
		AUTO_FREE(scratch) never = scratch_with_files(&story);
		AUTO_FREE(scratch) forgotten = scratch_with_files(&story);
		gfxreport(never, 0, "import in --run r --layout '{scenario}' --exclude '*[0%u].txt' --exclude 1.txt",
			  seed + 2);
		gfxreport(forgotten, 0, "import in --run r --layout '{scenario}'");
		gfxreport(forgotten, 0, "forget r --scenario '*[0%u]' --scenario 1", seed + 2);
		assert_same_results(never, forgotten, true);
	}
}

TEST(a_long_track_is_the_same_from_either_end)
{
	AUTO_FREE(phone) phone =
		phone_new(&(struct phone_setup){ 9, "com.example.long", 10, 60, 77, NS_PER_S, 0, 1.9, 1, 0.02 });
	AUTO_CLEAR(story) story = { g_ptr_array_new_with_free_func(free_dump) };
	for (int i = 0; i < 200; i++) {
		phone_draw(phone, 100);
		g_ptr_array_add(story.dumps, g_string_new(NULL));
		phone_dump(phone, DUMP_FRAMESTATS, story.dumps->pdata[i]);
	}
	AUTO_FREE(scratch) scratch = scratch_new();
	write_log(scratch, "late.log", &story, 30, 200); /* more than one batch */
	write_log(scratch, "early.log", &story, 0, 30);
	gfxreport(scratch, 0, "import late.log");
	gfxreport(scratch, 0, "import early.log");
	gfxreport(scratch, 0, "replay --format json");
	assert_string_equal(text_at(scratch_json(scratch), "replays.0.verdict"), "match");
	assert_int_equal(integer_at(scratch_json(scratch), "replays.0.replay.total_frames"), 20000);
}

TEST(exported_graphicsstats_import_to_the_same_figures)
{
	for (uint32_t seed = 1; seed <= SEEDS; seed++) {
		g_autoptr(GRand) random = g_rand_new_with_seed(seed);
		g_autoptr(GString) pulls = g_string_new(NULL);
		for (int entry = 0; entry < 8; entry++) {
			const char *package =
				(const char *[]){ "com.example.a", "com.example.b", "../odd name" }[entry % 3];
			AUTO_FREE(phone) phone = phone_new(&(struct phone_setup){
				g_rand_int(random), package, seed % 2 ? 10 : 14, 60, 1, NS_PER_S, 0, 1, 1, 0.2 });
			int64_t start_ms = (20000 + entry) * MS_PER_DAY + g_rand_int_range(random, 0, 1000000);
			int64_t version = (int64_t)g_rand_int_range(random, 1, 3) << 32;
			for (int pull = 1; pull <= 2; pull++) {
				phone_draw(phone, g_rand_int_range(random, 0, 500));
				phone_dump_graphicsstats(phone, version, start_ms, start_ms + pull * 3600000, pulls);
			}
		}
		AUTO_FREE(scratch) scratch = scratch_new();
		scratch_write(scratch, "pulls.txt", span_of_string(pulls));
		gfxreport(scratch, 0, "import pulls.txt --run r");
		g_autofree char *before = g_strdup(gfxreport(scratch, 0, "report --format json"));
		gfxreport(scratch, 0, "export --graphicsstats out");
		gfxreport(scratch, 0, "import out --run r --db again.db --strict");
		assert_string_equal(gfxreport(scratch, 0, "report --format json --db again.db"), before);
	}
}

RUN_TESTS(cmocka_unit_test(the_report_equals_what_the_phone_counted),
	  cmocka_unit_test(order_grouping_and_repetition_change_nothing),
	  cmocka_unit_test(splitting_copying_and_growing_change_nothing),
	  cmocka_unit_test(a_log_that_was_cut_anywhere_and_then_grew_leaves_no_trace),
	  cmocka_unit_test(relabelling_equals_importing_with_the_last_labels),
	  cmocka_unit_test(forgetting_equals_never_having_imported),
	  cmocka_unit_test(a_long_track_is_the_same_from_either_end),
	  cmocka_unit_test(exported_graphicsstats_import_to_the_same_figures))
