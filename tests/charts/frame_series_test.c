/* A series that must be thinned loses no spike, and still accounts for every frame. */
#include "analyzer/results/series/frame_series.h"
#include "tests/support/charted.h"

enum {
	FRAMES = 3000,
	STRIDE = 7,
};

static bool holds(const struct frame_series *series, const struct series_frame *wanted)
{
	FOR_EACH(const struct series_frame, frame, series->frames)
		if (frame->position_us == wanted->position_us)
			return frame->duration_ns == wanted->duration_ns && frame->is_janky == wanted->is_janky &&
			       frame->causes == wanted->causes && frame->stands_for == 1;
	return false;
}

TEST(thinning_keeps_every_spike_and_the_count)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	struct phone_setup setup = DEFAULT_PHONE;
	write_polls(scratch, "gfx.txt", &setup, FRAMES, 100);
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "gfx.txt", (struct row_filter){ 0 });
	const struct app *app = charted.report->apps->pdata[0];
	AUTO_CLEAR(frame_series) whole = frame_series_of(charted.report, app, series_limits_for(FRAMES));
	AUTO_CLEAR(frame_series) thin = frame_series_of(charted.report, app, (struct series_limits){ STRIDE, 0.01 });
	assert_int_equal(whole.frames->len, FRAMES);
	assert_int_equal(whole.details->len, FRAMES);
	assert_int_equal(thin.details->len, FRAMES / 100);
	assert_in_range(thin.frames->len, FRAMES / STRIDE, FRAMES / 4);

	int64_t janky = 0;
	FOR_EACH(const struct series_frame, frame, whole.frames) {
		janky += frame->is_janky;
		if (frame->is_janky || frame->duration_ns > app->rows.percentiles_ns[PERCENTILE_99])
			assert_true(holds(&thin, frame));
	}
	assert_int_equal(janky, figures_janky(&app->rows.replay));
	assert_true(janky > thin.details->len);

	int64_t accounted = 0;
	FOR_EACH(const struct series_frame, frame, thin.frames) {
		accounted += frame->stands_for;
		assert_in_range(frame->stands_for, 1, STRIDE);
		assert_true(!frame->detail || frame->is_janky);
	}
	assert_int_equal(accounted, FRAMES);
}

TEST(a_million_frames_are_all_drawn)
{
	assert_int_equal(series_limits_for(1000080).stride, 1);
	assert_int_equal(series_limits_for(10000800).stride, 9);
}

RUN_TESTS(cmocka_unit_test(thinning_keeps_every_spike_and_the_count), cmocka_unit_test(a_million_frames_are_all_drawn))
