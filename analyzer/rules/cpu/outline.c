#include "analyzer/rules/cpu/outline.h"

#include "analyzer/base/identity.h"
#include "analyzer/rules/cpu/place.h"

struct outline outline_new(void)
{
	return (struct outline){
		.files = g_array_new(false, false, sizeof(struct file_outline)),
		.snapshots = g_array_new(false, false, sizeof(struct snapshot_outline)),
		.samples = g_array_new(false, false, sizeof(int)),
	};
}

void outline_clear(struct outline *outline)
{
	g_array_unref(outline->files);
	g_array_unref(outline->snapshots);
	g_array_unref(outline->samples);
}

void outline_add_file(struct outline *outline, int64_t capture_id, const char *location)
{
	struct file_outline file = { capture_id, location, .first = (int)outline->snapshots->len,
				     .boot_unix_s = UNKNOWN, .counter = UNKNOWN };
	g_array_append_val(outline->files, file);
}

static int64_t counter_of(const struct cpu_snapshot *snapshot)
{
	if (snapshot->core_reading_count) {
		/* Idle time is left out, because it jumps either way when a core goes offline. */
		const int64_t *ticks = snapshot->cores[0].ticks;
		return ticks[TICKS_USER] + ticks[TICKS_NICE] + ticks[TICKS_SYSTEM];
	}
	if (snapshot->task_count && is_known(snapshot->tasks[0].ticks))
		return known_or(snapshot->tasks[0].start_ticks, 0) + snapshot->tasks[0].ticks;
	int64_t state_ticks = UNKNOWN;
	for (size_t i = 0; i < snapshot->freq_count; i++)
		if (snapshot->freqs[i].kind == FREQ_STATE)
			state_ticks = saturating_add(known_or(state_ticks, 0), snapshot->freqs[i].ticks);
	return known_or(state_ticks, snapshot->last_pid);
}

/* The line of the whole machine jumps when a core goes offline, so it serves only where there is no other. */
static int64_t awake_ns_of(const struct cpu_snapshot *snapshot)
{
	if (!snapshot->core_reading_count)
		return UNKNOWN;
	bool skips_machine = snapshot->core_reading_count > 1 && snapshot->cores[0].core == WHOLE_MACHINE;
	int64_t ticks = ticks_total(snapshot->cores[skips_machine].ticks);
	return ticks < PLAUSIBLE_LIMIT / NS_PER_TICK ? ticks * NS_PER_TICK : UNKNOWN;
}

static uint64_t subject_of(const struct cpu_snapshot *snapshot)
{
	if (snapshot->task_count)
		return identity_add_number(identity_add_text(0, snapshot->tasks[0].name), snapshot->task_count > 1);
	if (snapshot->freq_count)
		return identity_add_number(identity_add_number(0, snapshot->freqs[0].core), snapshot->freqs[0].kind);
	return 0;
}

/* Hashes only the start of the snapshot, so that a copy whose end was cut off gets the same value. */
static uint64_t moment_of(const struct cpu_snapshot *snapshot)
{
	if (snapshot->core_reading_count)
		return identity_add_number((uint64_t)counter_of(snapshot), ticks_total(snapshot->cores[0].ticks)) | 1;
	if (snapshot->source == CPU_CPUINFO || !(is_known(snapshot->boot_ns) || is_known(snapshot->wall_ns)))
		return 0;
	uint64_t moment = identity_add_number(identity_add_number(0, snapshot->boot_ns), snapshot->wall_ns);
	if (is_known(snapshot->printed_busy))
		return identity_add_number(moment, snapshot->printed_busy) | 1;
	if (snapshot->task_count) {
		const struct task_reading *first = snapshot->tasks;
		moment = identity_add_number(identity_add_number(moment, first->pid), first->tid);
		return identity_add_number(moment, known_or(first->ticks, first->printed)) | 1;
	}
	return snapshot->freq_count ? identity_add_number(moment, (int64_t)subject_of(snapshot)) | 1 : 0;
}

static unsigned count_readings(const struct cpu_snapshot *snapshot)
{
	const int64_t singles[] = { snapshot->boot_ns, snapshot->wall_ns, snapshot->boot_unix_s,
				    snapshot->load_averages[0], snapshot->printed_iowait };
	size_t count = snapshot->core_reading_count + snapshot->freq_count + snapshot->task_count;
	for (size_t i = 0; i < G_N_ELEMENTS(singles); i++)
		count += is_known(singles[i]);
	return (unsigned)count;
}

/*
 * Two screens of an idle phone can be alike, so a screen without a time is known by all the screens before it in its
 * file. Returns its moment, which the first one lacks.
 */
static uint64_t add_untimed_screen(struct file_outline *file, const struct cpu_snapshot *screen)
{
	uint64_t before = file->screens;
	file->screens = identity_add_number(before, (int64_t)cpu_snapshot_identity(screen)) | 1;
	return before ? identity_add_number(before, screen->printed_busy) | 1 : 0;
}

void outline_add_snapshot(struct outline *outline, int64_t id, const struct cpu_snapshot *snapshot)
{
	int file_index = (int)outline->files->len - 1;
	struct file_outline *file = outline_file(outline, file_index);
	unsigned parts = cpu_snapshot_parts(snapshot);
	if (!file->count++) {
		AUTO_CLEAR(cpu_place) place = cpu_place_of(file->location, parts);
		file->tree_length = place.tree_length;
		file->counter = counter_of(snapshot);
		file->subject = subject_of(snapshot);
		file->boot_unix_s = snapshot->boot_unix_s;
	}
	file->parts |= parts;
	struct snapshot_outline added = {
		.id = id,
		.boot_ns = snapshot->boot_ns,
		.wall_ns = snapshot->wall_ns,
		.awake_ns = awake_ns_of(snapshot),
		.moment = moment_of(snapshot),
		.readings = count_readings(snapshot),
		.parts = parts,
		.file = file_index,
		.next = NO_SNAPSHOT,
		.last = (int)outline->snapshots->len,
	};
	if (snapshot->source == CPU_TOP && !added.moment && is_known(snapshot->printed_busy) &&
	    (snapshot->task_count || file->screens))
		added.moment = add_untimed_screen(file, snapshot);
	if (parts & (PART_STAT | PART_TIME))
		added.identity = cpu_snapshot_identity(snapshot) | 1;
	g_array_append_val(outline->snapshots, added);
}

void outline_merge(struct outline *outline, int sample, int other)
{
	struct snapshot_outline *first = outline_snapshot(outline, sample);
	struct snapshot_outline *added = outline_snapshot(outline, other);
	first->boot_ns = known_or(first->boot_ns, added->boot_ns);
	first->wall_ns = known_or(first->wall_ns, added->wall_ns);
	first->parts |= added->parts;
	outline_snapshot(outline, first->last)->next = other;
	first->last = added->last;
}
