#include "importers/ftrace/import.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/model/kinds/atrace.h"
#include "analyzer/rules/causes/explain_frames.h"
#include "analyzer/rules/threads/vsyncs.h"

/* Perfetto reads every core several times a second, so one that has been silent for longer at a cut was idle. */
#define LONGEST_AWAITED_SILENCE_NS (300 * NS_PER_MS)

struct ftrace_import ftrace_import_of(struct sink *sink)
{
	struct temp_store *temp = temp_store_new(TEMP_DROPS_BYTES);
	struct temp_store *frame_temp = temp_store_new(TEMP_USES_MEMORY);
	return (struct ftrace_import){ sink, temp, frame_temp, thread_model_new(&temp->store, &frame_temp->store) };
}

void ftrace_import_close(struct ftrace_import *import)
{
	if (import->frame_temp->has_lost_bytes)
		sink_warn_of_host(import->sink, "frames are missing or wrong: %s; import the trace again",
				  import->frame_temp->error->message);
	thread_model_free(import->model);
	g_clear_pointer(&import->timeline, paged_array_free);
	temp_store_free(import->temp);
	temp_store_free(import->frame_temp);
}

/* After this time, a slice may have lost its end on a core whose events are missing. */
static int64_t whole_until_ns(const struct ftrace_import *import)
{
	const struct thread_model *model = import->model;
	int64_t until_ns = INT64_MAX;
	for (int i = 0; import->is_cut_by_core && i < MAX_TRACE_CORES; i++) {
		const struct trace_core *core = &model->cores.at[i];
		if (core->has_frame_markers && core->last_event_ns > model->last_ns - LONGEST_AWAITED_SILENCE_NS)
			until_ns = MIN(until_ns, core->last_event_ns);
	}
	return until_ns;
}

static int64_t blind_spots_of(const struct trace_setting *setting, enum frame_rule rule)
{
	const struct thread_model *model = setting->model;
	int64_t spots = (model->losses->len ? BLIND_LOST_EVENTS : 0) |
			(rule == FRAME_RULE_TIMELINE_ONLY ? BLIND_NO_SLICES : 0) |
			(rule == FRAME_RULE_TIMELINE || rule == FRAME_RULE_TIMELINE_ONLY ? 0 : BLIND_NO_DEADLINES);
	if (!thread_model_has(model, FTRACE_SWITCH))
		return spots | BLIND_NO_SCHEDULING;
	bool has_wakes = thread_model_has(model, FTRACE_WAKING) || thread_model_has(model, FTRACE_WAKEUP);
	return spots | (has_wakes ? 0 : BLIND_NO_WAKES) | (setting->classes.is_guessed ? BLIND_GUESSED_CORES : 0) |
	       (setting->classes.is_known ? 0 : BLIND_UNKNOWN_CORES) |
	       (thread_model_has(model, FTRACE_FREQUENCY) ? 0 : BLIND_NO_FREQUENCY) |
	       (thread_model_has(model, FTRACE_BINDER_RECEIVED) ? 0 : BLIND_NO_BINDER);
}

static void send_rows(const struct ftrace_import *import, const struct trace_process *process,
		      const struct display_period *period, struct paged_array *frames)
{
	size_t count = paged_array_count(frames);
	g_autofree struct frame *rows = g_new(struct frame, MIN(count, TRACE_DUMP_FRAMES));
	struct frame_dump dump = {
		&atrace_kind, { process->package, process->process, process->pid, "" }, UNKNOWN, UNKNOWN, .frames = rows
	};
	bool is_period_shown =
		process->period_basis == PERIOD_VSYNC_COUNTER || process->period_basis == PERIOD_FRAME_SPACING;
	for (size_t i = 0; i < count; i++) {
		const struct paired_frame *frame = paged_array_at(frames, i);
		struct frame *row = &rows[dump.frame_count++];
		frame_init(row);
		row->cells[CELL_ATRACE_TRACE_TIME] = paired_frame_start_ns(frame);
		row->cells[CELL_ATRACE_DURATION] = paired_frame_duration_ns(frame);
		row->cells[CELL_ATRACE_START] = paired_frame_start_ns(frame) + import->monotonic_offset_ns;
		row->cells[CELL_ATRACE_PERIOD] =
			is_period_shown ? display_period_at(period, paired_frame_start_ns(frame)) : UNKNOWN;
		if (dump.frame_count == TRACE_DUMP_FRAMES || i + 1 == count) {
			sink_put(import->sink, &dump);
			dump.frame_count = 0;
		}
	}
}

