#include "analyzer/base/pack.h"
#include "analyzer/results/frames/anatomy.h"
#include "tests/support/charted.h"
#include "tests/synth/trace.h"

static const struct anatomy_bar *longest_bar(const struct trace_frame *frame, const char *name, enum thread_state state)
{
	const struct anatomy_bar *longest = NULL;
	for (const struct anatomy_bar *bar = frame->bars; bar < frame->bars + frame->bar_count; bar++)
		if (bar->thread == MAIN_THREAD && g_strcmp0(bar->name, name) == 0 && bar->state == state &&
		    (!longest || bar->duration_ns > longest->duration_ns))
			longest = bar;
	assert_non_null(longest);
	return longest;
}

TEST(the_worst_frame_keeps_its_slices_states_and_deadline)
{
	struct trace_setup setup = DEFAULT_TRACE;
	setup.plant = plant_named("binding");
	g_autoptr(GString) trace = trace_bytes(&setup);
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "feed.perfetto-trace", span_of_string(trace));
	AUTO_CLEAR(charted) charted = { 0 };
	charted_open(&charted, scratch, "feed.perfetto-trace", (struct row_filter){ 0 });
	const struct app *app = charted.report->apps->pdata[0];
	g_autoptr(GArray) anatomies = anatomies_of(app->why, charted.report->catalog);

	assert_in_range(anatomies->len, 3, 6);
	const struct anatomy *worst = &g_array_index(anatomies, struct anatomy, 0);
	assert_int_equal(worst->frame.overrun_ns, query_integer(scratch, "SELECT max(overrun_ns) FROM trace_frames"));
	assert_int_equal(worst->frame.delay_ns + worst->deadline_ns, 16666 * NS_PER_US);
	const struct anatomy_bar *slice = longest_bar(&worst->frame, "obtainView", STATE_UNKNOWN);
	const struct anatomy_bar *sleep = longest_bar(&worst->frame, NULL, STATE_SLEEPING);
	assert_int_equal(slice->depth, 2);
	assert_int_equal(slice->cause, CAUSE_BINDING);
	assert_in_range(sleep->start_ns, slice->start_ns, slice->start_ns + NS_PER_MS);
	assert_in_range(sleep->duration_ns, slice->duration_ns - NS_PER_MS, slice->duration_ns);
}

RUN_TESTS(cmocka_unit_test(the_worst_frame_keeps_its_slices_states_and_deadline))
