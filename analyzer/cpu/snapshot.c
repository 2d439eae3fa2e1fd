#include "analyzer/cpu/snapshot.h"

#include "analyzer/cpu/packing.h"

static const char *const source_names[CPU_SOURCE_COUNT] = { "proc", "perfetto", "top", "cpuinfo" };

const char *cpu_source_name(enum cpu_source source)
{
	return source_names[source];
}

enum cpu_source cpu_source_named(const char *name)
{
	enum cpu_source source = 0;
	while (source < CPU_SOURCE_COUNT && g_strcmp0(source_names[source], name) != 0)
		source++;
	return source;
}

unsigned cpu_snapshot_parts(const struct cpu_snapshot *snapshot)
{
	unsigned parts = cpu_source_has_counters(snapshot->source) ? 0 : PART_PRINTED;
	parts |= snapshot->core_reading_count ? PART_STAT : 0;
	parts |= snapshot->task_count ? PART_TASKS : 0;
	parts |= is_known(snapshot->boot_ns) || is_known(snapshot->wall_ns) ? PART_TIME : 0;
	parts |= is_known(snapshot->load_averages[0]) ? PART_LOAD : 0;
	for (size_t i = 0; i < snapshot->freq_count && !(parts & PART_FREQ); i++)
		parts |= snapshot->freqs[i].kind < FREQ_MAXIMUM ? PART_FREQ : 0;
	return parts;
}

/* The integers of a record, which follow each other in its struct. */
struct fields {
	size_t offset;
	size_t count;
};

#define FIELDS(type, first, last) \
	{ \
		offsetof(struct type, first), \
			(offsetof(struct type, last) - offsetof(struct type, first)) / sizeof(int64_t) + 1 \
	}

static const struct fields head_fields = FIELDS(cpu_snapshot, boot_ns, age_ns);
static const struct fields core_fields = FIELDS(core_reading, core, ticks[TICK_COLUMNS - 1]);
static const struct fields freq_fields = FIELDS(freq_reading, core, ticks);
static const struct fields task_fields = FIELDS(task_reading, pid, printed);

static int64_t *field_at(const void *record, struct fields fields, size_t index)
{
	return (int64_t *)((char *)record + fields.offset + index * sizeof(int64_t));
}

struct snapshot_draft snapshot_draft_of(enum cpu_source source)
{
	struct snapshot_draft draft = {
		.head.source = source,
		.cores = g_array_new(false, false, sizeof(struct core_reading)),
		.freqs = g_array_new(false, false, sizeof(struct freq_reading)),
		.tasks = g_array_new(false, false, sizeof(struct task_reading)),
		.strings = g_string_chunk_new(1000),
	};
	snapshot_draft_reset(&draft);
	return draft;
}

void snapshot_draft_reset(struct snapshot_draft *draft)
{
	draft->head = (struct cpu_snapshot){ .source = draft->head.source, .line = UNKNOWN };
	for (size_t i = 0; i < head_fields.count; i++)
		*field_at(&draft->head, head_fields, i) = UNKNOWN;
	g_array_set_size(draft->cores, 0);
	g_array_set_size(draft->freqs, 0);
	g_array_set_size(draft->tasks, 0);
	g_string_chunk_clear(draft->strings);
}

void snapshot_draft_clear(struct snapshot_draft *draft)
{
	g_array_unref(draft->cores);
	g_array_unref(draft->freqs);
	g_array_unref(draft->tasks);
	g_string_chunk_free(draft->strings);
}

const struct cpu_snapshot *snapshot_draft_view(struct snapshot_draft *draft)
{
	struct cpu_snapshot *head = &draft->head;
	head->cores = (void *)draft->cores->data;
	head->core_reading_count = draft->cores->len;
	head->freqs = (void *)draft->freqs->data;
	head->freq_count = draft->freqs->len;
	head->tasks = (void *)draft->tasks->data;
	head->task_count = draft->tasks->len;
	return head;
}

static void pack_fields(GString *packed, const void *record, struct fields fields)
{
	for (size_t i = 0; i < fields.count; i++)
		pack_optional(packed, *field_at(record, fields, i));
}

static void unpack_fields(struct span *packed, void *record, struct fields fields)
{
	for (size_t i = 0; i < fields.count; i++)
		*field_at(record, fields, i) = unpack_optional(packed);
}

static void pack_text(GString *packed, const char *text)
{
	pack_unsigned(packed, text ? strlen(text) + 1 : 0);
	if (text)
		g_string_append(packed, text);
}

static const char *unpack_text(struct span *packed, GStringChunk *strings)
{
	uint64_t size = unpack_unsigned(packed);
	if (!size)
		return NULL;
	struct span text = span_first(*packed, size - 1);
	*packed = span_from(*packed, text.size);
	return g_string_chunk_insert_len(strings, text.data, (gssize)text.size);
}

void cpu_snapshot_pack(const struct cpu_snapshot *snapshot, GString *packed)
{
	pack_signed(packed, snapshot->flags);
	pack_fields(packed, snapshot, head_fields);
	pack_unsigned(packed, snapshot->core_reading_count);
	for (size_t i = 0; i < snapshot->core_reading_count; i++)
		pack_fields(packed, &snapshot->cores[i], core_fields);
	pack_unsigned(packed, snapshot->freq_count);
	for (size_t i = 0; i < snapshot->freq_count; i++)
		pack_fields(packed, &snapshot->freqs[i], freq_fields);
	pack_unsigned(packed, snapshot->task_count);
	for (size_t i = 0; i < snapshot->task_count; i++) {
		pack_fields(packed, &snapshot->tasks[i], task_fields);
		pack_text(packed, snapshot->tasks[i].name);
		pack_text(packed, snapshot->tasks[i].process);
	}
}

static bool is_core(int64_t core)
{
	return core >= 0 && core < MAX_CORES;
}

void snapshot_draft_add_packed(struct snapshot_draft *draft, struct span packed)
{
	draft->head.flags |= unpack_signed(&packed);
	for (size_t i = 0; i < head_fields.count; i++) {
		int64_t *field = field_at(&draft->head, head_fields, i);
		*field = known_or(*field, unpack_optional(&packed));
	}
	for (uint64_t left = unpack_unsigned(&packed); left && packed.size; left--) {
		struct core_reading core = { 0 };
		unpack_fields(&packed, &core, core_fields);
		if (is_core(core.core) || core.core == WHOLE_MACHINE)
			g_array_append_val(draft->cores, core);
	}
	for (uint64_t left = unpack_unsigned(&packed); left && packed.size; left--) {
		struct freq_reading freq = { 0 };
		unpack_fields(&packed, &freq, freq_fields);
		if (is_core(freq.core) && freq.kind >= 0 && freq.kind < FREQ_KIND_COUNT &&
		    (freq.kind != FREQ_RELATED || is_core(freq.value)))
			g_array_append_val(draft->freqs, freq);
	}
	for (uint64_t left = unpack_unsigned(&packed); left && packed.size; left--) {
		struct task_reading task = NO_TASK_READING;
		unpack_fields(&packed, &task, task_fields);
		task.name = unpack_text(&packed, draft->strings) ?: "";
		task.process = unpack_text(&packed, draft->strings);
		g_array_append_val(draft->tasks, task);
	}
}
