#include "tests/fuzz/checking_sink.h"

static void check_text(const char *text)
{
	g_assert_true(!text || g_utf8_validate(text, -1, NULL));
}

static void count(struct sink *sink)
{
	((struct checking_sink *)sink)->records++;
}

static void check_subject(const struct subject *subject)
{
	check_text(subject->package);
	check_text(subject->process);
	check_text(subject->window_name);
	check_text(subject->window_id);
}

static void take_format(struct sink *sink, const char *name)
{
	g_assert_nonnull(name);
	count(sink);
}

static void take_texts(struct sink *sink, const char *first, const char *second)
{
	check_text(first);
	check_text(second);
	count(sink);
}

static void take_measurement(struct sink *sink, const struct measurement *measurement)
{
	g_assert_nonnull(measurement->name);
	check_text(measurement->package);
	take_texts(sink, measurement->name, measurement->unit);
}

static void take_summary(struct sink *sink, const struct summary *summary)
{
	check_subject(&summary->subject);
	for (int counter = 0; counter < COUNTER_COUNT; counter++)
		g_assert_true(known_or(summary->printed.profile.counters[counter], 0) >= 0);
	count(sink);
}

static void take_frame_table(struct sink *sink, const struct frame_table *table)
{
	check_subject(&table->subject);
	g_assert_true(table->kind && table->frame_count <= MAX_TABLE_FRAMES);
	for (size_t i = 0; i < table->frame_count; i++)
		g_assert_true(table->frames[i].line_offset >= 0);
	count(sink);
}

static void take_clock_anchor(struct sink *sink, const struct clock_anchor *anchor)
{
	g_assert_true(anchor->uptime_ms >= 0 && anchor->realtime_ms >= 0);
	count(sink);
}

static void take_cpu_snapshot(struct sink *sink, const struct cpu_snapshot *snapshot)
{
	for (size_t i = 0; i < snapshot->core_reading_count; i++)
		g_assert_true(snapshot->cores[i].core >= WHOLE_MACHINE && snapshot->cores[i].core < MAX_CORES);
	for (size_t i = 0; i < snapshot->freq_count; i++)
		g_assert_true(snapshot->freqs[i].core < MAX_CORES && snapshot->freqs[i].value <= MAX_COUNTER);
	for (size_t i = 0; i < snapshot->task_count; i++) {
		check_text(snapshot->tasks[i].name);
		check_text(snapshot->tasks[i].process);
	}
	count(sink);
}

static void take_diagnostic(G_GNUC_UNUSED struct sink *sink, const struct diagnostic *diagnostic)
{
	g_assert_true(diagnostic->message && *diagnostic->message);
	check_text(diagnostic->message);
}

struct checking_sink checking_sink_new(void)
{
	return (struct checking_sink){
		.sink.format = take_format,
		.sink.part = take_texts,
		.sink.measurement = take_measurement,
		.sink.summary = take_summary,
		.sink.frame_table = take_frame_table,
		.sink.clock_anchor = take_clock_anchor,
		.sink.cpu_snapshot = take_cpu_snapshot,
		.sink.fact = take_texts,
		.sink.diagnostic = take_diagnostic,
	};
}
