/* Synthetic frames of several boots whose times overlap. Together they must give what each gives alone. */
#include "tests/clock/traces.h"
#include "tests/support/harness.h"
#include "tests/synth/phone.h"

#define VSYNC_NS INT64_C(16666667)
#define FRAMES_SQL \
	"query --format csv 'SELECT start_ns, duration_ns, counted, janky, path, line FROM frames ORDER BY 1, 2'"

enum {
	BOOTS = 3,
	POLLS = 4,
	SEEDS = 3,
};

/* Each fills the polls of one boot. The same pid, window and layer come back in every boot. */
typedef void boot_writer(GRand *random, int64_t start_ns, GString *polls[POLLS]);

/* Most polls overlap the one before; some come too late. */
static int frames_until_next_poll(GRand *random)
{
	return g_rand_int_range(random, 20, 160);
}

static void write_latency(GRand *random, int64_t start_ns, GString *polls[POLLS])
{
	for (int poll = 0, drawn = 127; poll < POLLS; poll++, drawn += frames_until_next_poll(random)) {
		g_string_append_printf(polls[poll], "%" PRId64 "\n", VSYNC_NS);
		for (int frame = drawn - 127; frame < drawn; frame++) {
			int64_t present_ns = start_ns + frame * 2 * VSYNC_NS;
			g_string_append_printf(polls[poll], "%" PRId64 "\t%" PRId64 "\t%" PRId64 "\n", present_ns - 9,
					       present_ns, present_ns - 99);
		}
	}
}

static void write_framestats(GRand *random, int64_t start_ns, GString *polls[POLLS])
{
	struct phone_setup setup = DEFAULT_PHONE;
	setup.seed = g_rand_int(random);
	setup.start_ns = start_ns;
	setup.spike_rate = 0.1;
	AUTO_FREE(phone) phone = phone_new(&setup);
	/* Each boot's vsyncs have a phase of their own. */
	phone->next_vsync_ns += start_ns % NS_PER_MS;
	for (int poll = 0; poll < POLLS; poll++) {
		phone_draw(phone, poll ? frames_until_next_poll(random) : 110);
		phone_dump(phone, g_rand_boolean(random) ? DUMP_FRAMESTATS : DUMP_WITH_PENDING_ROW, polls[poll]);
	}
}

static void write_traces(GRand *random, int64_t start_ns, GString *polls[POLLS])
{
	for (int poll = 0, first = 1; poll < POLLS; poll++, first += frames_until_next_poll(random)) {
		add_clocks(polls[poll], start_ns + first * 2 * VSYNC_NS, 0);
		for (int frame = first; frame < first + 120; frame++)
			add_trace_frame(polls[poll], frame, start_ns + frame * 2 * VSYNC_NS, 8 * NS_PER_MS,
					frame % 9 == 0);
	}
}

/* Writes in/BOOT-POLL, and returns those paths. */
static GPtrArray *write_boots(struct scratch *scratch, boot_writer *write_boot, GRand *random)
{
	GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
	for (int boot = 0; boot < BOOTS; boot++) {
		GString *polls[POLLS];
		for (int poll = 0; poll < POLLS; poll++)
			polls[poll] = g_string_new(NULL);
		write_boot(random, 60 * NS_PER_S + g_rand_int_range(random, 0, NS_PER_S), polls);
		for (int poll = 0; poll < POLLS; poll++) {
			g_ptr_array_add(paths, g_strdup_printf("in/%d-%d", boot, poll));
			scratch_write(scratch, paths->pdata[paths->len - 1], span_of_string(polls[poll]));
			g_string_free(polls[poll], true);
		}
	}
	return paths;
}

static char *frames_of(struct scratch *scratch, const char *database)
{
	return g_strdup(gfxreport(scratch, 0, FRAMES_SQL " --db %s", database));
}

static char *report_of(struct scratch *scratch, const char *database)
{
	gfxreport(scratch, 0, "report --detail --format json --db %s", database);
	return json_dumps(json_at(scratch_json(scratch), "apps"), JSON_INDENT(1));
}

