/* A recording's means are over time, whichever cores were online and however often each thing was read. */
#include "analyzer/base/number.h"
#include "analyzer/base/pack.h"
#include "tests/cpu/rows.h"

#define FREQUENCY "/sys/devices/system/cpu/cpufreq/policy0/scaling_cur_freq:"

static json_t *recording_of(struct scratch *scratch)
{
	gfxreport(scratch, 0, "report in --format json");
	return json_at(scratch_json(scratch), "cpu.0");
}

TEST(a_second_with_one_core_online_counts_as_much_as_one_with_three)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put(scratch, "cpu.txt",
	    "cpu0 0 0 0 0\n"
	    "cpu0 100 0 0 0\ncpu1 0 0 0 0\ncpu2 0 0 0 0\n"
	    "cpu0 100 0 0 100\ncpu1 0 0 0 100\ncpu2 0 0 0 100\n");
	json_t *recording = recording_of(scratch);
	assert_float_equal(number_at(recording, "per_core.0.busy_pct.mean"), 50, 0.01);
	assert_float_equal(number_at(recording, "busy_pct.mean"), 50, 0.01);
}

TEST(a_frequency_read_beside_proc_stat_counts_as_much_as_one_read_alone)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) stat = g_string_new(NULL);
	g_autoptr(GString) frequencies = g_string_new(NULL);
	for (int second = 0; second <= 400; second++) {
		bool has_stat = second % 4 == 0;
		if (has_stat)
			g_string_append_printf(stat, "%d.00 0.00\ncpu0 0 0 0 %d\ncpu1 0 0 0 %d\n", second, second * 100,
					       second * 100);
		g_string_append_printf(frequencies, "%d.00 0.00\n" FREQUENCY "%d\n", second,
				       has_stat ? 2000000 : 1000000);
	}
	put(scratch, "stat.txt", stat->str);
	put(scratch, "frequencies.txt", frequencies->str);
	assert_float_equal(number_at(recording_of(scratch), "clusters.0.freq_khz.mean"), 1250000, 5000);
}

static void add_number(GString *message, unsigned field, int64_t value)
{
	pack_unsigned(message, field << 3);
	pack_unsigned(message, (uint64_t)value);
}

/* Empties `content`. */
static void add_message(GString *message, unsigned field, GString *content)
{
	pack_unsigned(message, field << 3 | 2);
	pack_unsigned(message, content->len);
	g_string_append_len(message, content->str, (gssize)content->len);
	g_string_truncate(content, 0);
}

TEST(frequencies_between_the_counters_of_a_trace_add_nothing_to_its_duration)
{
	enum {
		PACKET = 1,
		SYSTEM_STATS = 7,
		TIMESTAMP = 8,
		CORE_TIMES = 3,
		IDLE_NS = 5,
		FREQUENCY_KHZ = 11,
	};
	g_autoptr(GString) trace = g_string_new(NULL);
	g_autoptr(GString) packet = g_string_new(NULL);
	g_autoptr(GString) stats = g_string_new(NULL);
	g_autoptr(GString) times = g_string_new(NULL);
	for (int64_t now_ns = NS_PER_S; now_ns <= 3 * NS_PER_S; now_ns += NS_PER_S / 4) {
		if (now_ns % NS_PER_S == 0) {
			add_number(times, IDLE_NS, now_ns);
			add_message(stats, CORE_TIMES, times);
		}
		add_number(stats, FREQUENCY_KHZ, 1000000);
		add_number(packet, TIMESTAMP, now_ns);
		add_message(packet, SYSTEM_STATS, stats);
		add_message(trace, PACKET, packet);
	}
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "in/trace", span_of_string(trace));
	json_t *recording = recording_of(scratch);
	assert_float_equal(number_at(recording, "duration_ms"), 2000, 0.01);
	assert_float_equal(number_at(recording, "period_ms"), 1000, 0.01);
}

RUN_TESTS(cmocka_unit_test(a_second_with_one_core_online_counts_as_much_as_one_with_three),
	  cmocka_unit_test(a_frequency_read_beside_proc_stat_counts_as_much_as_one_read_alone),
	  cmocka_unit_test(frequencies_between_the_counters_of_a_trace_add_nothing_to_its_duration))
