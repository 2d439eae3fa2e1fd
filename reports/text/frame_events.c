#include "reports/text/frame_events.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/series/session_events.h"
#include "reports/page/table.h"

enum {
	SHOWN_EVENTS = 3
};

struct overlap {
	const struct session *session;
	struct session_event placed;
};

static int by_length(const void *first, const void *second)
{
	const struct frame_event *a = &((const struct overlap *)first)->placed.event;
	const struct frame_event *b = &((const struct overlap *)second)->placed.event;
	/* Skipped frames only repeat that the frames were late, where a wait says why. */
	return compare_i64(a->kind == EVENT_SKIPPED_FRAMES, b->kind == EVENT_SKIPPED_FRAMES)
		       ?: frame_event_compare(a, b);
}

static void add_row(struct table *table, const struct overlap *overlap)
{
	const struct frame_event *event = &overlap->placed.event;
	const char *iteration = overlap->session->capture->labels.values[LABEL_ITERATION];
	g_autofree char *of_iteration = iteration ? g_strdup_printf("iteration %s", iteration) : NULL;
	table_cell(table, table_row_count(table) ? NULL : "Logged then");
	table_cell(table, event_kinds[event->kind].title);
	table_cell(table, event->duration_ns ? phrase_duration(event->duration_ns).text : NULL);
	table_cell(table, of_iteration);
	table_cell(table, phrase_printf("at %.2f s", overlap->session->skipped_s + overlap->placed.from).text);
	table_cell(table,
		   phrase_printf("during %s", phrase_plural(overlap->placed.janky_frames, "janky frame").text).text);
	table_cell(table, event->name);
}

void write_frame_events_text(const struct page *page, const struct report *report, const struct app *app)
{
	g_autoptr(GArray) events = entry_events(report, app);
	if (!events->len)
		return;
	g_autoptr(GArray) sessions = sessions_of(app, report);
	g_autoptr(GArray) overlaps = g_array_new(false, false, sizeof(struct overlap));
	FOR_EACH(const struct session, session, sessions) {
		g_autoptr(GArray) placed = session_events_of(session, events);
		FOR_EACH(const struct session_event, event, placed)
			if (event->janky_frames)
				g_array_append_vals(overlaps, &(struct overlap){ session, *event }, 1);
	}
	g_array_sort(overlaps, by_length);
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "", "", "", "", "", "", "", NULL);
	for (guint i = 0; i < overlaps->len && (i < SHOWN_EVENTS || report->request.has_detail); i++)
		add_row(table, &g_array_index(overlaps, struct overlap, i));
	table_write(table, page, PAGE_INDENT);
}
