/* Charts show what the data holds: bars where their buckets are, spikes that survive, and gaps that stay gaps. */
#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/series/bands.h"
#include "analyzer/results/series/curve.h"
#include "analyzer/results/series/excerpt.h"
#include "analyzer/results/series/loads.h"
#include "reports/charts/plot/png.h"
#include "tests/support/charted.h"

#include <cairo.h>

static const char summary[] = "** Graphics info for pid 77 [com.example.tide] **\n\n"
			      "Stats since: 1000000000ns\nTotal frames rendered: 300000\nJanky frames: 1 (0.00%)\n"
			      "HISTOGRAM: 5ms=9 8ms=299890 53ms=100 150ms=1 4950ms=0\n";

static GArray *boxes_of(const struct canvas *canvas, uint32_t color)
{
	GArray *boxes = g_array_new(false, false, sizeof(struct box));
	for (guint i = 0; i < canvas->shapes->len; i++) {
		const struct shape *shape = &g_array_index(canvas->shapes, struct shape, i);
		if (shape->kind == SHAPE_BOX && shape->pen.color == color)
			g_array_append_val(boxes, shape->box);
	}
	return boxes;
}

static double tick_x(const struct canvas *canvas, const char *label, double below)
{
	for (guint i = 0; i < canvas->shapes->len; i++) {
		const struct shape *shape = &g_array_index(canvas->shapes, struct shape, i);
		if (g_strcmp0(shape->text, label) == 0 && shape->box.top > below)
			return box_center(shape->box).x;
	}
	return NAN;
}

TEST(bars_span_their_true_bounds_and_one_frame_in_300000_shows)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "gfx.txt", span_of(summary));
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "gfx.txt", (struct row_filter){ 0 });
	AUTO_FREE(canvas) canvas = chart_draw(charted_chart(&charted, "histogram"), DEFAULT_CANVAS_SIZE);
	g_autoptr(GArray) boxes = boxes_of(canvas, COLOR_DATA);
	assert_int_equal(boxes->len, 4);
	const struct box *bars = (void *)boxes->data;

	double x8 = tick_x(canvas, "8", bars[0].bottom);
	double px_per_octave = tick_x(canvas, "16", bars[0].bottom) - x8;
	const double bounds_ms[][2] = { { 8, 9 }, { 52, 56 }, { 136, 200 } };
	for (size_t i = 0; i < G_N_ELEMENTS(bounds_ms); i++) {
		assert_true(fabs(bars[i + 1].left - (x8 + px_per_octave * log2(bounds_ms[i][0] / 8))) < 0.1);
		assert_true(fabs(bars[i + 1].right - (x8 + px_per_octave * log2(bounds_ms[i][1] / 8))) < 1.1);
	}
	assert_true(bars[0].right + 10 < tick_x(canvas, "6", bars[0].bottom));
	assert_true(box_height(bars[3]) > 8);
	assert_true(bars[3].right > 0.9 * canvas->size.width);

	g_autoptr(GArray) janky = boxes_of(canvas, COLOR_JANK);
	assert_int_equal(janky->len, 0);
	text_on(canvas, "1 of 300,000 frames janky");
	text_on(canvas, "p50 = p90 = p99");
	text_on(canvas, "136-200 ms");
	text_on(canvas, "(60 Hz, assumed)");
}

TEST(a_curve_from_a_histogram_steps_at_the_right_shares)
{
	struct figures figures;
	figures_init(&figures);
	struct histogram *histogram = &figures.profile.histograms[HISTOGRAM_FRAME];
	histogram->frames[0] = 900;
	histogram->frames[bucket_of_label(HISTOGRAM_FRAME, 20)] = 90;
	histogram->frames[bucket_of_label(HISTOGRAM_FRAME, 150)] = 10;
	AUTO_CLEAR(curve) curve = curve_of(&(struct app){ .headline = figures }, false, CURVE_WHOLE);
	assert_true(isnan(curve_duration_ms(&curve, 0.99)));
	assert_true(curve_duration_ms(&curve, 1.01) == 20 && curve_duration_ms(&curve, 1.99) == 20);
	assert_true(curve_duration_ms(&curve, 2.01) == 150);
}

