#include "analyzer/results/frames/why.h"

#include "analyzer/base/names.h"
#include "analyzer/model/kinds/atrace.h"
#include "analyzer/model/kinds/perfetto.h"
#include "analyzer/results/frames/rows.h"
#include "analyzer/store/traces.h"

int64_t trace_time_ns(const struct frame_kind *kind, const struct frame *frame)
{
	return frame->cells[kind == &atrace_kind ? CELL_ATRACE_TRACE_TIME : CELL_TRACE_BOOT_TIME];
}

static void widen_range(const struct row_segment *segment, const struct frame *frame, void *context)
{
	GArray *processes = context;
	int64_t start_ns = trace_time_ns(segment->track->kind, frame);
	FOR_EACH(struct traced_process, process, processes) {
		if (process->capture != segment->capture || process->record.pid != segment->track->subject.pid)
			continue;
		process->first_ns = MIN(process->first_ns, start_ns - START_SLACK_NS);
		process->last_ns = MAX(process->last_ns, start_ns + START_SLACK_NS);
	}
}

static int by_place(const void *a_pointer, const void *b_pointer)
{
	const struct traced_process *a = a_pointer;
	const struct traced_process *b = b_pointer;
	return labels_compare(&a->capture->labels, &b->capture->labels) ?: name_compare(a->capture->path, b->capture->path) ?:
	       compare_i64(a->record.pid, b->record.pid) ?: compare_i64(a->id, b->id);
}

/* A process belongs to the entry that has its rows, whatever name either of them was given. */
static GArray *find_processes(const struct app *app, const struct catalog *catalog, bool is_filtered)
{
	GArray *found = g_array_new(false, false, sizeof(struct traced_process));
	g_autoptr(GHashTable) unclaimed = g_hash_table_new_full(NULL, NULL, NULL, array_release);
	FOR_EACH(const struct row_segment, segment, app->rows.segments) {
		GArray *stored = g_hash_table_lookup(unclaimed, segment->capture);
		if (!stored) {
			stored = store_load_trace_processes(catalog->store, segment->capture->id, catalog->strings);
			g_hash_table_insert(unclaimed, (void *)segment->capture, stored);
		}
		for (guint at = stored->len; at-- > 0;) {
			const struct stored_trace_process *candidate =
				&g_array_index(stored, struct stored_trace_process, at);
			struct traced_process process = { segment->capture, candidate->id, candidate->process,
							  is_filtered ? INT64_MAX : INT64_MIN,
							  is_filtered ? INT64_MIN : INT64_MAX };
			if (process.record.pid != segment->track->subject.pid)
				continue;
			g_array_append_val(found, process);
			g_array_remove_index_fast(stored, at);
		}
	}
	g_array_sort(found, by_place);
	if (is_filtered)
		rows_each_frame(&app->rows, catalog, widen_range, found);
	return found;
}

struct pooling {
	struct why *why;
	struct cause_ranking *ranking;
	guint process_index;
	GArray *numbers;  /* of the process's activities, among the pooled ones */
	GHashTable *seen; /* NULL for one process: the identities of the path times so far */
};

static void number_activity(const struct trace_activity *activity, void *context)
{
	struct pooling *pooling = context;
	int64_t number = activities_number(pooling->why->activities, activity);
	g_array_append_val(pooling->numbers, number);
}

/* Traces that overlap hold the same frames. */
static bool is_repeated(const struct pooling *pooling, const struct traced_process *process,
			const struct path_times *times)
{
	const char *const *labels = process->capture->labels.values;
	return pooling->seen &&
	       !g_hash_table_add(pooling->seen,
				 g_strdup_printf("%p %p %" PRId64 " %" PRId64 " %" PRId64, (void *)labels[LABEL_RUN],
						 (void *)labels[LABEL_DEVICE], process->record.pid, times->start_ns,
						 times->duration_ns));
}

