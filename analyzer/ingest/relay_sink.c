#include "analyzer/ingest/relay_sink.h"

struct text_pair {
	const char *first;
	const char *second;
};

#define FORWARD(target, method, ...) \
	do { \
		struct sink *sink = ((struct relay_target *)(target))->sink; \
		if (sink) \
			sink->method(sink, __VA_ARGS__); \
	} while (0)

static void play_format(void *target, void *name)
{
	FORWARD(target, format, *(const char **)name);
}

static void play_part(void *target, void *pair)
{
	FORWARD(target, part, ((struct text_pair *)pair)->first, ((struct text_pair *)pair)->second);
}

static void play_fact(void *target, void *pair)
{
	FORWARD(target, fact, ((struct text_pair *)pair)->first, ((struct text_pair *)pair)->second);
}

static void play_measurement(void *target, void *measurement)
{
	FORWARD(target, measurement, measurement);
}

static void play_summary(void *target, void *summary)
{
	FORWARD(target, summary, summary);
}

static void play_frame_table(void *target, void *table)
{
	FORWARD(target, frame_table, table);
}

static void play_cpu_snapshot(void *target, void *snapshot)
{
	FORWARD(target, cpu_snapshot, snapshot);
}

static void play_clock_anchor(void *target, void *anchor)
{
	FORWARD(target, clock_anchor, anchor);
}

static void play_diagnostic(void *target, void *diagnostic)
{
	FORWARD(target, diagnostic, diagnostic);
}

static void *copy(struct sink *sink, const void *data, size_t size)
{
	return relay_copy(((struct relay_sink *)sink)->relay, data, size);
}

static void keep_text(struct sink *sink, const char **text)
{
	*text = relay_copy_text(((struct relay_sink *)sink)->relay, *text);
}

static void keep_subject(struct sink *sink, struct subject *subject)
{
	keep_text(sink, &subject->package);
	keep_text(sink, &subject->process);
	keep_text(sink, &subject->window_name);
	keep_text(sink, &subject->window_id);
}

static void post(struct sink *sink, relay_call *call, void *argument, bool is_record)
{
	struct relay_sink *self = (struct relay_sink *)sink;
	self->has_records |= is_record;
	relay_post(self->relay, call, argument);
}

static void post_pair(struct sink *sink, relay_call *call, struct text_pair pair)
{
	keep_text(sink, &pair.first);
	keep_text(sink, &pair.second);
	post(sink, call, copy(sink, &pair, sizeof pair), false);
}

static void take_format(struct sink *sink, const char *name)
{
	post(sink, play_format, copy(sink, (const void *)&name, sizeof name), false);
}

static void take_part(struct sink *sink, const char *scenario, const char *iteration)
{
	post_pair(sink, play_part, (struct text_pair){ scenario, iteration });
}

static void take_fact(struct sink *sink, const char *key, const char *value)
{
	post_pair(sink, play_fact, (struct text_pair){ key, value });
}

static void take_measurement(struct sink *sink, const struct measurement *borrowed)
{
	struct measurement *measurement = copy(sink, borrowed, sizeof *borrowed);
	keep_text(sink, &measurement->package);
	keep_text(sink, &measurement->name);
	keep_text(sink, &measurement->unit);
	post(sink, play_measurement, measurement, true);
}

static void take_summary(struct sink *sink, const struct summary *borrowed)
{
	struct summary *summary = copy(sink, borrowed, sizeof *borrowed);
	keep_subject(sink, &summary->subject);
	post(sink, play_summary, summary, true);
}

static void take_frame_table(struct sink *sink, const struct frame_table *borrowed)
{
	struct frame_table *table = copy(sink, borrowed, sizeof *borrowed);
	keep_subject(sink, &table->subject);
	table->frames = copy(sink, table->frames, table->frame_count * sizeof *table->frames);
	post(sink, play_frame_table, table, table->frame_count > 0);
}

static void take_cpu_snapshot(struct sink *sink, const struct cpu_snapshot *borrowed)
{
	struct cpu_snapshot *snapshot = copy(sink, borrowed, sizeof *borrowed);
	snapshot->cores = copy(sink, snapshot->cores, snapshot->core_reading_count * sizeof *snapshot->cores);
	snapshot->freqs = copy(sink, snapshot->freqs, snapshot->freq_count * sizeof *snapshot->freqs);
	struct task_reading *tasks = copy(sink, snapshot->tasks, snapshot->task_count * sizeof *tasks);
	for (size_t i = 0; i < snapshot->task_count; i++) {
		keep_text(sink, &tasks[i].name);
		keep_text(sink, &tasks[i].process);
	}
	snapshot->tasks = tasks;
	post(sink, play_cpu_snapshot, snapshot, true);
}

static void take_clock_anchor(struct sink *sink, const struct clock_anchor *borrowed)
{
	post(sink, play_clock_anchor, copy(sink, borrowed, sizeof *borrowed), false);
}

static void take_diagnostic(struct sink *sink, const struct diagnostic *borrowed)
{
	struct diagnostic *diagnostic = copy(sink, borrowed, sizeof *borrowed);
	keep_text(sink, &diagnostic->message);
	post(sink, play_diagnostic, diagnostic, false);
}

struct relay_sink relay_sink_of(struct relay *relay)
{
	/* Without names, and counted, so that a new kind of record cannot be forgotten here. */
	G_STATIC_ASSERT(sizeof(struct sink) == 9 * sizeof(void (*)(void)));
	return (struct relay_sink){
		{ take_format, take_part, take_measurement, take_summary, take_frame_table, take_cpu_snapshot,
		  take_clock_anchor, take_fact, take_diagnostic },
		relay,
	};
}
