#include "reports/text/frame_events.h"

#include "analyzer/base/phrase.h"
#include "reports/page/table.h"
#include "reports/wording/frames.h"

enum {
	SHOWN_EVENTS = 3
};

static char *event_text(const struct frame_event *event)
{
	GString *text = g_string_new(event_kinds[event->kind].title);
	if (event->duration_ns)
		g_string_append_printf(text, " %s", phrase_duration(event->duration_ns).text);
	if (event->name)
		g_string_append_printf(text, " (%s)", event->name);
	return g_string_free(text, false);
}

static void add_row(struct table *table, const struct stretch_event *found)
{
	g_autofree char *iteration = found->iteration ? g_strdup_printf("iteration %s", found->iteration) : NULL;
	g_autofree char *event = event_text(&found->event);
	double from_s = ns_to_s(found->offset_ns);
	double to_s = from_s + ns_to_s(found->end_ns - found->start_ns);
	table_cell(table, table_row_count(table) ? NULL : "Logged in jank");
	table_cell(table, iteration);
	table_cell(table, phrase_printf("%.2f to %.2f s", from_s, to_s).text);
	table_cell(table, phrase_plural(found->janky_frames, "janky frame").text);
	table_cell(table, event);
}

void write_frame_events_text(const struct page *page, const struct report *report, const struct app *app)
{
	g_autoptr(GArray) events = stretch_events_of(report, app);
	guint shown = report->request.has_detail ? events->len : MIN(events->len, SHOWN_EVENTS);
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "", "", "", "", "", NULL);
	for (guint i = 0; i < shown; i++)
		add_row(table, &g_array_index(events, struct stretch_event, i));
	table_write(table, page, PAGE_INDENT);
	if (shown < events->len)
		page_paragraph(page, PAGE_INDENT, "And %s: --detail.",
			       phrase_plural(events->len - shown, "more event").text);
}

void write_events_of_stretch(const struct page *page, const struct jank_stretch *stretch, const GArray *events)
{
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	int64_t count = 0;
	FOR_EACH(const struct stretch_event, found, events)
		if (jank_stretch_holds(stretch, &found->event) && ++count <= SHOWN_EVENTS)
			g_ptr_array_add(parts, event_text(&found->event));
	if (count > SHOWN_EVENTS)
		g_ptr_array_add(parts, g_strdup_printf("and %s more", phrase_count(count - SHOWN_EVENTS).text));
	g_autofree char *list = join_texts(", ", parts);
	if (count)
		page_paragraph(page, 2 * PAGE_INDENT, "Logged then: %s.", list);
}