/* 6,000 smooth frames with 10 s of idle time, and one frame with a very slow layout. Returns that one's duration. */
static int64_t write_one_spike(const struct scratch *scratch)
{
	struct phone_setup setup = DEFAULT_PHONE;
	setup.spike_rate = 0;
	setup.slowdown = 0.5;
	AUTO_FREE(phone) phone = phone_new(&setup);
	g_autoptr(GString) text = g_string_new(NULL);
	int64_t spike_ns = 0;
	for (int dump = 0; dump < 60; dump++) {
		if (dump == 30)
			phone_idle(phone, 10 * NS_PER_S);
		phone->setup.layout_slowdown = dump == 45 ? 400 : 1;
		int64_t first_ns = phone_draw(phone, 1)->duration_ns;
		spike_ns = dump == 45 ? first_ns : spike_ns;
		phone->setup.layout_slowdown = 1;
		phone_draw(phone, 99);
		phone_dump(phone, DUMP_FRAMESTATS, text);
	}
	scratch_write(scratch, "gfx.txt", span_of_string(text));
	return spike_ns;
}

TEST(a_spike_survives_the_bands_and_is_the_worst_stretch)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	int64_t spike_ns = write_one_spike(scratch);
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "gfx.txt", (struct row_filter){ 0 });
	const struct app *app = charted.report->apps->pdata[0];
	g_autoptr(GArray) sessions = sessions_of(app, charted.report);
	assert_int_equal(sessions->len, 1);

	/* A column a second: 50 s of frames, 10 s of none, and the spike 25 s later. */
	g_autofree struct band *bands = bands_of((void *)sessions->data, 1, 120, 120);
	int64_t frames = 0;
	for (int second = 0; second < 120; second++) {
		frames += bands[second].frames;
		assert_true(second < 51 || second > 58 || !bands[second].frames);
		assert_true(bands[second].p50_ms <= bands[second].p90_ms && bands[second].p90_ms < 16);
	}
	assert_int_equal(frames, 6000);
	assert_true(fmax(bands[84].slowest_janky_ms, bands[85].slowest_janky_ms) == ns_to_ms(spike_ns));

	struct excerpt excerpt;
	load_excerpt(&app->rows, charted.report->catalog, 60, &excerpt);
	assert_int_equal(excerpt.count, 60);
	assert_int_equal(excerpt.frames[excerpt.slowest].number, 4501);
	assert_int_equal(excerpt.frames[excerpt.slowest].duration_ns, spike_ns);
	assert_string_equal(app->rows.kind->stage_names[excerpt.slow_stage], "layout");
}

TEST(a_range_of_time_is_stated_and_keeps_its_times)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	write_one_spike(scratch);
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "gfx.txt", (struct row_filter){ 80 * NS_PER_S, 90 * NS_PER_S });
	AUTO_FREE(canvas) canvas = chart_draw(charted_chart(&charted, "timeline"), DEFAULT_CANVAS_SIZE);
	text_on(canvas, "Only frames from 80 s up to 90 s");
	const struct app *app = charted.report->apps->pdata[0];
	text_on(canvas, phrase_printf("at %.2f s: layout", ns_to_s(app->rows.worst[0].offset_ns)).text);
	assert_true(tick_x(canvas, "80", 300) < tick_x(canvas, "88", 300));
}

TEST(frames_without_rows_are_counted_where_they_fell)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	write_polls(scratch, "gfx.txt", &DEFAULT_PHONE, 600, 300);
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "gfx.txt", (struct row_filter){ 0 });
	AUTO_FREE(canvas) canvas = chart_draw(charted_chart(&charted, "timeline"), DEFAULT_CANVAS_SIZE);
	text_on(canvas, "no detail for 180 earlier frames");
	assert_true(fabs(box_center(text_on(canvas, "180 frames lost")->box).x / canvas->size.width - 0.5) < 0.1);
}

