#include "importers/perfetto/frames.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/model/kinds/perfetto.h"
#include "importers/ftrace/import.h"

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

static int64_t shifted(int64_t time_ns, int64_t offset_ns)
{
	return is_known(time_ns) ? time_ns + offset_ns : UNKNOWN;
}

/* One offset serves all of a frame's times, so that a change of snapshot cannot alter its duration or overrun. */
static void add_frame(struct join *join, const struct trace_slice *actual)
{
	const struct trace_slice *expected =
		trace_slices_find(join->slices, SLICE_EXPECTED_SURFACE, actual->pid, actual->token);
	const struct trace_slice *display =
		trace_slices_find(join->slices, SLICE_ACTUAL_DISPLAY, 0, actual->display_token);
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

/* The actual surface slices of one process. */
struct process_slices {
	struct paged_array *all;
	int32_t pid;
	size_t first;
	size_t end;
};

static struct process_slices process_slices_from(struct paged_array *all, size_t first)
{
	struct process_slices own = { all, paged_array_copy(all, struct trace_slice, first).pid, first, first + 1 };
	while (own.end < paged_array_count(all) && paged_array_copy(all, struct trace_slice, own.end).pid == own.pid)
		own.end++;
	return own;
}

/* The first layer in the file that has buffers is used: the system animates other layers that carry an app's name. */
static char *package_of_layers(const struct process_slices *own)
{
	char *package = NULL;
	uint32_t least_number = UINT32_MAX;
	for (size_t i = own->first; i < own->end; i++) {
		const struct trace_slice *slice = paged_array_at(own->all, i);
		char *found =
			slice->is_buffer && slice->number < least_number ? package_of_window(slice->layer_name) : NULL;
		if (found) {
			g_free(package);
			package = found;
			least_number = slice->number;
		}
	}
	return package;
}

static void send_process(struct join *join, const struct process_slices *own)
{
	const char *process = trace_process_name(join->processes, own->pid);
	g_autofree char *package = process ? package_of_process(process) : package_of_layers(own);
	join->unnamed_processes += !package;
	if (!process && package)
		trace_processes_name(join->processes, own->pid, package);
	if (trace_package_is_debuggable(join->processes, package)) {
		sink_fact(join->sink, FACT_DEBUGGABLE, package);
		sink_warn(join->sink, UNKNOWN, "%s is debuggable, which slows it down; measure a release build",
			  package);
	}

	for (size_t i = own->first; i < own->end && join->layers < MAX_TRACE_LAYERS; i++) {
		struct trace_slice slice = paged_array_copy(own->all, struct trace_slice, i);
		if (!slice.is_replaced)
			add_frame(join, &slice);
		bool ends_layer = i + 1 == own->end ||
				  paged_array_copy(own->all, struct trace_slice, i + 1).layer_name != slice.layer_name;
		join->layers += ends_layer;
		if (ends_layer || join->frames->len == TRACE_DUMP_FRAMES)
			send_dump(join, &(struct subject){ package, process, own->pid, slice.layer_name ?: "" });
	}
}

size_t send_trace_frames(struct trace_slices *slices, const struct trace_clocks *clocks,
			 struct trace_processes *processes, struct sink *sink)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	struct join join = { slices, clocks, processes, sink, frames };
	struct paged_array *surfaces = slices->of_type[SLICE_ACTUAL_SURFACE];
	for (size_t first = 0; first < paged_array_count(surfaces) && join.layers < MAX_TRACE_LAYERS;) {
		struct process_slices own = process_slices_from(surfaces, first);
		send_process(&join, &own);
		first = own.end;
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
		trace_slices_find(slices, SLICE_EXPECTED_SURFACE, actual->pid, actual->token);
	int64_t offset_ns = trace_clocks_offset_ns(clocks, actual->clock, TRACE_CLOCK_BOOT, actual->start_ns);
	return (struct timeline_frame){ { actual->start_ns + offset_ns, actual->end_ns + offset_ns },
					expected ? expected->start_ns + offset_ns : UNKNOWN,
					expected ? shifted(expected->end_ns, offset_ns) : UNKNOWN,
					actual->cookie,
					actual->pid,
					timeline_is_janky(actual->jank_type, actual->present_type) };
}

struct paged_array *timeline_of_slices(const struct trace_slices *slices, const struct trace_clocks *clocks,
				       struct byte_store *store)
{
	struct paged_array *surfaces = slices->of_type[SLICE_ACTUAL_SURFACE];
	if (!paged_array_count(surfaces))
		return NULL;
	struct paged_array *timeline = paged_array_new(store, sizeof(struct timeline_frame));
	for (size_t i = 0; i < paged_array_count(surfaces); i++) {
		const struct trace_slice *actual = paged_array_at(surfaces, i);
		if (!is_known(actual->end_ns) || actual->end_ns < actual->start_ns)
			continue;
		struct timeline_frame frame = timeline_frame_of(slices, clocks, actual);
		paged_array_add(timeline, &frame);
	}
	paged_array_sort(timeline, timeline_frame_compare);
	return timeline;
}
