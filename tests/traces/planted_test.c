/* Synthetic traces with one planted cause each, in every form and at three refresh rates. */
#include "analyzer/base/pack.h"
#include "analyzer/rules/causes/slice_names.h"
#include "tests/support/explained.h"
#include "tests/support/harness.h"
#include "tests/synth/trace.h"

enum {
	SEEDS = 100,
	LEAST_FOUND = 95,
};

static struct trace_setup setup_of(uint32_t seed, const struct plant *plant)
{
	struct trace_setup setup = DEFAULT_TRACE;
	setup.seed = seed;
	setup.form = seed % TRACE_FORM_COUNT;
	setup.refresh_hz = 60 + 30 * (int)(seed % 3);
	setup.frames = 40;
	setup.other_turns = 2;
	setup.format_ms = 0.4;
	setup.plant = plant;
	return setup;
}

static struct explained *explain(const struct trace_setup *setup)
{
	g_autoptr(GString) trace = trace_bytes(setup);
	struct explained *explained = explained_of(span_of_string(trace));
	assert_string_equal(explained->messages->str, "");
	assert_int_equal(explained->frames->len, setup->frames);
	return explained;
}

static bool is_planted(const struct ranked_cause *found, const struct plant *plant)
{
	if (!found || found->cause != plant->cause || found->thread != plant->thread)
		return false;
	if (plant->peer && !(found->peer_count && g_str_has_prefix(found->peers[0].name, plant->peer)))
		return false;
	return !plant->slice ||
	       (found->slice_count && strncmp(found->slices[0].example, plant->slice, strcspn(plant->slice, "%")) == 0);
}

TEST(a_planted_cause_comes_first_with_its_thread_slice_and_peer)
{
	bool is_tried[TRACE_CAUSE_COUNT] = { 0 };
	for (const struct plant *plant = plants; plant < plants + plant_count; plant++) {
		int found = 0;
		for (uint32_t seed = 0; seed < SEEDS; seed++) {
			struct trace_setup setup = setup_of(seed + 1000 * (uint32_t)(plant - plants), plant);
			setup.queued_frames = seed % 5 == 0 ? 6 : 0;
			AUTO_FREE(explained) explained = explain(&setup);
			found += is_planted(explained_first_cause(explained), plant);
		}
		print_message("%s: %d of %d\n", plant->name, found, SEEDS);
		assert_in_range(found, LEAST_FOUND, SEEDS);
		is_tried[plant->cause] = true;
	}
	assert_null(memchr(is_tried, false, sizeof is_tried));
}

TEST(a_trace_with_nothing_planted_gets_no_cause)
{
	for (uint32_t seed = 0; seed < SEEDS; seed++) {
		struct trace_setup setup = setup_of(seed, NULL);
		AUTO_FREE(explained) explained = explain(&setup);
		assert_int_equal(explained->causes->len, 0);
	}
}

TEST(a_full_queue_is_the_consequence_of_the_frame_that_filled_it)
{
	for (uint32_t seed = 0; seed < 12; seed++) {
		struct trace_setup setup = setup_of(seed, plant_named("inflation"));
		setup.plant_rate = 0;
		setup.queued_frames = 20;
		AUTO_FREE(explained) explained = explain(&setup);
		const struct ranked_cause *causes = (void *)explained->causes->data;
		assert_in_range(explained->causes->len, 2, 4);
		for (guint i = 1; i < explained->causes->len; i++)
			assert_int_not_equal(causes[i].cause, CAUSE_BUFFER_WAIT);
		assert_true(causes[0].is_consequence);
		assert_int_equal(causes[0].worst_start_ns, explained_frame(explained, 9)->start_ns);
		assert_int_equal(causes[1].cause, CAUSE_INFLATION);
		assert_int_equal(causes[1].frames, 1);
	}
}

TEST(every_form_gives_the_same_frames_and_states)
{
	struct trace_setup setup = setup_of(7, plant_named("io_wait"));
	setup.form = FORM_ATRACE;
	AUTO_FREE(explained) first = explain(&setup);
	for (setup.form++; setup.form < TRACE_FORM_COUNT; setup.form++) {
		AUTO_FREE(explained) other = explain(&setup);
		assert_string_equal(other->package, setup.package);
		for (guint i = 0; i < first->frames->len; i++) {
			assert_int_equal(explained_frame(other, i)->start_ns, explained_frame(first, i)->start_ns);
			assert_int_equal(explained_frame(other, i)->duration_ns,
					 explained_frame(first, i)->duration_ns);
			for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
				assert_memory_equal(&explained_frame(other, i)->threads[thread],
						    &explained_frame(first, i)->threads[thread],
						    sizeof(struct thread_times));
		}
	}
}

TEST(self_time_per_frame_covers_smooth_and_slow_frames)
{
	struct trace_setup setup = setup_of(3, plant_named("own_slice"));
	setup.frames = 400;
	setup.format_ms = 3;
	AUTO_FREE(explained) explained = explain(&setup);
	assert_int_equal(explained->self_times.frame_count, setup.frames);
	g_autoptr(GArray) means = mean_self_times(&explained->self_times, explained->activities);
	int found = 0;
	for (guint i = 0; i < means->len; i++) {
		const struct mean_self_time *mean = &g_array_index(means, struct mean_self_time, i);
		found += strcmp(mean->name, "Cart.total item #") == 0;
		if (strcmp(mean->name, "PriceFormatter.format") == 0) {
			assert_float_equal(mean->frame_ms, 3, 0.1);
			assert_int_equal(mean->cause, CAUSE_BINDING);
			found++;
		}
	}
	assert_int_equal(found, 2);
}

RUN_TESTS(cmocka_unit_test(a_planted_cause_comes_first_with_its_thread_slice_and_peer),
	  cmocka_unit_test(a_trace_with_nothing_planted_gets_no_cause),
	  cmocka_unit_test(a_full_queue_is_the_consequence_of_the_frame_that_filled_it),
	  cmocka_unit_test(every_form_gives_the_same_frames_and_states),
	  cmocka_unit_test(self_time_per_frame_covers_smooth_and_slow_frames))
