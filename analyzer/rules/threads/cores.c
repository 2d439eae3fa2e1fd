#include "analyzer/rules/threads/cores.h"

/* Load is kept in the kernel's ticks of 10 ms, so this gives it in steps of 4%. */
#define FIRST_INTERVAL_NS (250 * NS_PER_MS)

/* A long trace is sampled less often, which keeps its samples a small part of what is stored. */
static int64_t snapshot_interval_ns(const struct trace_cores *cores)
{
	return cores->last_snapshot_ns - cores->load_start_ns < 30 * NS_PER_S ? FIRST_INTERVAL_NS : 2 * NS_PER_S;
}

void trace_cores_reset(struct trace_cores *cores)
{
	for (int i = 0; i < MAX_TRACE_CORES; i++) {
		struct trace_core *core = &cores->at[i];
		*core = (struct trace_core){ .tid = NO_TID,
					     .last_event_ns = UNKNOWN,
					     .capacity = core->capacity,
					     .stated_top_khz = core->stated_top_khz };
	}
	cores->load_start_ns = UNKNOWN;
}

static void count_until(struct trace_core *core, int64_t time_ns)
{
	int64_t elapsed_ns = MAX(time_ns - core->counted_until_ns, 0);
	core->counted_until_ns += elapsed_ns;
	core->busy_ns += core->tid > IDLE_TID ? elapsed_ns : 0;
}

static void count_frequency(struct trace_core *core)
{
	int64_t elapsed_ns = core->counted_until_ns - core->khz_counted_until_ns;
	core->khz_counted_until_ns = core->counted_until_ns;
	if (core->khz) {
		core->khz_known_ns += elapsed_ns;
		core->khz_times_ns += (double)core->khz * (double)elapsed_ns;
	}
}

/* A core that has not switched yet counts as idle: had it been busy, the scheduler's tick would soon have shown it. */
static void send_snapshot(struct trace_cores *cores, int64_t time_ns)
{
	AUTO_CLEAR(snapshot_draft) draft = snapshot_draft_of(cores->load_source);
	draft.head.boot_ns = cores->last_snapshot_ns = time_ns;
	/* The counters start from boot, as the kernel's do, so that the traces of one boot stay in order. */
	int64_t all_ticks = cores->load_start_ns / NS_PER_TICK + (time_ns - cores->load_start_ns) / NS_PER_TICK;
	for (int32_t i = 0; i < cores->count; i++) {
		struct trace_core *core = &cores->at[i];
		count_until(core, time_ns);
		count_frequency(core);
		int64_t busy_ticks = MIN((core->busy_ns + NS_PER_TICK / 2) / NS_PER_TICK, all_ticks);
		struct core_reading reading = { i,
						{ [TICKS_USER] = busy_ticks, [TICKS_IDLE] = all_ticks - busy_ticks } };
		g_array_append_val(draft.cores, reading);
		int64_t khz = core->khz_known_ns ? (int64_t)(core->khz_times_ns / (double)core->khz_known_ns + 0.5) : 0;
		if (khz)
			g_array_append_vals(draft.freqs, &(struct freq_reading){ i, false, FREQ_CURRENT, khz, UNKNOWN },
					    1);
		core->khz_known_ns = 0;
		core->khz_times_ns = 0;
	}
	sink_put(cores->load_sink, snapshot_draft_view(&draft));
}

/* The first snapshot is held back until the second, because by then nearly every core has been seen. */
static void send_first_snapshot(const struct trace_cores *cores)
{
	AUTO_CLEAR(snapshot_draft) draft = snapshot_draft_of(cores->load_source);
	draft.head.boot_ns = cores->load_start_ns;
	for (int32_t i = 0; i < cores->count; i++) {
		struct core_reading reading = { i, { [TICKS_IDLE] = cores->load_start_ns / NS_PER_TICK } };
		g_array_append_val(draft.cores, reading);
	}
	sink_put(cores->load_sink, snapshot_draft_view(&draft));
}

/* Sends one snapshot, at the last whole step before the time, however long the trace was silent. */
static void sample_load(struct trace_cores *cores, int64_t time_ns, int64_t step_ns)
{
	if (cores->last_snapshot_ns == cores->load_start_ns)
		send_first_snapshot(cores);
	send_snapshot(cores, time_ns - (time_ns - cores->load_start_ns) % step_ns);
	cores->next_snapshot_ns = cores->last_snapshot_ns + snapshot_interval_ns(cores);
}

