#include "analyzer/rules/cpu/sampler.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"
#include "analyzer/rules/clock/boots.h"
#include "analyzer/rules/cpu/block_copies.h"
#include "analyzer/rules/cpu/frequency.h"
#include "analyzer/rules/cpu/machine.h"
#include "analyzer/rules/cpu/place.h"
#include "analyzer/rules/cpu/tasks.h"

#define STALE_AGE_NS (30 * NS_PER_S)

/* The tasks that one file gave to the current sample, with that file's own times. */
struct task_batch {
	size_t first;
	size_t count;
	int64_t boot_ns;
	int64_t wall_ns;
};

struct sampler {
	struct machine_meter machine;
	struct frequency_meter *frequencies;
	struct task_meter *tasks;
	int64_t cores;
	bool has_core_lines;

	struct snapshot_draft draft; /* the snapshots of the current sample, together */
	GArray *batches;
	bool is_open;
	struct cpu_sample sample;

	struct task_moment now;
	struct task_moment last_sample;
	struct task_moment last_stat;
	struct task_moment last_tasks;
	int64_t boot_unix_s;
	int64_t boot_capture_id; /* the file that gave it */
	uint64_t last_identity;
	struct block_copies *block_copies;
};

struct sampler *sampler_new(enum cpu_source source)
{
	struct sampler *sampler = g_new(struct sampler, 1);
	struct task_moment never = { .restarts = -1, .boot_ns = UNKNOWN, .wall_ns = UNKNOWN };
	*sampler = (struct sampler){
		.machine = machine_meter_new(),
		.frequencies = frequency_meter_new(),
		.cores = UNKNOWN,
		.draft = snapshot_draft_of(source),
		.batches = g_array_new(false, false, sizeof(struct task_batch)),
		.sample.number = -1,
		.sample.cores = g_array_new(false, false, sizeof(struct core_load)),
		.sample.tasks = g_array_new(false, false, sizeof(struct task_load)),
		.last_sample = never,
		.last_stat = never,
		.last_tasks = never,
		.boot_unix_s = UNKNOWN,
		.block_copies = block_copies_new(),
	};
	return sampler;
}

void sampler_free(struct sampler *sampler)
{
	machine_meter_clear(&sampler->machine);
	frequency_meter_free(sampler->frequencies);
	g_clear_pointer(&sampler->tasks, task_meter_free);
	snapshot_draft_clear(&sampler->draft);
	g_array_unref(sampler->batches);
	g_array_unref(sampler->sample.cores);
	g_array_unref(sampler->sample.tasks);
	block_copies_free(sampler->block_copies);
	g_free(sampler);
}

void sampler_survey(struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	frequency_meter_survey(sampler->frequencies, snapshot);
	block_copies_survey(sampler->block_copies, snapshot);
	sampler->cores = MAX(sampler->cores, snapshot->core_count);
	sampler->has_core_lines |= snapshot->core_reading_count > 1;
}

struct machine_shape sampler_settle(struct sampler *sampler, int64_t given_cores)
{
	const GArray *topology = frequency_meter_settle(sampler->frequencies, known_or(sampler->cores, given_cores));
	if (sampler->has_core_lines && topology->len)
		sampler->cores = topology->len;
	sampler->cores = known_or(sampler->cores, given_cores);
	sampler->tasks = task_meter_new(sampler->cores);
	return (struct machine_shape){ sampler->cores, topology };
}

const GArray *sampler_tasks(const struct sampler *sampler)
{
	return task_meter_tasks(sampler->tasks);
}

static void open_sample(struct sampler *sampler, int64_t snapshot_id, int64_t capture_id, int64_t line)
{
	struct cpu_sample *sample = &sampler->sample;
	*sample = (struct cpu_sample){
		.number = sample->number + 1,
		.snapshot_id = snapshot_id,
		.capture_id = capture_id,
		.line = line,
		.span_ns = UNKNOWN,
		.task_span_ns = UNKNOWN,
		.total_ticks = UNKNOWN,
		.speed_pct = NAN,
		.cores = g_array_set_size(sample->cores, 0),
		.tasks = g_array_set_size(sample->tasks, 0),
	};
	g_array_append_vals(sample->cores, (struct core_load[]){ no_core_load(WHOLE_MACHINE) }, 1);
	snapshot_draft_reset(&sampler->draft);
	g_array_set_size(sampler->batches, 0);
	sampler->is_open = true;
}

