#include "reports/export/trace_events.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/boots.h"
#include "analyzer/results/events/selected.h"
#include "analyzer/results/frames/rows.h"
#include "analyzer/rules/events/details.h"
#include "reports/json/values.h"
#include "reports/wording/cpu.h"
#include "reports/wording/frames.h"

#include <math.h>

enum {
	/* Frames overlap, since one is drawn while the last is still on the GPU, and slices of a thread may not. */
	MAX_LANES = 8,
	TRACED_TASKS = 8,
	THREADS_BASE = 1000000, /* so that no thread has a process's number */
};

struct trace {
	FILE *out;
	int64_t events;
	int64_t items;
	int process; /* numbered here, since pids repeat between devices and runs */
	int thread;

	const struct track *track;
	guint boot;
	const char *lane_name;
	int lane_threads[MAX_LANES]; /* 0 until a lane is used */
	int64_t lane_ends_ns[MAX_LANES];

	const struct recording_part *part;
};

static void begin_event(struct trace *trace, char phase, int thread)
{
	fprintf(trace->out, "%s{\"ph\":\"%c\",\"pid\":%d,\"tid\":%d,", trace->events++ ? ",\n" : "", phase,
		trace->process, thread);
}

static void write_name(struct trace *trace, const char *what, int thread, const char *name)
{
	json_auto_t *arguments = json_pack("{so}", "name", json_of_text(name));
	begin_event(trace, 'M', thread);
	fprintf(trace->out, "\"name\":\"%s\",\"args\":", what);
	json_write_compact(trace->out, arguments);
	fputc('}', trace->out);
}

/* In microseconds, without the rounding that a double would bring after months of uptime. */
static void write_time(const struct trace *trace, const char *key, int64_t time_ns)
{
	fprintf(trace->out, ",\"%s\":%" PRId64 ".%03d", key, MAX(time_ns, 0) / NS_PER_US,
		(int)(MAX(time_ns, 0) % NS_PER_US));
}

/* `name` is one of this project's, and needs no escaping. */
static void begin_slice(struct trace *trace, int thread, const char *name, int64_t start_ns, int64_t end_ns)
{
	begin_event(trace, 'X', thread);
	fprintf(trace->out, "\"name\":\"%s\"", name);
	write_time(trace, "ts", start_ns);
	write_time(trace, "dur", end_ns - start_ns);
}

/* Every boot counts from zero, so the viewer draws them side by side. The names say which go together. */
static struct phrase boot_suffix(guint boot)
{
	if (boot == NO_BOOT)
		return phrase_printf(", boot unknown");
	return boot ? phrase_printf(", boot %u", boot + 1) : (struct phrase){ "" };
}

static void begin_lanes(struct trace *trace, const char *name)
{
	memset(trace->lane_threads, 0, sizeof trace->lane_threads);
	trace->lane_name = name;
}

static int thread_for(struct trace *trace, int64_t start_ns, int64_t end_ns)
{
	int lane = 0;
	while (lane + 1 < MAX_LANES && trace->lane_threads[lane] && trace->lane_ends_ns[lane] > start_ns)
		lane++;
	trace->lane_ends_ns[lane] = end_ns;
	if (!trace->lane_threads[lane]) {
		g_autofree char *name = g_strconcat(trace->lane_name, boot_suffix(trace->boot).text,
						    lane ? phrase_printf(", overlapping %d", lane).text : "", NULL);
		trace->lane_threads[lane] = ++trace->thread;
		write_name(trace, "thread_name", trace->thread, name);
	}
	return trace->lane_threads[lane];
}

static void write_stages(struct trace *trace, int thread, const struct frame *frame, int64_t start_ns, int64_t end_ns)
{
	const struct frame_kind *kind = trace->track->kind;
	for (int stage = 0; stage < kind->stage_count; stage++) {
		int64_t stage_ns = MIN(kind->stage_ns(frame, stage), end_ns - start_ns);
		if (stage_ns <= 0)
			continue;
		begin_slice(trace, thread, kind->stage_names[stage], start_ns, start_ns + stage_ns);
		fputc('}', trace->out);
		start_ns += stage_ns;
	}
}

