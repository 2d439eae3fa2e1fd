#include "analyzer/ingest/file_sink.h"

#include "analyzer/rules/cpu/place.h"
#include "analyzer/rules/reconcile/attribution.h"
#include "analyzer/store/cpu_snapshots.h"
#include "analyzer/store/events.h"
#include "analyzer/store/measurements.h"
#include "analyzer/store/summaries.h"

void file_sink_begin_capture(struct file_sink *file, const char *scenario, const char *iteration)
{
	file->capture_id = store_add_capture(file->store, file->file_id, scenario, iteration);
	file->joined_cpu_sources = 0;
}

static int64_t current_capture(struct file_sink *file)
{
	const struct labels *labels = &file->options->labels;
	if (!is_known(file->capture_id))
		file_sink_begin_capture(file, labels->values[LABEL_SCENARIO], labels->values[LABEL_ITERATION]);
	return file->capture_id;
}

static char *label_within(const char *given, const char *own)
{
	return given && own ? g_strconcat(given, "/", own, NULL) : g_strdup(given ?: own);
}

static void take_capture_labels(struct file_sink *file, const struct capture_labels *part)
{
	g_autofree char *full_scenario = label_within(file->options->labels.values[LABEL_SCENARIO], part->scenario);
	g_autofree char *full_iteration = label_within(file->options->labels.values[LABEL_ITERATION], part->iteration);
	file_sink_begin_capture(file, full_scenario, full_iteration);
}

static void take_measurement(struct file_sink *file, const struct measurement *read)
{
	struct measurement measurement = *read;
	measurement.package = read->package ?: file->options->labels.values[LABEL_PACKAGE];
	store_add_measurement(file->store, current_capture(file), &measurement);
	file->found.measurements++;
}

static void name_package(const struct file_sink *file, enum source source, struct subject *subject)
{
	if (process_name_is_placeholder(subject->process))
		subject->package = subject->process = NULL;
	const char *given = file->options->labels.values[LABEL_PACKAGE];
	if (!subject->package)
		subject->package = package_given_to(source, subject->window_name, given);
	else if (source == SOURCE_ATRACE && thread_name_is_end_of(subject->package, given))
		subject->package = subject->process = given;
}

static void warn_of_doubling(struct file_sink *file, int64_t line, const char *sign)
{
	if (!file->has_warned_of_doubling)
		sink_warn(
			&file->sink, line,
			"frames seem to be counted twice by this device (%s), which doubles its totals and understates "
			"jank; only figures from framestats rows count each frame once",
			sign);
	file->has_warned_of_doubling = true;
}

static bool may_count_twice(const struct summary *summary)
{
	return summary->source == SOURCE_GFXINFO &&
	       printed_profile_models(&summary->printed).oldest >= MODEL_ANDROID_12;
}

static void take_summary(struct file_sink *file, const struct summary *printed)
{
	struct summary summary = *printed;
	name_package(file, summary.source, &summary.subject);
	struct period_place place = period_place_of(&summary);
	int64_t process_summary_id = summary.has_process_summary ? file->process_summary.id : UNKNOWN;
	*(summary.subject.window_name ? &file->window_summary : &file->process_summary) = (struct recent_summary){
		.id = store_add_summary(file->store, current_capture(file), &summary, &place, process_summary_id),
		.period = place.period,
		.total_frames = summary.printed.profile.counters[COUNTER_TOTAL],
		.may_count_twice = may_count_twice(&summary),
	};
	file->found.summaries++;
	if (may_count_twice(&summary) && summary_looks_doubled(&summary.printed))
		warn_of_doubling(file, summary.line, "every bucket is even");
}

struct dump_source file_sink_dump_source(struct file_sink *file)
{
	return (struct dump_source){
		.run_id = file->run_id,
		.device = file->options->labels.values[LABEL_DEVICE],
		.has_overrides = !overrides_equal(&file->options->given, &NO_OVERRIDES),
		.info.capture_id = current_capture(file),
	};
}

static void take_frame_dump(struct file_sink *file, const struct frame_dump *printed)
{
	static const struct recent_summary none = { .id = UNKNOWN, .total_frames = UNKNOWN };
	struct frame_dump dump = *printed;
	name_package(file, dump.kind->source, &dump.subject);
	const struct recent_summary *window = dump.has_window_summary ? &file->window_summary : &none;
	const struct recent_summary *process = dump.has_process_summary ? &file->process_summary : &none;
	const struct recent_summary *counters = dump.has_window_summary ? window : process;
	struct dump_source source = file_sink_dump_source(file);
	source.info.period = counters->period;
	source.info.summary_id = window->id;
	source.info.process_summary_id = process->id;
	source.info.printed_frames = counters->total_frames;
	int64_t finished_rows = frame_writer_add(file->frames, &dump, &source);
	file->found.rows += (int64_t)dump.frame_count;
	if (window->may_count_twice && dump.frame_count < (size_t)dump.kind->ring_size &&
	    total_looks_doubled(window->total_frames, finished_rows))
		warn_of_doubling(file, dump.line, "its total is twice the rows");
}

