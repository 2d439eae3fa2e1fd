#include "importers/perfetto/frames.h"

#include "analyzer/base/array.h"
#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/model/kinds/perfetto.h"
#include "importers/ftrace/import.h"

#include <stdlib.h>

struct join {
	const struct trace_slices *slices;
	const struct trace_clocks *clocks;
	struct trace_processes *processes;
	struct sink *sink;
	GArray *frames;
	size_t sent_frames;
	int64_t unnamed_processes;
	int64_t layers;
};

static int by_pid(const void *a, const void *b)
{
	return compare_i64(((const struct trace_slice *)a)->pid, ((const struct trace_slice *)b)->pid);
}

static int by_token(const void *a, const void *b)
{
	return by_pid(a, b)
		       ?: compare_i64(((const struct trace_slice *)a)->token, ((const struct trace_slice *)b)->token);
}

static int by_layer_and_time(const void *a_slice, const void *b_slice)
{
	const struct trace_slice *a = a_slice;
	const struct trace_slice *b = b_slice;
	return (a->layer_name == b->layer_name ? 0 : g_strcmp0(a->layer_name, b->layer_name)) ?:
	       compare_i64(a->start_ns, b->start_ns) ?: compare_i64(a->cookie, b->cookie);
}

/* Returns the first slice in the file with this pid and token. The sort is stable, so the order is kept. */
static const struct trace_slice *find_by_token(const GArray *sorted, int32_t pid, int64_t token)
{
	const struct trace_slice *slices = (void *)sorted->data;
	const struct trace_slice wanted = { .pid = pid, .token = token };
	guint low = 0;
	for (guint high = sorted->len; low < high;) {
		guint middle = (low + high) / 2;
		if (by_token(&slices[middle], &wanted) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low < sorted->len && by_token(&slices[low], &wanted) == 0 ? &slices[low] : NULL;
}

static int64_t shifted(int64_t time_ns, int64_t offset_ns)
{
	return is_known(time_ns) ? time_ns + offset_ns : UNKNOWN;
}

/* One offset serves all of a frame's times, so that a change of snapshot cannot alter its duration or overrun. */
static void add_frame(struct join *join, const struct trace_slice *actual)
{
	GArray *const *slices = join->slices->of_type;
	const struct trace_slice *expected = find_by_token(slices[SLICE_EXPECTED_SURFACE], actual->pid, actual->token);
	const struct trace_slice *display = find_by_token(slices[SLICE_ACTUAL_DISPLAY], 0, actual->display_token);
	int64_t offset_ns =
		trace_clocks_offset_ns(join->clocks, actual->clock, TRACE_CLOCK_MONOTONIC, actual->start_ns);
	struct frame frame;
	frame_init(&frame);
	int64_t *at = frame.cells;
	at[CELL_TRACE_PACKET_TIME] = actual->start_ns;
	at[CELL_TRACE_COOKIE] = actual->cookie % PLAUSIBLE_LIMIT;
	at[CELL_TRACE_BOOT_TIME] = actual->start_ns + trace_clocks_offset_ns(join->clocks, actual->clock,
									     TRACE_CLOCK_BOOT, actual->start_ns);
	at[CELL_TRACE_START] = actual->start_ns + offset_ns;
	at[CELL_TRACE_END] = shifted(actual->end_ns, offset_ns);
	at[CELL_TRACE_EXPECTED_START] = expected ? expected->start_ns + offset_ns : UNKNOWN;
	at[CELL_TRACE_DEADLINE] = expected ? shifted(expected->end_ns, offset_ns) : UNKNOWN;
	at[CELL_TRACE_PRESENT] = display ? shifted(display->end_ns, offset_ns) : UNKNOWN;
	at[CELL_TRACE_TOKEN] = actual->token;
	at[CELL_TRACE_JANK_TYPE] = actual->jank_type;
	at[CELL_TRACE_PRESENT_TYPE] = actual->present_type;
	at[CELL_TRACE_IS_BUFFER] = actual->is_buffer;
	g_array_append_val(join->frames, frame);
}

static void send_dump(struct join *join, const struct subject *subject)
{
	struct frame_dump dump = {
		.kind = &perfetto_kind,
		.subject = *subject,
		.line = UNKNOWN,
		.uptime_ms = UNKNOWN,
		.frames = (void *)join->frames->data,
		.frame_count = join->frames->len,
	};
	if (dump.frame_count)
		sink_put(join->sink, &dump);
	join->sent_frames += dump.frame_count;
	g_array_set_size(join->frames, 0);
}

/* Only a layer with buffers is used, since the system animates other layers that carry an app's name. */
static char *package_of_layers(const struct trace_slice *slices, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		char *package = slices[i].is_buffer ? package_of_window(slices[i].layer_name) : NULL;
		if (package)
			return package;
	}
	return NULL;
}

static void send_process(struct join *join, struct trace_slice *slices, size_t count)
{
	const char *process = trace_process_name(join->processes, slices->pid);
	g_autofree char *package = process ? package_of_process(process) : package_of_layers(slices, count);
	join->unnamed_processes += !package;
	if (!process && package)
		trace_processes_name(join->processes, slices->pid, package);
	if (trace_package_is_debuggable(join->processes, package)) {
		sink_fact(join->sink, FACT_DEBUGGABLE, package);
		sink_warn(join->sink, UNKNOWN, "%s is debuggable, which slows it down; measure a release build",
			  package);
	}

	qsort(slices, count, sizeof *slices, by_layer_and_time);
	for (size_t i = 0; i < count && join->layers < MAX_TRACE_LAYERS; i++) {
		if (!slices[i].is_replaced)
			add_frame(join, &slices[i]);
		bool ends_layer = i + 1 == count || slices[i + 1].layer_name != slices[i].layer_name;
		join->layers += ends_layer;
		if (ends_layer || join->frames->len == TRACE_DUMP_FRAMES)
			send_dump(join, &(struct subject){ package, process, slices->pid, slices[i].layer_name ?: "" });
	}
}

size_t send_trace_frames(struct trace_slices *slices, const struct trace_clocks *clocks,
			 struct trace_processes *processes, struct sink *sink)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	struct join join = { slices, clocks, processes, sink, frames };
	GArray *surfaces = slices->of_type[SLICE_ACTUAL_SURFACE];
	g_array_sort(surfaces, by_pid);
	g_array_sort(slices->of_type[SLICE_EXPECTED_SURFACE], by_token);
	g_array_sort(slices->of_type[SLICE_ACTUAL_DISPLAY], by_token);

	struct trace_slice *actual = (void *)surfaces->data;
	for (guint first = 0, end = 0; first < surfaces->len && join.layers < MAX_TRACE_LAYERS; first = end) {
		while (end < surfaces->len && actual[end].pid == actual[first].pid)
			end++;
		send_process(&join, &actual[first], end - first);
	}
	slices->is_full |= join.layers == MAX_TRACE_LAYERS;
	if (join.unnamed_processes)
		sink_note(sink, UNKNOWN,
			  "%s with frames but no name; to record names, add the data source linux.process_stats",
			  phrase_plural(join.unnamed_processes, "process").text);
	return join.sent_frames;
}

