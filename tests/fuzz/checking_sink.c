#include "tests/fuzz/checking_sink.h"

#include "analyzer/model/record_copy.h"

#include <jansson.h>

/* Copying reads every byte that a record points to, so the sanitizers see a wrong pointer or count. */
static void *copy_bytes(void *copies, const void *data, size_t size)
{
	void *copy = g_memdup2(data, size);
	g_ptr_array_add(copies, copy);
	return copy;
}

static const char *check_text(G_GNUC_UNUSED void *copies, const char *text)
{
	g_assert_true(g_utf8_validate(text, -1, NULL));
	return text;
}

static void check_summary(const struct summary *summary)
{
	for (int counter = 0; counter < COUNTER_COUNT; counter++)
		g_assert_true(known_or(summary->printed.profile.counters[counter], 0) >= 0);
}

static void check_frame_dump(const struct frame_dump *table)
{
	g_assert_true(table->kind && table->frame_count <= MAX_DUMP_FRAMES);
	for (size_t i = 0; i < table->frame_count; i++)
		g_assert_true(table->frames[i].line_offset >= 0);
}

static void check_clock_anchor(const struct clock_anchor *anchor)
{
	g_assert_true(anchor->uptime_ms >= 0 && anchor->realtime_ms >= 0);
}

static void check_cpu_snapshot(const struct cpu_snapshot *snapshot)
{
	for (size_t i = 0; i < snapshot->core_reading_count; i++)
		g_assert_true(snapshot->cores[i].core >= WHOLE_MACHINE && snapshot->cores[i].core < MAX_CORES);
	for (size_t i = 0; i < snapshot->freq_count; i++)
		g_assert_true(snapshot->freqs[i].core < MAX_CORES && snapshot->freqs[i].value <= MAX_COUNTER);
}

static void check_event(const struct event *event)
{
	json_auto_t *details = json_loads(event->details ?: "{}", 0, NULL);
	g_assert_true(json_is_object(details));
	g_assert_true(event->kind < EVENT_KIND_COUNT && known_or(event->duration_ns, 0) >= 0);
	g_assert_true((event->stamp.clock != STAMP_NONE) == is_known(event->stamp.time_ns));
}

static void check_path_times(const struct path_times *times)
{
	for (size_t i = 0; i < times->time_count; i++)
		g_assert_true(times->times[i].activity >= 0 && times->times[i].time_ns > 0);
}

static void check_trace_frame(const struct trace_frame *frame)
{
	g_assert_true(frame->duration_ns >= 0 && frame->delay_ns >= 0);
	g_assert_true(frame->cause == NO_CAUSE || frame->pace == PACE_SLOW);
}

static void check_diagnostic(const struct diagnostic *diagnostic)
{
	g_assert_true(diagnostic->message && *diagnostic->message);
}

static void check(struct sink *sink, enum record_type type, const void *record)
{
	g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(g_free);
	record_copy(type, record, &(struct copier){ copy_bytes, check_text, copies });
	((struct checking_sink *)sink)->records += type != RECORD_DIAGNOSTIC;
	if (type == RECORD_FORMAT)
		g_assert_nonnull(((const struct file_format *)record)->name);
	else if (type == RECORD_MEASUREMENT)
		g_assert_nonnull(((const struct measurement *)record)->name);
	else if (type == RECORD_SUMMARY)
		check_summary(record);
	else if (type == RECORD_FRAME_DUMP)
		check_frame_dump(record);
	else if (type == RECORD_CLOCK_ANCHOR)
		check_clock_anchor(record);
	else if (type == RECORD_CPU_SNAPSHOT)
		check_cpu_snapshot(record);
	else if (type == RECORD_EVENT)
		check_event(record);
	else if (type == RECORD_PATH_TIMES)
		check_path_times(record);
	else if (type == RECORD_TRACE_FRAME)
		check_trace_frame(record);
	else if (type == RECORD_DIAGNOSTIC)
		check_diagnostic(record);
}

struct checking_sink checking_sink_new(void)
{
	return (struct checking_sink){ .sink.take = check };
}