static void pool_times(struct path_times *times, struct activity_time *each, void *context)
{
	struct pooling *pooling = context;
	struct why *why = pooling->why;
	const struct traced_process *process =
		&g_array_index(why->processes, struct traced_process, pooling->process_index);
	bool is_in_range = times->start_ns >= process->first_ns && times->start_ns <= process->last_ns;
	if ((!is_in_range && times->pace != PACE_SMOOTH) || is_repeated(pooling, process, times))
		return;
	size_t count = 0;
	for (size_t i = 0; i < times->time_count; i++)
		if (each[i].activity >= 0 && each[i].activity < pooling->numbers->len)
			each[count++] =
				(struct activity_time){ g_array_index(pooling->numbers, int64_t, each[i].activity),
							each[i].time_ns };
	times->time_count = count;
	why->frames[times->pace] += times->frame_count;
	self_time_sums_add(&why->self_times, times);
	const struct trace_process *record = &process->record;
	/* A process that drew nothing says nothing of what is usual in the frames of one that did. */
	if (times->pace == PACE_SMOOTH && frame_rule_infos[record->rule].is_drawn == why->is_drawn)
		cause_ranking_add_smooth(pooling->ranking, times);
	if (times->pace == PACE_SLOW)
		cause_ranking_add_slow(pooling->ranking, times, pooling->process_index);
}

static void pool_processes(struct why *why, struct store *store)
{
	AUTO_FREE(cause_ranking) ranking = cause_ranking_new(why->activities);
	g_autoptr(GHashTable) seen =
		why->processes->len > 1 ? g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) : NULL;
	g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(array_release);
	struct pooling pooling = { why, ranking, .seen = seen };
	for (int are_slow = false; are_slow <= true; are_slow++) {
		for (guint i = 0; i < why->processes->len; i++) {
			int64_t id = g_array_index(why->processes, struct traced_process, i).id;
			if (!are_slow)
				g_ptr_array_add(numbers, g_array_new(false, false, sizeof(int64_t)));
			pooling.process_index = i;
			pooling.numbers = numbers->pdata[i];
			if (!are_slow)
				store_each_trace_activity(store, id, number_activity, &pooling);
			store_each_path_times(store, id, are_slow, pool_times, &pooling);
		}
	}
	why->causes = cause_ranking_list(ranking);
	why->shares = cause_ranking_shares(ranking);
}

struct why *why_of(const struct app *app, const struct catalog *catalog, const struct row_filter *filter)
{
	if (app->rows.kind != &perfetto_kind && app->rows.kind != &atrace_kind)
		return NULL;
	g_autoptr(GArray) processes = find_processes(app, catalog, row_filter_has_range(filter));
	if (!processes->len)
		return NULL;
	struct why *why = g_new(struct why, 1);
	*why = (struct why){ g_array_ref(processes), .activities = activities_new() };
	FOR_EACH(const struct traced_process, process, processes) {
		why->rules |= 1U << process->record.rule;
		why->blind_spots |= process->record.blind_spots;
		why->is_drawn |= frame_rule_infos[process->record.rule].is_drawn;
		why->frames[PACE_DOUBTFUL] += store_count_unexplained_frames(catalog->store, process->id);
		if (process->record.blind_spots & BLIND_NO_DEADLINES)
			why->late_starts += store_count_late_starts(catalog->store, process->id, process->first_ns,
								    process->last_ns);
	}
	pool_processes(why, catalog->store);
	why->late_starts = MIN(why->late_starts, why->frames[PACE_SLOW]);
	return why;
}

void why_free(struct why *why)
{
	g_array_unref(why->processes);
	g_array_unref(why->causes);
	g_array_unref(why->shares);
	self_time_sums_clear(&why->self_times);
	activities_free(why->activities);
	g_free(why);
}

const struct ranked_cause *why_leading_cause(const struct why *why)
{
	for (guint i = 0; why && i < why->causes->len; i++)
		if (!why_cause(why, i)->is_consequence)
			return why_cause(why, i);
	return NULL;
}
