#include "analyzer/model/cpu_snapshot.h"

#include "analyzer/base/identity.h"

#include <xxhash.h>

static const char *const source_names[CPU_SOURCE_COUNT] = { "proc", "perfetto", "atrace", "top", "cpuinfo" };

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

/* The members of a snapshot that may be UNKNOWN. */
static const size_t head_numbers[] = {
	offsetof(struct cpu_snapshot, boot_ns),          offsetof(struct cpu_snapshot, wall_ns),
	offsetof(struct cpu_snapshot, boot_unix_s),      offsetof(struct cpu_snapshot, load_averages[0]),
	offsetof(struct cpu_snapshot, load_averages[1]), offsetof(struct cpu_snapshot, load_averages[2]),
	offsetof(struct cpu_snapshot, last_pid),         offsetof(struct cpu_snapshot, core_count),
	offsetof(struct cpu_snapshot, printed_busy),     offsetof(struct cpu_snapshot, printed_iowait),
	offsetof(struct cpu_snapshot, window_ns),        offsetof(struct cpu_snapshot, age_ns),
};

#define HEAD_NUMBER(snapshot, index) G_STRUCT_MEMBER(int64_t, snapshot, head_numbers[index])

static uint64_t identity_add_task(uint64_t identity, const struct task_reading *task)
{
	const int64_t numbers[] = { task->pid,   task->tid,         task->role,      task->parent_pid,
				    task->ticks, task->start_ticks, task->last_core, task->printed };
	identity = XXH3_64bits_withSeed(numbers, sizeof numbers, identity);
	return identity_add_text(identity_add_text(identity, task->name), task->process);
}

uint64_t cpu_snapshot_identity(const struct cpu_snapshot *snapshot)
{
	uint64_t identity = identity_add_number(0, snapshot->flags);
	for (size_t i = 0; i < G_N_ELEMENTS(head_numbers); i++)
		identity = identity_add_number(identity, HEAD_NUMBER(snapshot, i));
	/* Core and frequency readings hold only int64_t, so they have no padding and can be hashed as bytes. */
	identity =
		XXH3_64bits_withSeed(snapshot->cores, snapshot->core_reading_count * sizeof *snapshot->cores, identity);
	identity = XXH3_64bits_withSeed(snapshot->freqs, snapshot->freq_count * sizeof *snapshot->freqs, identity);
	for (size_t i = 0; i < snapshot->task_count; i++)
		identity = identity_add_task(identity, &snapshot->tasks[i]);
	return identity;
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
	for (size_t i = 0; i < G_N_ELEMENTS(head_numbers); i++)
		HEAD_NUMBER(&draft->head, i) = UNKNOWN;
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

void snapshot_draft_add(struct snapshot_draft *draft, const struct cpu_snapshot *snapshot)
{
	draft->head.flags |= snapshot->flags;
	for (size_t i = 0; i < G_N_ELEMENTS(head_numbers); i++)
		HEAD_NUMBER(&draft->head, i) = known_or(HEAD_NUMBER(&draft->head, i), HEAD_NUMBER(snapshot, i));
	g_array_append_vals(draft->cores, snapshot->cores, (guint)snapshot->core_reading_count);
	g_array_append_vals(draft->freqs, snapshot->freqs, (guint)snapshot->freq_count);
	for (size_t i = 0; i < snapshot->task_count; i++) {
		struct task_reading task = snapshot->tasks[i];
		task.name = g_string_chunk_insert(draft->strings, task.name);
		task.process = task.process ? g_string_chunk_insert(draft->strings, task.process) : NULL;
		g_array_append_val(draft->tasks, task);
	}
}
