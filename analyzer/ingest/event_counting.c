#include "analyzer/ingest/event_counting.h"

#include "analyzer/base/names.h"
#include "analyzer/rules/clock/anchors.h"
#include "analyzer/rules/events/alignment.h"
#include "analyzer/rules/events/counting.h"
#include "analyzer/rules/events/details.h"
#include "analyzer/rules/events/process_names.h"
#include "analyzer/rules/jank/inference.h"
#include "analyzer/store/cpu_reader.h"

struct recount {
	struct store *store;
	struct calendar *calendar;
	struct process_names *names;
	struct event_alignment *alignment;
	GArray *dumps; /* of struct anchor: those of one capture */
	int64_t dumps_capture_id;
	struct event_counter *counter;
};

static int by_labels_and_path(const void *first, const void *second)
{
	const struct event_capture *a = first;
	const struct event_capture *b = second;
	return name_compare(a->scenario, b->scenario) ?: name_compare(a->iteration, b->iteration) ?:
	       name_compare(a->location, b->location) ?: compare_i64(a->digest, b->digest);
}

/* Returns an array of struct event_file. */
static GArray *load_files(struct store *store, struct run_device device, GStringChunk *strings)
{
	g_autoptr(GArray) captures = store_load_event_captures(store, device, strings);
	g_array_sort(captures, by_labels_and_path);
	GArray *files = g_array_new(false, false, sizeof(struct event_file));
	for (guint i = 0; i < captures->len; i++) {
		const struct event_capture *capture = &g_array_index(captures, struct event_capture, i);
		struct stamp report = stamp_parse(span_of(capture->report_time ?: ""));
		double refresh_hz = g_ascii_strtod(capture->refresh_hz ?: "", NULL);
		struct event_file file = {
			.capture_id = capture->id,
			.rank = i,
			.report_ms = report.clock == STAMP_LOCAL ? report.time_ns / NS_PER_MS : UNKNOWN,
			.zone_name = capture->time_zone,
			.package = capture->package,
			.given_interval_ns = capture->interval_ns,
			.interval_ns = refresh_hz >= 1 ? (int64_t)((double)NS_PER_S / refresh_hz) : UNKNOWN,
		};
		g_array_append_val(files, file);
	}
	return files;
}

static void survey_stamp(int64_t capture_id, const struct event *record, void *calendar)
{
	calendar_survey(calendar, capture_id, record);
}

static void add_dump(G_GNUC_UNUSED int64_t capture_id, const struct clock_anchor *dump, void *dumps)
{
	struct anchor anchor = { { [MONOTONIC_CLOCK] = dump->uptime_ms * NS_PER_MS,
				   [BOOT_CLOCK] = dump->realtime_ms * NS_PER_MS,
				   [WALL_CLOCK] = UNKNOWN } };
	g_array_append_val(dumps, anchor);
}

static const GArray *dumps_of(struct recount *recount, int64_t capture_id)
{
	if (capture_id != recount->dumps_capture_id) {
		store_each_anchor(recount->store, (struct id_range){ capture_id, 1 }, add_dump,
				  g_array_set_size(recount->dumps, 0));
		SORT_BY(recount->dumps, struct anchor, time_ns[BOOT_CLOCK]);
		recount->dumps_capture_id = capture_id;
	}
	return recount->dumps;
}

static void survey_record(int64_t capture_id, const struct event *record, void *context)
{
	struct recount *recount = context;
	struct counted_event placed = calendar_place(recount->calendar, capture_id, record);
	const char *given_package = calendar_file(recount->calendar, capture_id)->package;
	process_names_survey(recount->names, &placed);
	if (record->kind == EVENT_LONG_FRAME)
		event_alignment_add_frame(recount->alignment, &placed);
	else if (record->kind == EVENT_CLOCK_READING)
		event_alignment_add_reading(recount->alignment, &placed, dumps_of(recount, capture_id));
	/* --package cannot name all the processes of a whole log, but it can that of `logcat --pid`. */
	else if (record->kind == EVENT_LOG_SPAN && is_known(record->pid) && given_package)
		process_names_add_undated(recount->names, capture_id, record->pid, given_package);
}