static void write_frame(const struct row_segment *segment, const struct frame *frame, void *context)
{
	struct trace *trace = context;
	const struct frame_kind *kind = segment->track->kind;
	int64_t start_ns = frame->cells[kind->start_cell];
	if (!is_real_duration(frame->duration_ns) || !is_plausible(start_ns))
		return;
	const char *window = segment->track->subject.window_name;
	if (trace->track != segment->track || trace->boot != segment->dump->boot)
		begin_lanes(trace, window && *window ? window : "frames");
	trace->track = segment->track;
	trace->boot = segment->dump->boot;

	struct frame_measures measures = frame_measures_of(kind, &segment->track->plan, frame);
	bool is_interval = source_infos[kind->source].has_present_intervals;
	start_ns -= is_interval ? frame->duration_ns : 0;
	int64_t end_ns = !is_interval && is_plausible(measures.end_ns) && measures.end_ns >= start_ns
				 ? measures.end_ns
				 : start_ns + frame->duration_ns;
	int thread = thread_for(trace, start_ns, end_ns);
	begin_slice(trace, thread,
		    is_interval                     ? "present interval"
		    : measures.lacks[LACKS_START]   ? "frame with expired prediction"
		    : measures.lacks[LACKS_END]     ? "dropped frame"
		    : frame->verdict == FRAME_JANKY ? "janky frame"
						    : "frame",
		    start_ns, end_ns);
	fprintf(trace->out, ",\"args\":{\"duration_ms\":%s",
		measures_lack_duration(&measures) ? "null" : phrase_decimal(ns_to_ms(frame->duration_ns), 3).text);
	if (is_known(measures.overrun_ns))
		fprintf(trace->out, ",\"overrun_ms\":%s", phrase_decimal(ns_to_ms(measures.overrun_ns), 3).text);
	fputs("}}", trace->out);
	write_stages(trace, thread, frame, start_ns, end_ns);
	trace->items++;
}

static void write_app(struct trace *trace, const struct app *app, const struct catalog *catalog)
{
	if (!app->rows.frames || app->rows.kind->start_cell == NO_CELL)
		return;
	g_autoptr(GPtrArray) parts = app_qualifiers(app);
	g_ptr_array_insert(parts, 0, g_strdup(app_title(app)));
	g_ptr_array_add(parts, g_strdup(source_name(app->key.source)));
	g_autofree char *name = join_texts(", ", parts);
	trace->process++;
	trace->track = NULL;
	write_name(trace, "process_name", 0, name);
	rows_each_frame(&app->rows, catalog, write_frame, trace);
}

/* A counter holds its value until the next, so each is set at the start of the interval that it describes. */
static void write_counter(struct trace *trace, const struct cpu_recording *recording, const char *name,
			  const float *series)
{
	json_auto_t *quoted_name = json_of_text(name);
	const struct recording_part *part = trace->part;
	for (guint i = part->first_interval; i < part->first_interval + part->interval_count; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		double value = series ? series[i] : interval->busy_pct;
		if (!is_known(interval->start_ns) || !isfinite(value))
			continue;
		begin_event(trace, 'C', 0);
		fputs("\"name\":", trace->out);
		json_dumpf(quoted_name, trace->out, JSON_ENCODE_ANY);
		write_time(trace, "ts", interval->start_ns);
		fprintf(trace->out, ",\"args\":{\"value\":%s}}", phrase_decimal(value, 1).text);
		trace->items++;
	}
}

static void write_part(struct trace *trace, const struct cpu_recording *recording, float *const *task_series)
{
	const char *path = recording->parts->len > 1 ? trace->part->capture->path : recording->name;
	g_autofree char *name = g_strdup_printf("CPU, %s, run %s%s", path, recording->labels.values[LABEL_RUN],
						boot_suffix(trace->part->boot).text);
	trace->process++;
	write_name(trace, "process_name", 0, name);
	write_counter(trace, recording, "machine, % busy", NULL);
	FOR_EACH(const struct cpu_core, core, recording->cores)
		write_counter(trace, recording, phrase_printf("core %d, %% busy", core->core).text, core->busy_series);
	FOR_EACH(const struct cpu_cluster, cluster, recording->clusters)
		write_counter(trace, recording, phrase_printf("%s, kHz", cluster_phrase(cluster).text).text,
			      cluster->khz_series);
	for (guint i = 0; i < MIN(recording->busiest_tasks->len, TRACED_TASKS); i++) {
		const struct cpu_task_result *task = recording->busiest_tasks->pdata[i];
		g_autofree char *title = g_strdup_printf("%s %" PRId64 ", %% of a core", task->task.name ?: "task",
							 known_or(task->task.tid, task->task.pid));
		write_counter(trace, recording, title, task_series[i]);
	}
}