TEST(load_columns_keep_peaks_and_gaps)
{
	struct load_span spans[] = { { 0, 1.5 }, { 1.5, 2 }, { 2, 4 }, { NAN, NAN }, { 4, 9 } };
	const float values[] = { 10, 90, NAN, 100, 30 };
	struct load_placement placement = { .spans = spans, .count = G_N_ELEMENTS(spans), .length = 6 };
	g_autofree struct load_column *columns = load_columns(&placement, values, 3);
	assert_true(fabs(columns[0].mean - 30) < 1e-9 && columns[0].lowest == 10 && columns[0].highest == 90);
	assert_true(isnan(columns[1].mean));
	assert_true(columns[2].mean == 30);
}

TEST(a_planted_load_is_drawn_under_its_frames_on_a_phone_that_has_slept)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	struct cpu_scene scene = DEFAULT_CPU_SCENE;
	scene.cause = PLANT_HOG;
	write_scene(scratch, "in", &scene);
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "in", (struct row_filter){ 0 });
	AUTO_FREE(canvas) canvas = chart_draw(charted_chart(&charted, "frames-cpu"), DEFAULT_CANVAS_SIZE);
	double x0 = tick_x(canvas, "0", 400);
	double px_per_s = tick_x(canvas, "1", 400) - x0;
	g_autoptr(GArray) loads = boxes_of(canvas, COLOR_DATA);
	double from_s = INFINITY;
	double to_s = 0;
	for (guint i = 0; i < loads->len; i++) {
		struct box load = g_array_index(loads, struct box, i);
		if (box_height(load) > 70) {
			from_s = fmin(from_s, (load.left - x0) / px_per_s);
			to_s = fmax(to_s, (load.right - x0) / px_per_s);
		}
	}
	assert_true(fabs(from_s - 3) < 0.1 && fabs(to_s - 4.2) < 0.1);
	text_on(canvas, "worst stretch");
}

static cairo_status_t read_bytes(void *context, unsigned char *data, unsigned size)
{
	struct span *rest = context;
	if (rest->size < size)
		return CAIRO_STATUS_READ_ERROR;
	memcpy(data, rest->data, size);
	*rest = (struct span){ rest->data + size, rest->size - size };
	return CAIRO_STATUS_SUCCESS;
}

TEST(another_decoder_reads_the_png_as_it_was_drawn)
{
	AUTO_FREE(canvas) canvas = canvas_new((struct canvas_size){ 40, 30 });
	canvas_box(canvas, (struct box){ 10, 5, 20, 15 }, 0x123456ff);
	g_autoptr(GString) png = g_string_new(NULL);
	assert_true(png_append(png, canvas, 2, NULL));
	cairo_surface_t *image =
		cairo_image_surface_create_from_png_stream(read_bytes, &(struct span){ png->str, png->len });
	assert_int_equal(cairo_image_surface_get_width(image), 80);
	assert_int_equal(cairo_image_surface_get_height(image), 60);
	const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
	for (int y = 0; y < 60; y++)
		for (int x = 0; x < 80; x++)
			assert_int_equal(pixels[y * 80 + x],
					 x >= 20 && x < 40 && y >= 10 && y < 30 ? 0xff123456 : 0xffffffff);
	cairo_surface_destroy(image);
}

RUN_TESTS(cmocka_unit_test(bars_span_their_true_bounds_and_one_frame_in_300000_shows),
	  cmocka_unit_test(a_curve_from_a_histogram_steps_at_the_right_shares),
	  cmocka_unit_test(a_spike_survives_the_bands_and_is_the_worst_stretch),
	  cmocka_unit_test(a_range_of_time_is_stated_and_keeps_its_times),
	  cmocka_unit_test(frames_without_rows_are_counted_where_they_fell),
	  cmocka_unit_test(a_planted_load_is_drawn_under_its_frames_on_a_phone_that_has_slept),
	  cmocka_unit_test(load_columns_keep_peaks_and_gaps),
	  cmocka_unit_test(another_decoder_reads_the_png_as_it_was_drawn))