static void survey_process(int64_t capture_id, int64_t pid, const char *process, void *names)
{
	process_names_add_undated(names, capture_id, pid, process);
}

static void order_keys_of(int64_t capture_id, const struct event *record, int64_t *keys, void *context)
{
	const struct calendar *calendar = ((struct recount *)context)->calendar;
	struct counted_event placed = calendar_place(calendar, capture_id, record);
	event_order_keys(&placed, calendar_file(calendar, capture_id)->rank, keys);
}

static void count_record(int64_t capture_id, const struct event *record, void *context)
{
	struct recount *recount = context;
	struct counted_event placed = calendar_place(recount->calendar, capture_id, record);
	event_counter_add(recount->counter, &placed);
}

/* The log gives only a count of frames. Sets the duration from it, and returns details naming the interval used. */
static char *time_skipped_frames(const struct recount *recount, struct counted_event *skipped)
{
	const struct event_file *file = calendar_file(recount->calendar, skipped->capture_id);
	int64_t known_ns =
		known_or(file->given_interval_ns,
			 known_or(event_alignment_interval_ns(recount->alignment, skipped), file->interval_ns));
	int64_t interval_ns = known_or(known_ns, ASSUMED_INTERVAL_NS);
	skipped->event.duration_ns = (int64_t)skipped->event.value * interval_ns;
	json_auto_t *details = json_pack("{sIsb}", DETAIL_INTERVAL, (json_int_t)interval_ns, DETAIL_IS_INTERVAL_ASSUMED,
					 !is_known(known_ns));
	return details_print(details);
}

static void keep_event(struct counted_event *counted, void *context)
{
	struct recount *recount = context;
	struct event *event = &counted->event;
	if (event_kinds[event->kind].role == EVENT_ROLE_CONTEXT && event->kind != EVENT_LOG_SPAN)
		return;
	if (!event->process && is_known(event->pid))
		event->process = process_names_find(recount->names, counted);
	g_autofree char *package = event->package ? NULL : package_of_process(event->process);
	g_autofree char *details = event->kind == EVENT_SKIPPED_FRAMES ? time_skipped_frames(recount, counted) : NULL;
	event->package = event->package ?: package;
	event->details = details ?: event->details;
	event_alignment_apply(recount->alignment, counted);
	store_add_counted_event(recount->store, counted);
}

static void survey_files(struct store *store, const GArray *files, event_record_visitor *visit, void *context)
{
	FOR_EACH(const struct event_file, file, files)
		store_each_event_record(store, file->capture_id, visit, context);
}

static void count_device(struct store *store, struct run_device device)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
	g_autoptr(GArray) files = load_files(store, device, strings);
	AUTO_FREE(calendar) calendar = calendar_new(files);
	survey_files(store, files, survey_stamp, calendar);
	calendar_settle(calendar);

	AUTO_FREE(process_names) names = process_names_new();
	AUTO_FREE(event_alignment) alignment = event_alignment_new();
	g_autoptr(GArray) dumps = g_array_new(false, false, sizeof(struct anchor));
	struct recount recount = { store, calendar, names, alignment, dumps, UNKNOWN };
	survey_files(store, files, survey_record, &recount);
	store_each_summarised_process(store, device, survey_process, names);
	process_names_settle(names);
	event_alignment_settle(alignment);

	store_delete_counted_events(store, device);
	recount.counter = event_counter_new(keep_event, &recount);
	store_each_event_record_in_order(store, device, (struct event_order){ EVENT_ORDER_KEYS, order_keys_of },
					 count_record, &recount);
	event_counter_finish(recount.counter);
}

void count_events_of(struct store *store, const GArray *devices)
{
	FOR_EACH(const struct run_device, device, devices)
		count_device(store, *device);
}

void count_events_since(struct store *store, int64_t first_file_id)
{
	g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
	g_autoptr(GArray) devices = store_devices_with_events(store, first_file_id, strings);
	count_events_of(store, devices);
}
