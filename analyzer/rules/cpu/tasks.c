#include "analyzer/rules/cpu/tasks.h"

#include "analyzer/base/identity.h"

enum {
	/* Files are read one after another, so a thread can seem to use a little more than a core. */
	MAX_THREAD_PCT = 120,
	SLACK_TICKS = 3,
};

/* The task that had a pid or tid most recently. */
struct life {
	uint64_t key;
	guint task;
	int64_t ticks;
	struct task_moment seen;
};

struct task_meter {
	int64_t cores;
	GArray *tasks;
	GHashTable *lives;
	GStringChunk *strings;
};

struct task_meter *task_meter_new(int64_t cores)
{
	struct task_meter *meter = g_new(struct task_meter, 1);
	*meter = (struct task_meter){ cores, g_array_new(false, false, sizeof(struct cpu_task)),
				      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
				      g_string_chunk_new(4096) };
	return meter;
}

void task_meter_free(struct task_meter *meter)
{
	g_array_unref(meter->tasks);
	g_hash_table_unref(meter->lives);
	g_string_chunk_free(meter->strings);
	g_free(meter);
}

const GArray *task_meter_tasks(const struct task_meter *meter)
{
	return meter->tasks;
}

static const char *keep_text(struct task_meter *meter, const char *text)
{
	return text ? g_string_chunk_insert_const(meter->strings, text) : NULL;
}

static bool share_counters(const struct task_moment *before, const struct task_moment *now)
{
	return before->has_stat && now->has_stat && before->stat_breaks == now->stat_breaks &&
	       now->machine_ticks > before->machine_ticks;
}

/* Ticks are preferred to a date, which may have only whole seconds and come from the host. */
int64_t task_moments_apart_ns(const struct task_moment *before, const struct task_moment *now, int64_t cores)
{
	if (before->restarts != now->restarts || before->pauses != now->pauses)
		return UNKNOWN;
	if (is_known(before->boot_ns) && now->boot_ns > before->boot_ns)
		return now->boot_ns - before->boot_ns;
	double ticks = now->awake_ticks - before->awake_ticks;
	if (!(ticks > 0) && is_known(cores))
		ticks = (now->machine_ticks - before->machine_ticks) / (double)cores;
	if (share_counters(before, now) && ticks > 0 && ticks < (double)PLAUSIBLE_LIMIT / NS_PER_TICK)
		return llround(ticks * NS_PER_TICK);
	return is_known(before->wall_ns) && now->wall_ns > before->wall_ns ? now->wall_ns - before->wall_ns : UNKNOWN;
}

/* Whether a row is a process or a thread, and which process it belongs to. */
struct kinship {
	int64_t process_id;
	bool is_thread;
	bool is_main;
};

static bool may_be_siblings(const struct task_reading *rows, size_t count, size_t own, size_t other)
{
	return other < count && rows[other].role == ROLE_THREAD && !is_known(rows[other].tid) &&
	       rows[other].parent_pid == rows[own].parent_pid;
}

/*
 * A stat line without its path does not name its process. A ROLE_LEADER row among threads is taken for the main thread
 * of their process. The shell sorts ids as text, so some of the threads may come before it.
 */
static struct kinship kinship_of(const struct task_reading *rows, size_t count, size_t index, size_t *leader)
{
	const struct task_reading *row = &rows[index];
	if (row->role == ROLE_LEADER) {
		bool is_again = index && rows[index - 1].pid == row->pid;
		bool comes_again = index + 1 < count && rows[index + 1].pid == row->pid;
		bool is_main = is_again || (!comes_again && may_be_siblings(rows, count, index, index + 1));
		*leader = index;
		return (struct kinship){ row->pid, is_main, is_main };
	}
	if (row->role == ROLE_PROCESS || is_known(row->tid) || !is_known(row->ticks)) {
		bool is_thread = row->role == ROLE_THREAD;
		bool is_named_as_process = row->process && *row->name && g_str_has_suffix(row->process, row->name);
		bool has_ids = is_known(row->pid) && is_known(row->tid);
		return (struct kinship){ row->pid, is_thread,
					 is_thread && (has_ids ? row->pid == row->tid : is_named_as_process) };
	}
	while (*leader < count && rows[*leader].role != ROLE_LEADER)
		++*leader;
	bool is_led = *leader < count && rows[*leader].parent_pid == row->parent_pid;
	return (struct kinship){ is_led ? rows[*leader].pid : UNKNOWN, true, false };
}

