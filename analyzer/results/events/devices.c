#include "analyzer/results/events/devices.h"

#include "analyzer/base/names.h"
#include "analyzer/results/events/selected.h"
#include "analyzer/results/events/state.h"
#include "analyzer/rules/events/details.h"
#include "analyzer/store/events.h"

enum {
	CACHED_OOM_SCORE = 900, /* from here up a process only waits to be used again, and killing it is routine */
	MAX_VR_PROCESSES = 100,
};

struct collector {
	const struct catalog *catalog;
	struct device_events *device;
	struct stall_finder *finder;
};

static void device_events_free(void *pointer)
{
	struct device_events *device = pointer;
	for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
		g_free(device->kinds[kind].process);
		g_free(device->kinds[kind].name);
	}
	g_array_unref(device->logs);
	g_array_unref(device->vr);
	stall_list_clear(&device->stalls);
	g_free(device);
}

static const char *kept_name(const struct collector *collector, const char *name)
{
	return name ? g_string_chunk_insert_const(collector->catalog->strings, name) : NULL;
}

static void add_log_end(struct collector *collector, const struct counted_event *end)
{
	GArray *logs = collector->device->logs;
	const char *name = kept_name(collector, end->event.name);
	struct log_time time = { end->moment, end->has_year };
	guint i = 0;
	while (i < logs->len && g_array_index(logs, struct log_coverage, i).name != name)
		i++;
	if (i == logs->len)
		g_array_append_vals(
			logs,
			&(struct log_coverage){ name, time, time, end->event.is_of_earlier_boot, end->capture_id }, 1);
	struct log_coverage *log = &g_array_index(logs, struct log_coverage, i);
	if (log->capture_id != end->capture_id)
		log->capture_id = UNKNOWN;
	if (time.local_ms < log->first.local_ms)
		log->first = time;
	if (time.local_ms > log->last.local_ms)
		log->last = time;
}

static void add_vr_second(struct collector *collector, const struct event *event)
{
	GArray *all = collector->device->vr;
	guint i = 0;
	while (i < all->len && g_array_index(all, struct vr_summary, i).pid != event->pid)
		i++;
	if (i == MAX_VR_PROCESSES)
		return;
	if (i == all->len)
		g_array_append_vals(all, &(struct vr_summary){ kept_name(collector, event->package), event->pid }, 1);
	struct vr_summary *vr = &g_array_index(all, struct vr_summary, i);
	if (event->value <= 0) {
		vr->loading_seconds++;
		return;
	}
	json_auto_t *details = details_parse(event->details);
	if (!vr->seconds++ || event->value < vr->lowest_fps) {
		vr->lowest_fps = event->value;
		vr->refresh_hz = details_integer(details, DETAIL_REFRESH_HZ);
	}
	vr->fps_sum += event->value;
	vr->stale_frames = saturating_add(vr->stale_frames, MAX(details_integer(details, DETAIL_STALE_FRAMES), 0));
}

static void add_to_summary(struct kind_summary *summary, const struct event *event)
{
	if (summary->count++ && !(event->value > summary->highest))
		return;
	g_free(summary->process);
	g_free(summary->name);
	*summary = (struct kind_summary){ summary->count, event->value, g_strdup(event->process ?: event->package),
					  event->pid, g_strdup(event->name) };
}

static void add_event(G_GNUC_UNUSED const struct capture *capture, const struct counted_event *counted, void *context)
{
	struct collector *collector = context;
	struct device_events *device = collector->device;
	const struct event *event = &counted->event;
	enum event_role role = event_kinds[event->kind].role;
	if (event->kind == EVENT_LOG_SPAN && counted->axis == AXIS_LOCAL)
		add_log_end(collector, counted);
	if (role == EVENT_ROLE_CONTEXT)
		return;
	device->event_count++;
	stall_finder_add(collector->finder, counted);
	if (event->kind == EVENT_VR_FRAMES)
		add_vr_second(collector, event);
	else if (role == EVENT_ROLE_OTHER || event_is_main_thread_wait(event))
		add_to_summary(&device->kinds[event->kind], event);
	if (event->kind == EVENT_LOW_MEMORY_KILL) {
		json_auto_t *details = details_parse(event->details);
		device->visible_kills +=
			known_or(details_integer(details, DETAIL_OOM_SCORE), CACHED_OOM_SCORE) < CACHED_OOM_SCORE;
	}
}

