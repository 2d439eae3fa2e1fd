/*
 * An import writes each reading once and reads it twice. Against the instructions of a whole import, rows of a table
 * would add 80% and jansson 250%, so this file writes and reads the little JSON that it needs by itself.
 */
#include "analyzer/store/cpu_readings.h"

#include "analyzer/store/json_number.h"

static void put_number(GString *json, int64_t value)
{
	if (!is_known(value)) {
		g_string_append(json, "null,");
		return;
	}
	char text[INTEGER_ROOM_BYTES + 1];
	text[INTEGER_ROOM_BYTES] = ',';
	char *first = put_integer_before(text + INTEGER_ROOM_BYTES, value);
	g_string_append_len(json, first, text + sizeof text - first);
}

static void put_text(GString *json, const char *text)
{
	if (!text) {
		put_number(json, UNKNOWN);
		return;
	}
	g_string_append_c(json, '"');
	for (; *text; text++)
		if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
			g_string_append_printf(json, "\\u%04x", (unsigned)*text);
		else
			g_string_append_c(json, *text);
	g_string_append_c(json, '"');
	g_string_append_c(json, ',');
}

/* Each value was written with a comma after it. This drops trailing nulls, and turns the last comma into "],". */
static void put_row_end(GString *json)
{
	while (span_ends_with((struct span){ json->str, json->len }, ",null,"))
		g_string_truncate(json, json->len - strlen("null,"));
	json->str[json->len - 1] = ']';
	g_string_append_c(json, ',');
}

struct reader {
	struct span rest;
	bool is_damaged;
};

static void expect(struct reader *reader, const char *text)
{
	reader->is_damaged |= !span_take_prefix(&reader->rest, text);
}

static void expect_separator(struct reader *reader)
{
	if (!span_take_prefix(&reader->rest, ","))
		reader->is_damaged |= !span_starts_with(reader->rest, "]");
}

static int64_t take_number(struct reader *reader)
{
	int64_t value = UNKNOWN;
	if (!span_take_i64(&reader->rest, &value))
		span_take_prefix(&reader->rest, "null");
	expect_separator(reader);
	return value;
}

static int64_t take_within(struct reader *reader, int64_t most)
{
	int64_t value = take_number(reader);
	reader->is_damaged |= value < 0 || value > most;
	return value;
}

/* Takes a JSON string and leaves its escapes in. For null, the span's data is NULL. */
static struct span take_quoted(struct reader *reader)
{
	struct span text = { NULL, 0 };
	if (span_take_prefix(&reader->rest, "\""))
		text = span_take_field(&reader->rest, '"');
	else
		span_take_prefix(&reader->rest, "null");
	expect_separator(reader);
	return text;
}

static const char *take_text(struct reader *reader, GStringChunk *strings)
{
	struct span quoted = take_quoted(reader);
	if (!quoted.data)
		return NULL;
	char *text = g_string_chunk_insert_len(strings, quoted.data, (gssize)quoted.size);
	char *to = strchr(text, '\\');
	for (const char *from = to; from && (*to = *from++); to++) {
		if (*to != '\\')
			continue;
		if (!g_str_has_prefix(from, "u00") || !g_ascii_isxdigit(from[3]) || !g_ascii_isxdigit(from[4])) {
			reader->is_damaged = true;
			break;
		}
		*to = (char)(g_ascii_xdigit_value(from[3]) * 16 + g_ascii_xdigit_value(from[4]));
		from += strlen("u00XX");
	}
	reader->is_damaged |= !g_utf8_validate(text, -1, NULL);
	return text;
}

static void put_core(GString *json, const struct cpu_snapshot *snapshot, size_t index)
{
	const struct core_reading *core = &snapshot->cores[index];
	g_string_append(json, "\"cpu");
	if (core->core != WHOLE_MACHINE) {
		put_number(json, core->core);
		g_string_truncate(json, json->len - 1);
	}
	g_string_append(json, "\":[");
	for (int column = 0; column < TICK_COLUMNS; column++)
		put_number(json, core->ticks[column]);
}

static void take_core(struct reader *reader, struct snapshot_draft *draft)
{
	struct core_reading core = { WHOLE_MACHINE };
	expect(reader, "\"cpu");
	if (span_take_i64(&reader->rest, &core.core))
		reader->is_damaged |= core.core < 0 || core.core >= MAX_CORES;
	expect(reader, "\":[");
	for (int column = 0; column < TICK_COLUMNS; column++)
		core.ticks[column] = take_within(reader, MAX_COUNTER);
	g_array_append_val(draft->cores, core);
}