static struct timeline_frame timeline_frame_of(const struct trace_slices *slices, const struct trace_clocks *clocks,
					       const struct trace_slice *actual)
{
	const struct trace_slice *expected =
		find_by_token(slices->of_type[SLICE_EXPECTED_SURFACE], actual->pid, actual->token);
	int64_t offset_ns = trace_clocks_offset_ns(clocks, actual->clock, TRACE_CLOCK_BOOT, actual->start_ns);
	return (struct timeline_frame){ { actual->start_ns + offset_ns, actual->end_ns + offset_ns, actual->cookie },
					expected ? expected->start_ns + offset_ns : UNKNOWN,
					expected ? shifted(expected->end_ns, offset_ns) : UNKNOWN,
					timeline_is_janky(actual->jank_type, actual->present_type) };
}

GHashTable *timelines_by_pid(const struct trace_slices *slices, const struct trace_clocks *clocks)
{
	const GArray *surfaces = slices->of_type[SLICE_ACTUAL_SURFACE];
	const struct trace_slice *actual = (void *)surfaces->data;
	GHashTable *timelines = surfaces->len ? g_hash_table_new_full(NULL, NULL, NULL, array_release) : NULL;
	for (guint first = 0, end = 0; first < surfaces->len; first = end) {
		GArray *frames = g_array_new(false, false, sizeof(struct timeline_frame));
		for (; end < surfaces->len && actual[end].pid == actual[first].pid; end++) {
			if (actual[end].is_replaced || actual[end].end_ns < actual[end].start_ns)
				continue;
			struct timeline_frame frame = timeline_frame_of(slices, clocks, &actual[end]);
			g_array_append_val(frames, frame);
		}
		SORT_BY_TWO(frames, struct timeline_frame, actual.start_ns, actual.id);
		g_hash_table_insert(timelines, GINT_TO_POINTER(actual[first].pid), frames);
	}
	return timelines;
}