static void check_source(boot_writer *write_boot)
{
	for (guint32 seed = 0; seed < SEEDS; seed++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		g_autoptr(GRand) random = g_rand_new_with_seed(seed);
		g_autoptr(GPtrArray) paths = write_boots(scratch, write_boot, random);
		/* Devices never share a track, so this is each boot judged alone. */
		gfxreport(scratch, 0, "import in --run r --layout '{device}-*' --db apart.db");
		gfxreport(scratch, 0, "import in --run r --layout '{iteration}-*' --db labelled.db");
		gfxreport(scratch, 0, "import in --run r --db whole.db");
		for (int step = 0; paths->len; step++) {
			g_autofree char *path =
				g_ptr_array_steal_index(paths, (guint)g_rand_int_range(random, 0, (int)paths->len));
			gfxreport(scratch, 0, "import %s --run r --db shuffled.db", path);
			gfxreport(scratch, 0, "import %s --run r --db half-%d.db", path, step % 2);
		}
		gfxreport(scratch, 0, "import half-0.db half-1.db --db merged.db");
		gfxreport(scratch, 0, "import in --run r --scenario old --db relabelled.db");
		gfxreport(scratch, 0, "import in --run r --db relabelled.db");

		g_autofree char *expected = frames_of(scratch, "apart.db");
		g_autofree char *labelled = frames_of(scratch, "labelled.db");
		assert_same_text(labelled, expected);
		g_autofree char *expected_report = report_of(scratch, "whole.db");
		static const char *const unlabelled[] = { "whole.db", "shuffled.db", "merged.db", "relabelled.db" };
		for (size_t i = 0; i < G_N_ELEMENTS(unlabelled); i++) {
			g_autofree char *frames = frames_of(scratch, unlabelled[i]);
			assert_same_text(frames, expected);
			g_autofree char *report = report_of(scratch, unlabelled[i]);
			assert_same_text(report, expected_report);
		}
		if (write_boot != write_framestats)
			assert_float_equal(number_at(scratch_json(scratch), "apps.0.metrics.active_fps"), 30, 0.01);

		gfxreport(scratch, 0, "forget r --device 1 --db apart.db");
		gfxreport(scratch, 0, "forget r --iteration 1 --db labelled.db");
		g_autofree char *expected_rest = frames_of(scratch, "apart.db");
		g_autofree char *rest = frames_of(scratch, "labelled.db");
		assert_same_text(rest, expected_rest);
	}
}

TEST(latency_polls_of_several_boots_stay_apart)
{
	check_source(write_latency);
}

TEST(framestats_of_several_boots_stay_apart)
{
	check_source(write_framestats);
}

TEST(traces_of_several_boots_stay_apart)
{
	check_source(write_traces);
}

/* One log that goes on over three boots, which start 0.7 s apart on their clocks. */
static struct scratch *log_of_three_boots(int64_t pid_step)
{
	struct scratch *scratch = scratch_new();
	g_autoptr(GString) log = g_string_new(NULL);
	for (int boot = 0; boot < BOOTS; boot++) {
		struct phone_setup setup = DEFAULT_PHONE;
		setup.pid += boot * pid_step;
		setup.start_ns += boot * 700 * NS_PER_MS + boot;
		AUTO_FREE(phone) phone = phone_new(&setup);
		phone->next_vsync_ns += boot;
		g_autoptr(GString) alone = g_string_new(NULL);
		for (int poll = 0; poll < 3; poll++) {
			phone_draw(phone, 80);
			phone_dump(phone, DUMP_FRAMESTATS, alone);
		}
		g_autofree char *path = g_strdup_printf("alone/%d.txt", boot);
		scratch_write(scratch, path, span_of_string(alone));
		g_string_append(log, alone->str);
	}
	scratch_write(scratch, "log.txt", span_of_string(log));
	return scratch;
}

TEST(each_boot_has_its_own_time_zero_and_its_own_span)
{
	static const char *const paths[] = { "rows.frames", "span_ns", "janky_frames", "metrics.active_s" };
	static const char *const ranges[] = { "", "--from 1 --to 2" };
	for (int64_t pid_step = 0; pid_step < 2; pid_step++) {
		AUTO_FREE(scratch) scratch = log_of_three_boots(pid_step);
		for (size_t range = 0; range < G_N_ELEMENTS(ranges); range++) {
			gfxreport(scratch, 0, "report alone --layout '{iteration}' --detail --format json %s",
				  ranges[range]);
			json_auto_t *expected = json_incref(json_at(scratch_json(scratch), "apps.0"));
			for (int is_one_log = false; is_one_log <= true; is_one_log++) {
				gfxreport(scratch, 0, "report %s --detail --format json %s",
					  is_one_log ? "log.txt" : "alone", ranges[range]);
				for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
					json_t *found = json_at(json_at(scratch_json(scratch), "apps.0"), paths[i]);
					if (!json_equal(found, json_at(expected, paths[i])))
						fail_msg("%s differs with the options '%s'", paths[i], ranges[range]);
				}
			}
		}
	}
}

TEST(the_time_between_two_traces_is_no_frame_interval)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	for (int first = 1; first < 100; first += 62) {
		g_autoptr(GString) trace = g_string_new(NULL);
		for (int frame = first; frame < first + 60; frame++)
			add_trace_frame(trace, frame, NS_PER_S + frame * VSYNC_NS, 8 * NS_PER_MS, false);
		scratch_write(scratch, first == 1 ? "in/a" : "in/b", span_of_string(trace));
	}
	gfxreport(scratch, 0, "report in --detail --format json");
	assert_float_equal(number_at(scratch_json(scratch), "apps.0.metrics.active_fps"), 60, 0.01);
}

RUN_TESTS(cmocka_unit_test(latency_polls_of_several_boots_stay_apart),
	  cmocka_unit_test(framestats_of_several_boots_stay_apart),
	  cmocka_unit_test(traces_of_several_boots_stay_apart),
	  cmocka_unit_test(each_boot_has_its_own_time_zero_and_its_own_span),
	  cmocka_unit_test(the_time_between_two_traces_is_no_frame_interval))