static void take_cpu_snapshot(struct file_sink *file, const struct cpu_snapshot *snapshot)
{
	unsigned parts = cpu_snapshot_parts(snapshot);
	if (!(file->joined_cpu_sources & 1U << snapshot->source)) {
		AUTO_CLEAR(cpu_place) place = cpu_place_of(file->location, parts);
		store_join_recording(file->store, current_capture(file), snapshot->source, place.folder);
		file->joined_cpu_sources |= 1U << snapshot->source;
		file->is_in_cpu_tree = place.tree_length > 0;
	}
	store_add_snapshot(file->store, current_capture(file), snapshot);
	if (parts & (file->is_in_cpu_tree ? PART_STAT : PARTS_OF_A_SAMPLE))
		file->found.samples++;
	else
		file->side_snapshots++;
}

static void take_event(struct file_sink *file, const struct event *event)
{
	store_add_event(file->store, current_capture(file), event);
	file->found.events += event_kinds[event->kind].role != EVENT_ROLE_CONTEXT;
}

static void take_trace_process(struct file_sink *file, const struct trace_process *read)
{
	struct trace_process process = *read;
	struct subject subject = { read->package, read->process };
	name_package(file, SOURCE_ATRACE, &subject);
	process.package = subject.package;
	process.process = subject.process;
	file->trace = store_add_trace_process(file->store, current_capture(file), &process);
}

static void take_clock_anchor(struct file_sink *file, const struct clock_anchor *anchor)
{
	store_add_anchor(file->store, current_capture(file), anchor);
}

static void take_fact(struct file_sink *file, const struct file_fact *fact)
{
	store_add_fact(file->store, file->file_id, fact->key, fact->value);
	file->has_facts = true;
	if (strcmp(fact->key, FACT_ANDROID_SDK) != 0 || file->knows_android_sdk)
		return;
	file->knows_android_sdk = true;
	if (file->found.rows)
		frame_writer_replan_file(file->frames, file->file_id);
}

static void take_format(struct file_sink *file, const struct file_format *format)
{
	if (!file->found.format)
		file->found.format = format->name;
}

static void take_diagnostic(struct file_sink *file, const struct diagnostic *diagnostic)
{
	file->has_diagnostics = true;
	file->needs_rereading |= diagnostic->asks_for_rereading;
	store_add_diagnostic(file->store, file->file_id, diagnostic);
}

static void take(struct sink *sink, enum record_type type, const void *record)
{
	struct file_sink *file = file_sink_of(sink);
	switch (type) {
	case RECORD_FORMAT:
		take_format(file, record);
		break;
	case RECORD_CAPTURE_LABELS:
		take_capture_labels(file, record);
		break;
	case RECORD_FACT:
		take_fact(file, record);
		break;
	case RECORD_DIAGNOSTIC:
		take_diagnostic(file, record);
		break;
	case RECORD_CLOCK_ANCHOR:
		take_clock_anchor(file, record);
		break;
	case RECORD_MEASUREMENT:
		take_measurement(file, record);
		break;
	case RECORD_SUMMARY:
		take_summary(file, record);
		break;
	case RECORD_FRAME_DUMP:
		take_frame_dump(file, record);
		break;
	case RECORD_CPU_SNAPSHOT:
		take_cpu_snapshot(file, record);
		break;
	case RECORD_EVENT:
		take_event(file, record);
		break;
	case RECORD_TRACE_PROCESS:
		take_trace_process(file, record);
		break;
	case RECORD_TRACE_ACTIVITY:
		store_add_trace_activity(file->store, &file->trace, record);
		break;
	case RECORD_PATH_TIMES:
		store_add_path_times(file->store, &file->trace, record);
		break;
	case RECORD_TRACE_FRAME:
		store_add_trace_frame(file->store, &file->trace, record);
		break;
	case RECORD_TYPE_COUNT:
		g_assert_not_reached();
	}
}

void file_sink_begin(struct file_sink *file, struct store *store, struct frame_writer *frames, int64_t run_id,
		     int64_t file_id, const char *location, const struct file_options *options)
{
	*file = (struct file_sink){
		.sink.take = take,
		.store = store,
		.frames = frames,
		.run_id = run_id,
		.file_id = file_id,
		.location = location,
		.options = options,
		.capture_id = UNKNOWN,
	};
}
