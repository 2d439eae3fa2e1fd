#include "analyzer/results/events/beside_frames.h"

#include "analyzer/results/events/selected.h"
#include "analyzer/rules/events/stalls.h"

struct search {
	const struct catalog *catalog;
	const struct app *app;
	GHashTable *pids;
	GArray *found;
};

int frame_event_compare(const void *first, const void *second)
{
	const struct frame_event *a = first;
	const struct frame_event *b = second;
	return compare_i64(b->kind == EVENT_ANR, a->kind == EVENT_ANR) ?: compare_i64(b->duration_ns, a->duration_ns) ?: compare_i64(a->start_ns, b->start_ns);
}

static void keep_longest(GArray *found)
{
	g_array_sort(found, frame_event_compare);
	g_array_set_size(found, MIN(found->len, MAX_EVENTS_BESIDE_FRAMES));
}

/* The pid stands for the boot too: every boot counts from zero, but two seldom give an app the same pid. */
static void add_if_beside(G_GNUC_UNUSED const struct capture *capture, const struct counted_event *counted,
			  void *context)
{
	struct search *search = context;
	const struct event *event = &counted->event;
	if (!is_known(counted->start_ns) || counted->is_start_approximate ||
	    !g_hash_table_contains(search->pids, &event->pid) ||
	    g_strcmp0(event->package, search->app->key.labels.values[LABEL_PACKAGE]) != 0)
		return;
	if (event->kind != EVENT_ANR && event->kind != EVENT_SKIPPED_FRAMES && !event_is_main_thread_wait(event))
		return;
	struct frame_event found = { event->kind,
				     event->name ? g_string_chunk_insert_const(search->catalog->strings, event->name)
						 : NULL,
				     event->pid, counted->start_ns, known_or(event->duration_ns, 0) };
	g_array_append_val(search->found, found);
	if (search->found->len == 2 * MAX_EVENTS_BESIDE_FRAMES)
		keep_longest(search->found);
}

GArray *events_beside_frames(const struct catalog *catalog, const struct app *app)
{
	g_autoptr(GHashTable) pids = g_hash_table_new(g_int64_hash, g_int64_equal);
	struct search search = { catalog, app, pids, g_array_new(false, false, sizeof(struct frame_event)) };
	for (guint i = 0; i < app->rows.segments->len; i++) {
		const int64_t *pid = &g_array_index(app->rows.segments, struct row_segment, i).track->subject.pid;
		if (is_known(*pid))
			g_hash_table_add(pids, (void *)pid);
	}
	if (g_hash_table_size(pids))
		catalog_each_event_of(catalog, app->capture->run_id, app->capture->labels.values[LABEL_DEVICE],
				      add_if_beside, &search);
	keep_longest(search.found);
	return search.found;
}