static size_t send_process(const struct ftrace_import *import, struct trace_setting *setting,
			   struct trace_thread *const *threads, size_t thread_count)
{
	const struct thread_model *model = import->model;
	int32_t pid = threads[0]->pid;
	struct pairing_setting pairing = { model, import->timeline, whole_until_ns(import) };
	AUTO_CLEAR(process_frames) process = pair_frames(&pairing, threads, thread_count);
	if (!paged_array_count(process.frames))
		return 0;
	g_autofree char *name = thread_model_process_name(model, pid);
	g_autofree char *package = package_of_process(name);
	AUTO_CLEAR(display_period) period =
		display_period_of(model, &process, import->sink->given_period_ns ?: UNKNOWN);
	struct trace_process record = { package,
					name,
					pid,
					.rule = process.rule,
					.trace_start_ns = model->first_ns,
					.trace_end_ns = model->last_ns,
					.period_ns = period.period_ns,
					.period_basis = period.basis,
					.blind_spots = blind_spots_of(setting, process.rule) };
	for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		record.tids[thread] = process.threads[thread] ? process.threads[thread]->tid : UNKNOWN;
	if (!import->timeline)
		send_rows(import, &record, &period, process.frames);
	explain_frames(setting, &record, &process, &period);
	return paged_array_count(process.frames);
}

static int by_process(const void *a_pointer, const void *b_pointer)
{
	const struct trace_thread *a = *(struct trace_thread *const *)a_pointer;
	const struct trace_thread *b = *(struct trace_thread *const *)b_pointer;
	return compare_i64(a->pid, b->pid) ?: compare_i64(a->tid, b->tid);
}

static void warn_of_losses(const struct ftrace_import *import, const struct trace_setting *setting)
{
	const struct thread_model *model = import->model;
	struct sink *sink = import->sink;
	if (model->refusal)
		sink_warn(sink, UNKNOWN, "the trace has %s, which is the limit; its threads were read only up to there",
			  model->refusal);
	if (model->losses->len)
		sink_warn(sink, UNKNOWN,
			  "the device lost thread events in %s, and frames there are missing or unexplained; record "
			  "with a larger buffer",
			  phrase_plural(model->losses->len, "place").text);
	if (slice_names_are_full(setting->names))
		sink_warn(
			sink, UNKNOWN,
			"the frames have more than %s slice names, which is the limit; later ones were added up as one",
			phrase_count(MAX_FOLDED_NAMES).text);
	if (import->temp->error)
		sink_warn_of_host(sink, "frames were left unexplained: %s; set TMPDIR to a folder with more room",
				  import->temp->error->message);
	else if (setting->unexplained_frames)
		sink_warn(sink, UNKNOWN,
			  "left %s unexplained: the limit is %d MiB of events in a frame, and frames may overlap only "
			  "a few others",
			  phrase_plural(setting->unexplained_frames, "frame").text, MAX_CUT_BYTES >> 20);
}

size_t ftrace_import_send(struct ftrace_import *import)
{
	struct thread_model *model = import->model;
	thread_model_finish(model);
	AUTO_FREE(slice_names) names = slice_names_new();
	struct trace_setting setting = { model, trace_cores_classes(&model->cores), names, import->sink };
	g_ptr_array_sort(model->watched, by_process);
	struct trace_thread *const *threads = (void *)model->watched->pdata;
	size_t frame_count = 0;
	for (guint first = 0, end = 0; first < model->watched->len; first = end) {
		while (end < model->watched->len && threads[end]->pid == threads[first]->pid)
			end++;
		bool has_thread_events = model->frame_slice_count || thread_model_has(model, FTRACE_SWITCH);
		if (threads[first]->pid != NO_TID && has_thread_events)
			frame_count += send_process(import, &setting, &threads[first], end - first);
	}
	warn_of_losses(import, &setting);
	return frame_count;
}

const char *ftrace_no_frames_reason(const struct ftrace_import *import)
{
	if (import->model->frame_slice_count)
		return "no DrawFrame belongs to a doFrame; record the categories gfx and view while the app draws";
	return "it has no Choreographer#doFrame slices; record the categories gfx and view while the app draws";
}