static inline struct trace_core *core_at_time(struct trace_cores *cores, int32_t index, int64_t time_ns)
{
	if (time_ns >= cores->next_snapshot_ns && cores->load_sink && is_known(cores->load_start_ns))
		sample_load(cores, time_ns, FIRST_INTERVAL_NS);
	trace_cores_expect(cores, index + 1);
	count_until(&cores->at[index], time_ns);
	return &cores->at[index];
}

void trace_cores_switch(struct trace_cores *cores, int32_t index, int32_t next_tid, int64_t time_ns)
{
	if (!is_known(cores->load_start_ns)) {
		cores->load_start_ns = cores->last_snapshot_ns = time_ns;
		cores->next_snapshot_ns = time_ns + FIRST_INTERVAL_NS;
	}
	struct trace_core *core = core_at_time(cores, index, time_ns);
	core->tid = next_tid;
	core->turns[core->turn_count++ % REMEMBERED_TURNS] = (struct core_turn){ time_ns, next_tid };
}

void trace_cores_set_khz(struct trace_cores *cores, int32_t index, uint32_t khz, int64_t time_ns)
{
	struct trace_core *core = core_at_time(cores, index, time_ns);
	count_frequency(core);
	core->khz = khz;
	core->seen_top_khz = MAX(core->seen_top_khz, khz);
}

void trace_cores_finish(struct trace_cores *cores, int64_t end_ns)
{
	/* A shorter rest would be too coarse in ticks. */
	if (cores->load_sink && is_known(cores->load_start_ns) && end_ns - cores->last_snapshot_ns >= 10 * NS_PER_TICK)
		sample_load(cores, end_ns, NS_PER_TICK);
}

int32_t trace_core_main_holder(const struct trace_core *core, int64_t from_ns, int64_t to_ns)
{
	struct {
		int32_t tid;
		int64_t held_ns;
	} holders[REMEMBERED_TURNS] = { { NO_TID } };
	size_t count = 0;
	size_t longest = 0;
	for (uint64_t back = 1; back <= MIN(core->turn_count, REMEMBERED_TURNS) && to_ns > from_ns; back++) {
		const struct core_turn *turn = &core->turns[(core->turn_count - back) % REMEMBERED_TURNS];
		size_t at = 0;
		while (at < count && holders[at].tid != turn->tid)
			at++;
		count += at == count;
		holders[at].tid = turn->tid;
		holders[at].held_ns += to_ns - MAX(turn->start_ns, from_ns);
		to_ns = turn->start_ns;
		longest = holders[at].held_ns > holders[longest].held_ns ? at : longest;
	}
	return holders[longest].tid;
}

static bool classify_by_capacity(const struct trace_cores *cores, struct core_classes *classes)
{
	int64_t least = INT64_MAX;
	int64_t most = 0;
	for (int32_t i = 0; i < cores->count; i++) {
		least = MIN(least, cores->at[i].capacity ?: least);
		most = MAX(most, cores->at[i].capacity);
	}
	for (int32_t i = 0; i < cores->count; i++)
		classes->is_little[i] = cores->at[i].capacity == least && least < most;
	return most > 0;
}

/*
 * Phones number their little cores first. The top frequency that a short trace happens to see can rank them highest,
 * so it only tells where their cluster ends, and whether a faster one is sure to exist.
 */
static bool classify_by_frequency(const struct trace_cores *cores, struct core_classes *classes)
{
	int64_t first_khz = cores->at[0].stated_top_khz ?: cores->at[0].seen_top_khz;
	int32_t little_count = cores->count;
	int64_t top_khz = first_khz;
	for (int32_t i = cores->count - 1; i > 0; i--) {
		int64_t khz = cores->at[0].stated_top_khz ? cores->at[i].stated_top_khz : cores->at[i].seen_top_khz;
		little_count = khz && khz != first_khz ? i : little_count;
		top_khz = MAX(top_khz, khz);
	}
	bool has_little = first_khz && top_khz > first_khz;
	for (int32_t i = 0; i < little_count; i++)
		classes->is_little[i] = has_little;
	classes->is_guessed = has_little;
	return has_little || (first_khz && little_count == cores->count);
}

struct core_classes trace_cores_classes(const struct trace_cores *cores)
{
	struct core_classes classes = { 0 };
	classes.is_known = classify_by_capacity(cores, &classes) || classify_by_frequency(cores, &classes);
	return classes;
}
