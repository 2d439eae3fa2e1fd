/* Every chart of many kinds of capture, at many sizes: no label overlaps another, and nothing leaves the canvas. */
#include "reports/charts/chart.h"
#include "tests/support/charted.h"
#include "tests/synth/trace.h"

#include <math.h>

static const struct canvas_size sizes[] = {
	{ 960, 0 }, { MIN_CANVAS_WIDTH, 0 }, { MIN_CANVAS_WIDTH, MIN_CANVAS_HEIGHT }, { 640, 480 }, { 1600, 400 },
};

static void check_canvas(const struct canvas *canvas, const char *name)
{
	const struct shape *shapes = (void *)canvas->shapes->data;
	struct box whole = { 0, 0, canvas->size.width, canvas->size.height };
	for (const struct shape *shape = shapes; shape < shapes + canvas->shapes->len; shape++) {
		/* A NAN fails this too. */
		if (!box_contains(whole, shape->box))
			fail_msg("%s at %gx%g: %s is clipped", name, whole.right, whole.bottom,
				 shape->text ?: "a shape");
		for (const struct shape *other = shapes; shape->text && other < shape; other++)
			if (other->text && boxes_overlap(shape->box, other->box))
				fail_msg("%s at %gx%g: '%s' overlaps '%s'", name, whole.right, whole.bottom,
					 shape->text, other->text);
	}
}

/* `expected` names charts that the captures must yield. */
static void check_charts(struct scratch *scratch, const char *import_words, const char *expected)
{
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, import_words, (struct row_filter){ 0 });
	g_auto(GStrv) names = g_strsplit(expected, " ", -1);
	for (char **name = names; *name; name++)
		assert_non_null(charted_chart(&charted, *name));
	for (guint i = 0; i < charted.charts->len; i++) {
		const struct chart *chart = &g_array_index(charted.charts, struct chart, i);
		for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
			AUTO_FREE(canvas) canvas = chart_draw(chart, sizes[size]);
			assert_true(sizes[size].height == 0 || canvas->size.height == sizes[size].height);
			check_canvas(canvas, chart->kind->name);
		}
	}
}

static void check_samples(const char *folder, const char *expected)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autofree char *path = source_path(folder);
	g_autofree char *quoted = g_shell_quote(path);
	check_charts(scratch, quoted, expected);
}

TEST(the_samples_are_laid_out_cleanly)
{
	check_samples("samples/build-412", "histogram gpu percentiles timeline stages causes");
	check_samples("samples/field", "apps days percentiles histogram");
}

TEST(so_are_captures_of_any_size_and_speed)
{
	static const struct {
		int64_t frames;
		int64_t frames_per_dump;
		int refresh_hz;
		double slowdown;
		double spike_rate;
	} cases[] = {
		{ 1, 1, 60, 1, 0 },          { 19, 19, 120, 1, 0.5 },   { 20, 20, 60, 0.05, 0 },
		{ 900, 900, 90, 1, 0.1 },    { 700, 170, 60, 30, 0.2 }, { 60, 60, 60, 900, 0.1 },
		{ 9000, 125, 144, 1, 0.01 },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		struct phone_setup setup = DEFAULT_PHONE;
		setup.seed = (uint32_t)i;
		setup.refresh_hz = cases[i].refresh_hz;
		setup.slowdown = cases[i].slowdown;
		setup.spike_rate = cases[i].spike_rate;
		write_polls(scratch, "in/gfx.txt", &setup, cases[i].frames, cases[i].frames_per_dump);
		check_charts(scratch, "in", "histogram timeline stages");
	}
}

TEST(so_are_long_and_chinese_names_in_many_scenarios)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autofree char *wide = g_strnfill(150, 'W');
	g_autofree char *package = g_strconcat("com.example.", wide, NULL);
	for (int i = 0; i < 8; i++) {
		struct phone_setup setup = DEFAULT_PHONE;
		setup.seed = (uint32_t)i;
		setup.package = i ? package : "com.example.short";
		g_autofree char *path = g_strdup_printf(
			"in/首页信息流快速滑动与图片加载的长时间压力测试场景%d%s/%s/gfx.txt", i, wide, wide);
		write_polls(scratch, path, &setup, 100, 100);
	}
	check_charts(scratch, "in --layout {scenario}/{iteration}", "apps percentiles timeline");
}

TEST(so_are_cpu_recordings_short_and_long)
{
	static const int64_t periods_ms[] = { 3000, 200, 10 };
	for (size_t i = 0; i < G_N_ELEMENTS(periods_ms); i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		struct cpu_scene scene = DEFAULT_CPU_SCENE;
		scene.cause = PLANT_HOG;
		scene.period_ms = periods_ms[i];
		write_scene(scratch, "in", &scene);
		check_charts(scratch, "in", "frames-cpu cores frequency processes threads");
	}
}