/* Only its path tells a process's stat file from its main thread's. */
static void apply_path(struct task_reading *task, const char *location)
{
	struct task_path path;
	if (is_known(task->tid) || !task_path_of(span_of(location), &path) || known_or(path.tid, path.pid) != task->pid)
		return;
	task->pid = path.pid;
	task->tid = path.tid;
	task->role = is_known(path.tid) ? ROLE_THREAD : ROLE_PROCESS;
}

void sampler_add(struct sampler *sampler, const struct file_outline *file, int64_t id,
		 const struct cpu_snapshot *snapshot)
{
	if (!sampler->is_open)
		open_sample(sampler, id, file->capture_id, snapshot->line);
	struct snapshot_draft *draft = &sampler->draft;
	struct task_batch batch = { draft->tasks->len, snapshot->task_count, snapshot->boot_ns, snapshot->wall_ns };
	snapshot_draft_add(draft, snapshot);
	if (batch.count == 1)
		apply_path(&g_array_index(draft->tasks, struct task_reading, batch.first), file->location);
	if (batch.count)
		g_array_append_val(sampler->batches, batch);
}

static bool is_restart(const struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	const struct task_moment *last = snapshot->core_reading_count ? &sampler->last_stat : &sampler->last_tasks;
	bool clock_fell = last->restarts == sampler->now.restarts && is_known(snapshot->boot_ns) &&
			  snapshot->boot_ns < last->boot_ns;
	/* Within one file a new btime only means that the clock was set. */
	bool is_other_boot = is_known(sampler->boot_unix_s) && is_known(snapshot->boot_unix_s) &&
			     sampler->sample.capture_id != sampler->boot_capture_id &&
			     !boot_dates_agree(snapshot->boot_unix_s, sampler->boot_unix_s);
	return clock_fell || is_other_boot || machine_meter_sees_restart(&sampler->machine, snapshot);
}

static void break_off_if_needed(struct sampler *sampler, const struct cpu_snapshot *snapshot, bool follows_pause)
{
	if (is_restart(sampler, snapshot)) {
		sampler->sample.flags |= SAMPLE_RESTART;
		sampler->now.restarts++;
		sampler->boot_unix_s = UNKNOWN;
	} else if (follows_pause && !is_known(snapshot->window_ns)) {
		sampler->sample.flags |= SAMPLE_AFTER_PAUSE;
		sampler->now.pauses++;
		sampler->now.stat_breaks++;
	} else {
		return;
	}
	machine_meter_forget(&sampler->machine);
	frequency_meter_forget(sampler->frequencies);
}

static void set_times(struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	struct cpu_sample *sample = &sampler->sample;
	if (is_known(snapshot->boot_unix_s)) {
		sampler->boot_unix_s = snapshot->boot_unix_s;
		sampler->boot_capture_id = sample->capture_id;
	}
	bool is_local = snapshot->flags & SNAPSHOT_LOCAL_TIME;
	sampler->now.boot_ns = sample->boot_ns = snapshot->boot_ns;
	sampler->now.wall_ns = snapshot->wall_ns;
	sample->time_ns = known_or(snapshot->boot_ns, snapshot->wall_ns);
	if (is_known(sample->time_ns))
		sample->clock = is_known(snapshot->boot_ns) ? "boot" : is_local ? "local" : "unix";
	if (!is_known(sample->boot_ns) && !is_local && sampler->boot_unix_s > 0 &&
	    sampler->boot_unix_s <= known_or(snapshot->wall_ns, 0) / NS_PER_S) {
		struct anchor boot = { { 0, 0, sampler->boot_unix_s * NS_PER_S } };
		sample->boot_ns = convert_time(snapshot->wall_ns, WALL_CLOCK, BOOT_CLOCK, &boot, 1).time_ns;
		sample->flags |= SAMPLE_TIME_ESTIMATED;
	}
}

