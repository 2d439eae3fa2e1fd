#include "analyzer/results/series/load_series.h"

/* A span takes about 40 bytes of a page. */
enum {
	MAX_SPANS = 20000,
	LEAST_SPANS = 20,
};

static bool is_within(const struct load_placement *placement, size_t index)
{
	return placement->spans[index].to > 0 && placement->spans[index].from < placement->length;
}

static void add_line(struct load_series *series, const struct load_placement *placement,
		     const struct cpu_process *process, const float *values)
{
	GArray *kept = g_array_new(false, false, sizeof(float));
	g_autofree struct load_column *columns =
		series->is_merged ? load_columns(placement, values, series->spans->len) : NULL;
	for (size_t i = 0; columns && i < series->spans->len; i++)
		g_array_append_vals(kept, &(float){ (float)columns[i].highest }, 1);
	for (size_t i = 0; !columns && i < placement->count; i++)
		if (is_within(placement, i))
			g_array_append_val(kept, values[i]);
	series->lines[series->line_count++] = (struct load_line){ process, kept };
}

struct load_series load_series_of(const struct report *report, const struct session *session, double share_of_page)
{
	struct load_series series = { recording_beside(report, session) };
	if (!series.recording)
		return series;
	AUTO_CLEAR(load_placement) placement = load_placement_beside(series.recording, session);
	series.spans = g_array_new(false, false, sizeof(struct load_span));
	for (size_t i = 0; i < placement.count; i++)
		if (is_within(&placement, i))
			g_array_append_val(series.spans, placement.spans[i]);
	guint room = MAX((guint)(share_of_page * MAX_SPANS), LEAST_SPANS);
	series.is_merged = series.spans->len > room;
	g_array_set_size(series.spans, MIN(series.spans->len, room));
	for (guint i = 0; series.is_merged && i < room; i++)
		g_array_index(series.spans, struct load_span, i) =
			(struct load_span){ placement.length * i / room, placement.length * (i + 1) / room };

	g_autofree float *machine = machine_series(series.recording, false);
	add_line(&series, &placement, NULL, machine);
	AUTO_CLEAR(peak_processes) peaks = peak_processes_of(&placement);
	for (size_t i = 0; i < peaks.count; i++)
		add_line(&series, &placement, peaks.lines[i].process, peaks.lines[i].values);
	return series;
}

void load_series_clear(struct load_series *series)
{
	g_clear_pointer(&series->spans, g_array_unref);
	while (series->line_count)
		g_array_unref(series->lines[--series->line_count].values);
}
