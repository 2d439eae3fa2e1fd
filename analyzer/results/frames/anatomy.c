#include "analyzer/results/frames/anatomy.h"

#include "analyzer/store/traces.h"

static int64_t lateness_ns(const struct anatomy *anatomy)
{
	const struct trace_frame *frame = &anatomy->frame;
	return known_or(frame->overrun_ns,
			wrapping_sub(wrapping_add(frame->delay_ns, frame->duration_ns), anatomy->deadline_ns));
}

static int latest_first(const void *a, const void *b)
{
	return compare_i64(lateness_ns(b), lateness_ns(a));
}

static void anatomy_clear(void *anatomy)
{
	g_array_unref(((struct anatomy *)anatomy)->all_bars);
}

GArray *anatomies_of(const struct why *why, const struct catalog *catalog)
{
	GArray *anatomies = array_new_with_clear(sizeof(struct anatomy), anatomy_clear);
	FOR_EACH(const struct traced_process, process, why->processes) {
		g_autoptr(GArray) bars = g_array_new(false, false, sizeof(struct anatomy_bar));
		g_autoptr(GArray) frames = store_load_anatomies(catalog->store, process->id,
								process->record.trace_start_ns, catalog->strings, bars);
		FOR_EACH(const struct trace_frame, frame, frames) {
			if (frame->start_ns < process->first_ns || frame->start_ns > process->last_ns)
				continue;
			int64_t deadline_ns = known_or(frame->deadline_ns, process->record.period_ns);
			g_array_append_vals(anatomies,
					    &(struct anatomy){ process, *frame, deadline_ns, g_array_ref(bars) }, 1);
		}
	}
	g_array_sort(anatomies, latest_first);
	return anatomies;
}