static const char *const frequency_files[FREQ_KIND_COUNT] = {
	[FREQ_CURRENT] = "scaling_cur_freq", [FREQ_HARDWARE] = "cpuinfo_cur_freq", [FREQ_LIMIT] = "scaling_max_freq",
	[FREQ_STATE] = "time_in_state",      [FREQ_MAXIMUM] = "cpuinfo_max_freq",  [FREQ_RELATED] = "related_cpus",
};

static void put_frequency(GString *json, const struct cpu_snapshot *snapshot, size_t index)
{
	const struct freq_reading *freq = &snapshot->freqs[index];
	g_string_append_c(json, '[');
	put_number(json, freq->core);
	put_number(json, freq->is_policy);
	put_text(json, frequency_files[freq->kind]);
	put_number(json, freq->value);
	put_number(json, freq->ticks);
}

static void take_frequency(struct reader *reader, struct snapshot_draft *draft)
{
	expect(reader, "[");
	struct freq_reading freq = { .core = take_within(reader, MAX_CORES - 1) };
	freq.is_policy = take_within(reader, true);
	struct span file = take_quoted(reader);
	while (freq.kind < FREQ_KIND_COUNT && !span_equals(file, frequency_files[freq.kind]))
		freq.kind++;
	reader->is_damaged |= freq.kind == FREQ_KIND_COUNT;
	freq.value = take_within(reader, freq.kind == FREQ_RELATED ? MAX_CORES - 1 : MAX_COUNTER);
	freq.ticks = freq.kind == FREQ_STATE ? take_within(reader, MAX_COUNTER) : UNKNOWN;
	g_array_append_val(draft->freqs, freq);
}

static void put_task(GString *json, const struct cpu_snapshot *snapshot, size_t index)
{
	const struct task_reading *task = &snapshot->tasks[index];
	g_string_append_c(json, '[');
	put_number(json, task->pid);
	put_number(json, task->tid);
	put_number(json, task->role == ROLE_LEADER ? UNKNOWN : task->role == ROLE_THREAD);
	put_text(json, task->name);
	put_number(json, task->ticks);
	put_number(json, task->start_ticks);
	put_number(json, task->parent_pid);
	put_number(json, task->last_core);
	put_number(json, task->printed);
	put_text(json, task->process);
}

static void take_task(struct reader *reader, struct snapshot_draft *draft)
{
	expect(reader, "[");
	struct task_reading task = { .pid = take_number(reader) };
	task.tid = take_number(reader);
	int64_t is_thread = take_number(reader);
	task.role = !is_known(is_thread) ? ROLE_LEADER : is_thread ? ROLE_THREAD : ROLE_PROCESS;
	task.name = take_text(reader, draft->strings);
	reader->is_damaged |= !task.name;
	task.ticks = take_number(reader);
	task.start_ticks = take_number(reader);
	task.parent_pid = take_number(reader);
	task.last_core = take_number(reader);
	task.printed = take_number(reader);
	task.process = take_text(reader, draft->strings);
	g_array_append_val(draft->tasks, task);
}

/* Each function handles a row up to its closing bracket. */
static const struct {
	const char *opening;
	const char *closing;
	void (*put_row)(GString *json, const struct cpu_snapshot *snapshot, size_t index);
	void (*take_row)(struct reader *reader, struct snapshot_draft *draft);
} layouts[READINGS_COLUMNS] = {
	[READINGS_STAT] = { "{", "}", put_core, take_core },
	[READINGS_FREQUENCIES] = { "[", "]", put_frequency, take_frequency },
	[READINGS_TASKS] = { "[", "]", put_task, take_task },
};

void readings_to_json(const struct cpu_snapshot *snapshot, enum readings_column column, GString *json)
{
	const size_t counts[READINGS_COLUMNS] = { snapshot->core_reading_count, snapshot->freq_count,
						  snapshot->task_count };
	if (!counts[column])
		return;
	g_string_append(json, layouts[column].opening);
	for (size_t i = 0; i < counts[column]; i++) {
		layouts[column].put_row(json, snapshot, i);
		put_row_end(json);
	}
	g_string_append(g_string_truncate(json, json->len - 1), layouts[column].closing);
}

bool readings_from_json(struct span json, enum readings_column column, struct snapshot_draft *draft)
{
	if (!json.size)
		return true;
	struct reader reader = { json };
	expect(&reader, layouts[column].opening);
	do {
		layouts[column].take_row(&reader, draft);
		expect(&reader, "]");
	} while (!reader.is_damaged && span_take_prefix(&reader.rest, ","));
	return !reader.is_damaged && span_equals(reader.rest, layouts[column].closing);
}
