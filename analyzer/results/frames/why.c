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

static void traced_process_clear(void *process)
{
	g_array_unref(((struct traced_process *)process)->activity_numbers);
}

/* A process belongs to the entry that has its rows, whatever name either of them was given. */
static GArray *find_processes(const struct app *app, const struct catalog *catalog, bool is_filtered)
{
	GArray *found = array_new_with_clear(sizeof(struct traced_process), traced_process_clear);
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

static int by_process(const struct traced_process *a, const struct traced_process *b)
{
	return compare_i64(a->capture->run_id, b->capture->run_id) ?:
	       g_strcmp0(a->capture->labels.values[LABEL_DEVICE], b->capture->labels.values[LABEL_DEVICE]) ?:
	       compare_i64(a->record.pid, b->record.pid);
}

static int by_process_and_start(const void *a_pointer, const void *b_pointer)
{
	const struct traced_process *a = *(struct traced_process *const *)a_pointer;
	const struct traced_process *b = *(struct traced_process *const *)b_pointer;
	return by_process(a, b) ?: compare_i64(a->record.trace_start_ns, b->record.trace_start_ns);
}

static void mark_overlaps(GArray *processes)
{
	g_autoptr(GPtrArray) sorted = g_ptr_array_new();
	FOR_EACH(struct traced_process, process, processes)
		g_ptr_array_add(sorted, process);
	g_ptr_array_sort(sorted, by_process_and_start);
	guint overlaps = 0;
	struct traced_process *latest = NULL; /* the one that ends last, of those that the next may overlap */
	FOR_EACH_POINTER(struct traced_process, process, sorted) {
		if (latest && by_process(latest, process) == 0 &&
		    process->record.trace_start_ns <= latest->record.trace_end_ns)
			process->overlap = latest->overlap = latest->overlap ?: ++overlaps;
		if (!latest || !process->overlap || process->record.trace_end_ns > latest->record.trace_end_ns)
			latest = process;
	}
}

/* Path times that overlapping traces may each hold. */
struct times_identity {
	int64_t start_ns;
	int64_t duration_ns;
	guint overlap;
	guint first_process; /* the index of the one that held them first; no part of the identity */
};

static guint identity_hash(const void *identity)
{
	return g_int64_hash(&((const struct times_identity *)identity)->start_ns);
}

static gboolean identity_equal(const void *a_pointer, const void *b_pointer)
{
	const struct times_identity *a = a_pointer;
	const struct times_identity *b = b_pointer;
	return a->start_ns == b->start_ns && a->duration_ns == b->duration_ns && a->overlap == b->overlap;
}

struct pooling {
	const struct why *why;
	struct cause_ranking *ranking;
	struct why *totals; /* whose counts and self times are added to; or NULL */
	guint process_index;
	GHashTable *seen; /* of struct times_identity */
};

/* Within one trace, the frames of two layers can have the same times without being repeats. */
static bool is_repeated(const struct pooling *pooling, const struct traced_process *process,
			const struct path_times *times)
{
	if (!process->overlap)
		return false;
	struct times_identity identity = { times->start_ns, times->duration_ns, process->overlap,
					   pooling->process_index };
	const struct times_identity *seen = g_hash_table_lookup(pooling->seen, &identity);
	if (!seen)
		g_hash_table_add(pooling->seen, g_memdup2(&identity, sizeof identity));
	return seen && seen->first_process != pooling->process_index;
}

static void pool_times(const struct path_times *times, void *context)
{
	struct pooling *pooling = context;
	const struct why *why = pooling->why;
	const struct traced_process *process =
		&g_array_index(why->processes, struct traced_process, pooling->process_index);
	bool is_in_range = times->start_ns >= process->first_ns && times->start_ns <= process->last_ns;
	if ((!is_in_range && times->pace != PACE_SMOOTH) || is_repeated(pooling, process, times))
		return;
	if (pooling->totals) {
		pooling->totals->frames[times->pace] += times->frame_count;
		self_time_sums_add(&pooling->totals->self_times, times);
	}
	/* A process that drew nothing says nothing of what is usual in the frames of one that did. */
	if (times->pace == PACE_SMOOTH && frame_rule_infos[process->record.rule].is_drawn == why->is_drawn)
		cause_ranking_add_smooth(pooling->ranking, times);
	if (times->pace == PACE_SLOW)
		cause_ranking_add_slow(pooling->ranking, times, pooling->process_index);
}

static void pool_processes(struct pooling pooling, struct store *store)
{
	g_autoptr(GHashTable) seen = g_hash_table_new_full(identity_hash, identity_equal, g_free, NULL);
	pooling.seen = seen;
	const GArray *processes = pooling.why->processes;
	for (int are_slow = false; are_slow <= true; are_slow++) {
		for (guint i = 0; i < processes->len; i++) {
			const struct traced_process *process = &g_array_index(processes, struct traced_process, i);
			pooling.process_index = i;
			store_each_path_times(store, process->id, process->activity_numbers, are_slow, pool_times,
					      &pooling);
		}
	}
}

static void rank_causes(struct why *why, struct store *store)
{
	AUTO_FREE(cause_ranking) ranking = cause_ranking_new(why->activities);
	pool_processes((struct pooling){ why, ranking, .totals = why }, store);
	why->causes = cause_ranking_list(ranking);
	FOR_EACH(struct ranked_cause, cause, why->causes)
		cause->lacks_markers = why_worst_process(why, cause)->record.blind_spots & BLIND_NO_SLICES;
}

GArray *why_shares(const struct why *why, const struct catalog *catalog)
{
	GArray *shares = g_array_new(false, false, sizeof(struct cause_share));
	AUTO_FREE(cause_ranking) ranking = cause_ranking_new(why->activities);
	cause_ranking_keep_shares(ranking, shares);
	pool_processes((struct pooling){ why, ranking }, catalog->store);
	return shares;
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
	mark_overlaps(processes);
	FOR_EACH(struct traced_process, process, processes) {
		process->activity_numbers = store_number_activities(catalog->store, process->id, why->activities);
		why->rules |= 1U << process->record.rule;
		why->blind_spots |= process->record.blind_spots;
		why->is_drawn |= frame_rule_infos[process->record.rule].is_drawn;
		why->frames[PACE_DOUBTFUL] += store_count_unexplained_frames(catalog->store, process->id);
		if (process->record.blind_spots & BLIND_NO_DEADLINES)
			why->late_starts += store_count_late_starts(catalog->store, process->id, process->first_ns,
								    process->last_ns);
	}
	rank_causes(why, catalog->store);
	why->late_starts = MIN(why->late_starts, why->frames[PACE_SLOW]);
	return why;
}

void why_free(struct why *why)
{
	g_array_unref(why->processes);
	g_array_unref(why->causes);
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
