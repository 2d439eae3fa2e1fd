#include "analyzer/results/events/selected.h"

#include "analyzer/store/events.h"

struct event_filter {
	const struct catalog *catalog;
	selected_event_visitor *visit;
	void *context;
};

static void visit_if_selected(const struct counted_event *event, void *context)
{
	const struct event_filter *filter = context;
	const struct capture *capture = catalog_capture(filter->catalog, event->capture_id);
	if (event->event.kind == EVENT_LOG_SPAN ? selection_allows_place(filter->catalog->selection, &capture->labels)
						: catalog_selects(filter->catalog, capture, event->event.package, NULL))
		filter->visit(capture, event, filter->context);
}

void catalog_each_event_of(const struct catalog *catalog, int64_t run_id, const char *device,
			   selected_event_visitor *visit, void *context)
{
	store_each_counted_event(catalog->store, (struct run_device){ run_id, device }, visit_if_selected,
				 &(struct event_filter){ catalog, visit, context });
}

void catalog_each_event(const struct catalog *catalog, selected_event_visitor *visit, void *context)
{
	for (guint run = 0; run < catalog->runs->len; run++) {
		g_autoptr(GArray) devices = store_devices_with_counted_events(
			catalog->store, g_array_index(catalog->runs, struct run, run).id, catalog->strings);
		FOR_EACH(const struct run_device, device, devices)
			if (patterns_allow(catalog->selection->patterns[LABEL_DEVICE], device->device))
				catalog_each_event_of(catalog, device->run_id, device->device, visit, context);
	}
}
