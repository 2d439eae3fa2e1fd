#include "importers/perfetto/cpu.h"

/* The trace has the kernel's ticks multiplied into ns. Divided again, even 2^64 is under MAX_COUNTER. */
static struct core_reading reading_of(const Trace__CoreTimes *times)
{
	const uint64_t times_ns[TICK_COLUMNS] = {
		[TICKS_USER] = times->user_ns,       [TICKS_NICE] = times->nice_ns,
		[TICKS_SYSTEM] = times->system_ns,   [TICKS_IDLE] = times->idle_ns,
		[TICKS_IOWAIT] = times->iowait_ns,   [TICKS_IRQ] = times->irq_ns,
		[TICKS_SOFTIRQ] = times->softirq_ns, [TICKS_STEAL] = times->steal_ns,
	};
	struct core_reading reading = { .core = times->core };
	for (int column = 0; column < TICK_COLUMNS; column++)
		reading.ticks[column] = (int64_t)(times_ns[column] / NS_PER_TICK);
	return reading;
}

bool send_trace_cpu(const Trace__SystemStats *stats, int64_t boot_ns, struct sink *sink)
{
	if (!stats->n_cores && !stats->n_frequencies_khz)
		return false;
	AUTO_CLEAR(snapshot_draft) draft = snapshot_draft_of(CPU_PERFETTO);
	draft.head.boot_ns = boot_ns;
	for (size_t i = 0; i < MIN(stats->n_cores, MAX_CORES); i++) {
		struct core_reading reading = reading_of(stats->cores[i]);
		if (reading.core < MAX_CORES)
			g_array_append_val(draft.cores, reading);
	}
	for (size_t core = 0; core < MIN(stats->n_frequencies_khz, MAX_CORES); core++) {
		struct freq_reading reading = { (int64_t)core, false, FREQ_CURRENT, stats->frequencies_khz[core],
						UNKNOWN };
		if (reading.value) /* else the core is offline */
			g_array_append_val(draft.freqs, reading);
	}
	if (!draft.cores->len && !draft.freqs->len)
		return false;
	sink_put(sink, snapshot_draft_view(&draft));
	return true;
}