/* Each part of the recording is a process of its own, so that no counter joins two boots or runs across a pause. */
static void write_recording(struct trace *trace, const struct cpu_recording *recording)
{
	if (recording->alignment == ALIGNMENT_IMPOSSIBLE) {
		g_message("left out the CPU recording %s: %s", recording->name, recording->alignment_reason);
		return;
	}
	g_autoptr(GPtrArray) task_series = g_ptr_array_new_with_free_func(g_free);
	for (guint i = 0; i < MIN(recording->busiest_tasks->len, TRACED_TASKS); i++)
		g_ptr_array_add(task_series, task_core_pct_series(recording, recording->busiest_tasks->pdata[i]));
	for (guint i = 0; i < recording->parts->len; i++) {
		trace->part = &g_array_index(recording->parts, struct recording_part, i);
		write_part(trace, recording, (void *)task_series->pdata);
	}
}

struct traced_events {
	struct trace *trace;
	char *title; /* of the process whose events are being written */
	int64_t unplaced;
};

static void write_event(const struct capture *capture, const struct counted_event *counted, void *context)
{
	struct traced_events *traced = context;
	struct trace *trace = traced->trace;
	const struct event *event = &counted->event;
	if (event_kinds[event->kind].role == EVENT_ROLE_CONTEXT)
		return;
	if (!is_known(counted->start_ns)) {
		traced->unplaced++;
		return;
	}
	const char *device = capture->labels.values[LABEL_DEVICE];
	g_autofree char *title = g_strdup_printf("events of %s, %s%srun %s", event->process ?: "other processes",
						 device ?: "", device ? ", " : "", capture->labels.values[LABEL_RUN]);
	if (g_strcmp0(title, traced->title) != 0) {
		trace->process++;
		write_name(trace, "process_name", 0, title);
		begin_lanes(trace, "events");
		g_free(traced->title);
		traced->title = g_steal_pointer(&title);
	}
	int64_t end_ns = counted->start_ns + known_or(event->duration_ns, 0);
	begin_slice(trace, thread_for(trace, counted->start_ns, end_ns), event_kinds[event->kind].title,
		    counted->start_ns, end_ns);
	json_auto_t *arguments = details_parse(event->details);
	json_object_update_new(arguments, json_pack("{sosososososb}", "name", json_of_text(event->name), "value",
						    json_of_real(event->value), "unit",
						    json_of_text(event_kinds[event->kind].unit), "pid",
						    json_of_integer(event->pid), "tid", json_of_integer(event->tid),
						    "start_is_approximate", counted->is_start_approximate));
	fputs(",\"args\":", trace->out);
	json_write_compact(trace->out, arguments);
	fputc('}', trace->out);
	trace->items++;
}

static void write_events(struct trace *trace, const struct catalog *catalog)
{
	struct traced_events traced = { trace };
	trace->boot = 0;
	catalog_each_event(catalog, write_event, &traced);
	g_free(traced.title);
	if (traced.unplaced)
		g_message("left out %s that cannot be put on the frames' clock; --events FILE has them all",
			  phrase_plural(traced.unplaced, "event").text);
}

int64_t write_trace_events(FILE *out, const struct report *report)
{
	struct trace trace = { .out = out, .thread = THREADS_BASE };
	fputs("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n", out);
	for (guint i = 0; i < report->apps->len; i++)
		write_app(&trace, report->apps->pdata[i], report->catalog);
	for (guint i = 0; i < report->cpu->recordings->len; i++)
		write_recording(&trace, report->cpu->recordings->pdata[i]);
	write_events(&trace, report->catalog);
	fputs("\n]}\n", out);
	return trace.items;
}