static void add_stall(const struct stall *stall, void *list)
{
	stall_list_add(list, stall);
}

static int by_length(const void *first, const void *second)
{
	const struct log_coverage *a = first;
	const struct log_coverage *b = second;
	return compare_i64(a->is_of_earlier_boot, b->is_of_earlier_boot) ?: compare_i64(b->last.local_ms - b->first.local_ms, a->last.local_ms - a->first.local_ms)
		       ?: strcmp(a->name, b->name);
}

static void add_events(const struct catalog *catalog, struct device_events *device)
{
	struct run_device place = { device->run->id, device->device };
	int64_t latest_ms =
		device->bugreport ? device->report_time.local_ms : store_latest_local_ms(catalog->store, place);
	device->stalls = stall_list_new(known_or(latest_ms, 0) - RECENT_DAYS * MS_PER_DAY);
	device->logs = g_array_new(false, false, sizeof(struct log_coverage));
	device->vr = g_array_new(false, false, sizeof(struct vr_summary));
	struct collector collector = { catalog, device, stall_finder_new(add_stall, &device->stalls) };
	catalog_each_event_of(catalog, place.run_id, place.device, add_event, &collector);
	stall_finder_finish(collector.finder);
	stall_list_finish(&device->stalls);
	g_array_sort(device->logs, by_length);
}

static GPtrArray *facts_for(GHashTable *facts_by_device, const char *device)
{
	GPtrArray *facts = g_hash_table_lookup(facts_by_device, device);
	if (!facts)
		g_hash_table_insert(facts_by_device, (void *)device, facts = g_ptr_array_new());
	return facts;
}

static int by_name(const void *a, const void *b)
{
	return name_compare(a, b);
}

/* `*next_fact` is the index of the run's first fact, and is moved past its last. */
static void add_run(const struct catalog *catalog, const struct run *run, guint *next_fact,
		    GHashTable *captures_by_file, GPtrArray *devices)
{
	g_autoptr(GHashTable) facts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
	for (; *next_fact < catalog->facts->len; ++*next_fact) {
		struct fact *fact = &g_array_index(catalog->facts, struct fact, *next_fact);
		if (fact->run_id != run->id)
			break;
		g_ptr_array_add(facts_for(facts, fact->device), fact);
	}
	g_autoptr(GArray) with_events = store_devices_with_counted_events(catalog->store, run->id, catalog->strings);
	for (guint i = 0; i < with_events->len; i++)
		facts_for(facts, g_array_index(with_events, struct run_device, i).device);

	g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(facts), by_name);
	for (const GList *name = names; name; name = name->next) {
		if (!patterns_allow(catalog->selection->patterns[LABEL_DEVICE], name->data))
			continue;
		struct device_events *device = g_memdup2(&(struct device_events){ run, name->data }, sizeof *device);
		describe_device(device, facts_for(facts, name->data), captures_by_file);
		add_events(catalog, device);
		if (device->event_count || device->logs->len || device->bugreport || device->has_state)
			g_ptr_array_add(devices, device);
		else
			device_events_free(device);
	}
}

GPtrArray *device_events_of(const struct catalog *catalog)
{
	GPtrArray *devices = g_ptr_array_new_with_free_func(device_events_free);
	g_autoptr(GHashTable) captures_by_file = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (guint i = 0; catalog->facts->len && i < catalog->captures->len; i++) {
		struct capture *capture = &g_array_index(catalog->captures, struct capture, i);
		if (selection_allows_place(catalog->selection, &capture->labels))
			g_hash_table_insert(captures_by_file, &capture->file_id, capture);
	}
	guint next_fact = 0;
	for (guint i = 0; i < catalog->runs->len; i++)
		add_run(catalog, &g_array_index(catalog->runs, struct run, i), &next_fact, captures_by_file, devices);
	return devices;
}

bool devices_have_events(const GPtrArray *devices)
{
	FOR_EACH_POINTER(const struct device_events, device, devices)
		if (device->event_count)
			return true;
	return false;
}