TEST(so_are_measurements_few_and_many)
{
	static const char *const values[] = { "350.5", "0, 0", "-3, 0.001, 4", "1e14, 2e14",
					      "311, 340, 298, 902, 305" };
	for (int count = 1; count < 50; count *= 3) {
		AUTO_FREE(scratch) scratch = scratch_new();
		g_autoptr(GString) json = g_string_new("{\"benchmarks\":[{\"name\":\"start\",\"metrics\":{");
		for (int i = 0; i < count; i++)
			g_string_append_printf(json, "\"%s%0*dMs\":{\"runs\":[%s]},", "section", 1 + 4 * i, i,
					       values[i % 5]);
		g_string_append(json, "\"timeToInitialDisplayMs\":{\"runs\":[300, 420, 310]}}}]}");
		scratch_write(scratch, "in/results.json", (struct span){ json->str, json->len });
		check_charts(scratch, "in", "measurements");
		AUTO_CLEAR(charted) charted = { 0 };
		charted_open(&charted, scratch, "in", (struct row_filter){ 0 });
		AUTO_FREE(canvas) canvas = chart_draw(charted_chart(&charted, "measurements"), sizes[0]);
		text_on(canvas, "timeToInitialDisplayMs: median 310 ms");
		text_on(canvas, "from 300 to 420 in 3 iterations");
	}
}

TEST(so_are_figures_that_stand_alone)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "in/gfx.txt",
		      span_of("** Graphics info for pid 7 [com.example.tide] **\n\nStats since: 5000ns\n"
			      "Total frames rendered: 200\nJanky frames: 0 (0.00%)\n90th percentile: 9ms\n"
			      "95th percentile: 11ms\n99th percentile: 15ms\n"));
	scratch_write(scratch, "in/cpu.txt",
		      span_of("CPU usage from 9000ms to 1000ms ago:\n  12% 7/com.example.tide: 10% user + 2% kernel\n"
			      "14% TOTAL: 11% user + 3% kernel\n"));
	check_charts(scratch, "in", "summary cores processes");
}

static void write_planted_trace(struct scratch *scratch, const char *plant, enum trace_form form)
{
	struct trace_setup setup = DEFAULT_TRACE;
	setup.plant = plant_named(plant);
	setup.form = form;
	g_autoptr(GString) bytes = trace_bytes(&setup);
	scratch_write(scratch, "in/trace", (struct span){ bytes->str, bytes->len });
}

TEST(so_are_the_causes_in_traces_which_both_charts_name)
{
	static const struct {
		const char *plant;
		enum trace_form form;
		const char *in_ranking;
		const char *in_anatomy;
	} cases[] = {
		{ "binding", FORM_PERFETTO, "lost most time to list binding", "obtainView" },
		{ "little_core", FORM_PERFETTO, "lost most time to running on little cores",
		  "running on a little core" },
		{ "rival", FORM_ATRACE, "lost most time to waiting for a CPU", "one refresh interval" },
		{ "own_message", FORM_SYSTRACE, "before doFrame", "slices of the cause" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		write_planted_trace(scratch, cases[i].plant, cases[i].form);
		check_charts(scratch, "in", "why anatomy");
		AUTO_CLEAR(charted) charted = { 0 };
		charted_open(&charted, scratch, "in", (struct row_filter){ 0 });
		AUTO_FREE(canvas) ranking = chart_draw(charted_chart(&charted, "why"), sizes[0]);
		text_on(ranking, cases[i].in_ranking);
		AUTO_FREE(canvas) anatomy = chart_draw(charted_chart(&charted, "anatomy"), sizes[0]);
		text_on(anatomy, cases[i].in_anatomy);
	}
}

TEST(a_smooth_trace_has_no_chart_of_causes)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	write_planted_trace(scratch, "none", FORM_PERFETTO);
	gfxreport(scratch, 3, "render in --chart why,anatomy");
	assert_contains(scratch->err, "slow frames");
}

RUN_TESTS(cmocka_unit_test(so_are_the_causes_in_traces_which_both_charts_name),
	  cmocka_unit_test(a_smooth_trace_has_no_chart_of_causes), cmocka_unit_test(so_are_measurements_few_and_many),
	  cmocka_unit_test(so_are_figures_that_stand_alone), cmocka_unit_test(so_are_cpu_recordings_short_and_long),
	  cmocka_unit_test(the_samples_are_laid_out_cleanly), cmocka_unit_test(so_are_captures_of_any_size_and_speed),
	  cmocka_unit_test(so_are_long_and_chinese_names_in_many_scenarios))