static void measure_counters(struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	struct cpu_sample *sample = &sampler->sample;
	struct task_moment *now = &sampler->now;
	now->has_stat = snapshot->core_reading_count > 0;
	if (now->has_stat) {
		int64_t awake_ticks = machine_meter_measure(&sampler->machine, snapshot, sample);
		now->stat_breaks += !is_known(sample->total_ticks) || sample->flags & SAMPLE_CORES_CHANGED;
		now->machine_ticks += (double)known_or(sample->total_ticks, 0);
		now->awake_ticks += (double)known_or(awake_ticks, 0);
	}
	sample->span_ns =
		task_moments_apart_ns(now->has_stat ? &sampler->last_stat : &sampler->last_sample, now, sampler->cores);
	if (snapshot->task_count)
		sample->task_span_ns = task_moments_apart_ns(&sampler->last_tasks, now, sampler->cores);
	frequency_meter_measure(sampler->frequencies, snapshot, sample);
}

/* A core going offline can spoil cpuinfo's TOTAL. A true one shows even a few percent of one core in its decimal. */
static bool has_false_total(const struct cpu_snapshot *snapshot)
{
	double rows_pct = 0;
	for (size_t i = 0; i < snapshot->task_count; i++)
		rows_pct += snapshot->tasks[i].role == ROLE_PROCESS ? printed_as_real(snapshot->tasks[i].printed) : 0;
	return snapshot->source == CPU_CPUINFO && snapshot->printed_busy == 0 && rows_pct > 2;
}

static void take_printed(struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	struct cpu_sample *sample = &sampler->sample;
	struct core_load *machine = &g_array_index(sample->cores, struct core_load, 0);
	machine->busy_pct = printed_as_real(snapshot->printed_busy);
	machine->iowait_pct = printed_as_real(snapshot->printed_iowait);
	sample->flags |= snapshot->flags & SNAPSHOT_BROKEN ? SAMPLE_BROKEN : 0;
	sample->flags |= snapshot->flags & SNAPSHOT_BRIEF ? SAMPLE_BRIEF : 0;
	sample->flags |= has_false_total(snapshot) ? SAMPLE_FALSE_TOTAL : 0;
	sample->flags |= snapshot->age_ns > STALE_AGE_NS ? SAMPLE_STALE : 0;
	sample->flags |= block_copies_is_repeat(sampler->block_copies, snapshot) ? SAMPLE_REPEATED : 0;
	sample->span_ns =
		known_or(snapshot->window_ns, task_moments_apart_ns(&sampler->last_sample, &sampler->now, UNKNOWN));
	sample->task_span_ns = sample->span_ns;
}

static void measure_tasks(struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	FOR_EACH(const struct task_batch, batch, sampler->batches) {
		struct task_moment moment = sampler->now;
		moment.boot_ns = known_or(batch->boot_ns, moment.boot_ns);
		moment.wall_ns = known_or(batch->wall_ns, moment.wall_ns);
		task_meter_measure(sampler->tasks, snapshot, batch->first, batch->count, &moment, &sampler->sample);
	}
}

static bool repeats_counters(struct sampler *sampler, const struct cpu_snapshot *snapshot)
{
	if (!snapshot->core_reading_count)
		return false;
	uint64_t identity = identity_add_number(identity_add_number(0, snapshot->boot_ns), snapshot->wall_ns);
	identity = identity_add_number(identity, ticks_total(snapshot->cores[0].ticks));
	bool is_repeat = identity == sampler->last_identity;
	sampler->last_identity = identity;
	return is_repeat;
}

const struct cpu_sample *sampler_finish_sample(struct sampler *sampler, bool follows_pause)
{
	const struct cpu_snapshot *snapshot = snapshot_draft_view(&sampler->draft);
	struct cpu_sample *sample = &sampler->sample;
	break_off_if_needed(sampler, snapshot, follows_pause);
	set_times(sampler, snapshot);
	if (cpu_source_has_counters(snapshot->source))
		measure_counters(sampler, snapshot);
	else
		take_printed(sampler, snapshot);
	measure_tasks(sampler, snapshot);
	sample->flags |= repeats_counters(sampler, snapshot) ? SAMPLE_REPEATED : 0;
	sample->load_average = printed_as_real(snapshot->load_averages[0]);

	sampler->last_sample = sampler->now;
	if (snapshot->core_reading_count)
		sampler->last_stat = sampler->now;
	if (snapshot->task_count)
		sampler->last_tasks = sampler->now;
	sampler->is_open = false;
	return sample;
}