static uint64_t key_of(const struct task_reading *row, struct kinship kinship)
{
	int64_t id = known_or(row->tid, row->pid);
	uint64_t key = (uint64_t)id * 2 + kinship.is_thread;
	/* A printed row has no start time, so only its name can show that an id was reused. */
	return is_known(row->ticks) ? key : identity_add_text(key, row->name);
}

static bool continues(const struct task_meter *meter, const struct life *life, const struct task_reading *row,
		      const struct task_moment *moment)
{
	return life && life->seen.restarts == moment->restarts && row->ticks >= life->ticks &&
	       g_array_index(meter->tasks, struct cpu_task, life->task).start_ticks == row->start_ticks;
}

static struct life *begin_life(struct task_meter *meter, uint64_t key, const struct task_reading *row,
			       struct kinship kinship)
{
	const char *name = keep_text(meter, row->name);
	struct cpu_task task = {
		row->pid,
		row->tid,
		name,
		name,
		keep_text(meter, row->process),
		kinship.process_id,
		row->start_ticks,
		kinship.is_thread,
		kinship.is_main,
	};
	struct life *life = g_new0(struct life, 1);
	*life = (struct life){ key, meter->tasks->len };
	g_array_append_val(meter->tasks, task);
	g_hash_table_add(meter->lives, life);
	return life;
}

static void measure_ticks(const struct task_meter *meter, const struct life *life, const struct task_moment *now,
			  bool is_thread, struct task_load *load)
{
	double ticks = (double)(load->ticks - life->ticks);
	int64_t span_ns = task_moments_apart_ns(&life->seen, now, meter->cores);
	double span_ticks = is_known(span_ns) ? (double)span_ns / NS_PER_TICK : NAN;
	double cores = is_known(meter->cores) ? (double)meter->cores : NAN;
	load->core_pct = 100 * ticks / span_ticks;
	load->machine_pct = share_counters(&life->seen, now)
				    ? 100 * ticks / (now->machine_ticks - life->seen.machine_ticks)
				    : load->core_pct / cores;
	load->is_suspect = is_thread && ticks > span_ticks * MAX_THREAD_PCT / 100 + SLACK_TICKS;
}

static void convert_printed(const struct task_meter *meter, const struct cpu_snapshot *snapshot, bool is_thread,
			    struct task_load *load)
{
	double pct = printed_as_real(load->printed);
	double cores = is_known(meter->cores) ? (double)meter->cores : NAN;
	bool is_of_machine = snapshot->flags & SNAPSHOT_MACHINE_SCALE;
	load->core_pct = is_of_machine ? pct * cores : pct;
	load->machine_pct = is_of_machine ? pct : pct / cores;
	load->is_suspect = load->machine_pct > MAX_THREAD_PCT || (is_thread && load->core_pct > MAX_THREAD_PCT);
	if (load->is_suspect || snapshot->flags & SNAPSHOT_BROKEN)
		load->core_pct = load->machine_pct = NAN;
}

void task_meter_measure(struct task_meter *meter, const struct cpu_snapshot *snapshot, size_t first, size_t count,
			const struct task_moment *moment, struct cpu_sample *sample)
{
	size_t leader = 0;
	for (size_t i = 0; i < count; i++) {
		const struct task_reading *row = &snapshot->tasks[first + i];
		struct kinship kinship = kinship_of(snapshot->tasks + first, count, i, &leader);
		uint64_t key = key_of(row, kinship);
		struct life *life = g_hash_table_lookup(meter->lives, &key);
		struct task_load load = {
			.core_pct = NAN, .machine_pct = NAN, .ticks = row->ticks, .printed = row->printed
		};
		if (!continues(meter, life, row, moment))
			life = begin_life(meter, key, row, kinship);
		else if (is_known(row->ticks))
			measure_ticks(meter, life, moment, kinship.is_thread, &load);
		if (is_known(row->printed))
			convert_printed(meter, snapshot, kinship.is_thread, &load);
		struct cpu_task *task = &g_array_index(meter->tasks, struct cpu_task, life->task);
		if (strcmp(task->name, row->name) != 0)
			task->name = keep_text(meter, row->name);
		life->ticks = row->ticks;
		life->seen = *moment;
		load.task = life->task;
		load.name = task->name;
		sample->flags |= load.is_suspect ? SAMPLE_HAS_SUSPECT_TASKS : 0;
		g_array_append_val(sample->tasks, load);
	}
}
