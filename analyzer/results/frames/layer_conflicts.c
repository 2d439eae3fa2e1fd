#include "analyzer/results/frames/layer_conflicts.h"

#include "analyzer/model/kinds/sf_latency.h"
#include "analyzer/results/frames/rows.h"

enum {
	MAX_EXCUSED_OVERLAPS = 2 /* a paste that drops a row makes one */
};

/* From one present to the next, as its own poll printed them. */
struct interval {
	const struct capture *capture;
	int64_t start_ns;
	int64_t end_ns;
};

static void keep_interval(const struct row_segment *segment, const struct frame *frame, void *intervals)
{
	struct interval interval = { segment->capture, frame->cells[CELL_LATENCY_PREVIOUS_PRESENT],
				     frame->cells[CELL_LATENCY_PRESENT] };
	g_array_append_vals(intervals, &interval, 1);
}

static int compare_tests(const struct capture *a, const struct capture *b)
{
	return a == b ? 0 : labels_compare(&a->labels, &b->labels);
}

static int by_test_and_end(const void *a_interval, const void *b_interval)
{
	const struct interval *a = a_interval;
	const struct interval *b = b_interval;
	return compare_tests(a->capture, b->capture) ?: compare_i64(a->end_ns, b->end_ns);
}

/* The importer has told apart the layers within a file, so most entries need no row read. */
static bool may_hold_several_layers(const struct app *app)
{
	const struct row_segment *segments = (void *)app->rows.segments->data;
	g_autoptr(GHashTable) first_of_iteration = g_hash_table_new(NULL, NULL);
	for (guint i = 0; i < app->rows.segments->len; i++) {
		const char *iteration = segments[i].capture->labels.values[LABEL_ITERATION];
		const struct row_segment *first = g_hash_table_lookup(first_of_iteration, iteration);
		if (!first)
			g_hash_table_insert(first_of_iteration, (void *)iteration, (void *)&segments[i]);
		else if (first->capture != segments[i].capture || first->track != segments[i].track)
			return true;
	}
	return false;
}

bool find_layer_conflict(const struct app *app, const struct catalog *catalog, const struct capture *captures[2])
{
	if (app->rows.kind != &sf_latency_kind || !may_hold_several_layers(app))
		return false;
	g_autoptr(GArray) list = g_array_new(false, false, sizeof(struct interval));
	rows_each_frame(&app->rows, catalog, keep_interval, list);
	g_array_sort(list, by_test_and_end);
	const struct interval *intervals = (void *)list->data;
	for (guint i = 1, overlaps = 0; i < list->len; i++) {
		captures[0] = intervals[i - 1].capture;
		captures[1] = intervals[i].capture;
		overlaps +=
			intervals[i].start_ns < intervals[i - 1].end_ns && compare_tests(captures[0], captures[1]) == 0;
		if (overlaps > MAX_EXCUSED_OVERLAPS)
			return true;
	}
	return false;
}
