#include "analyzer/rules/reconcile/gains.h"

#include "analyzer/base/names.h"

#include <stdlib.h>

/* A reset stamps a process and its windows within microseconds; at start-up the first window comes later. */
#define STARTUP_LAG_MIN_NS NS_PER_MS
#define STARTUP_LAG_MAX_NS (10 * NS_PER_S)

static int compare_label(const struct summary_head *a, const struct summary_head *b, enum label label)
{
	const char *a_value = a->capture->labels.values[label];
	const char *b_value = b->capture->labels.values[label];
	return a_value == b_value ? 0 : name_compare(a_value, b_value);
}

/* A sort key shared by all dumps of a period. It mostly follows the store's order, which makes fetching cheap. */
static int64_t period_start_ns(const struct summary_head *head)
{
	return head->source == SOURCE_GFXINFO ? head->stats_since_ns : UNKNOWN;
}

static int by_pooled_period(const void *a_head, const void *b_head)
{
	const struct summary_head *a = a_head;
	const struct summary_head *b = b_head;
	return compare_i64(period_start_ns(a), period_start_ns(b)) ?: compare_i64(a->period, b->period) ?: compare_label(a, b, LABEL_DEVICE);
}

static int by_period(const void *a, const void *b)
{
	return by_pooled_period(a, b) ?: compare_label(a, b, LABEL_RUN);
}

static int by_total(const void *a_head, const void *b_head)
{
	const struct summary_head *a = a_head;
	const struct summary_head *b = b_head;
	return compare_i64(a->end_unix_ms, b->end_unix_ms) ?: compare_i64(a->total_frames, b->total_frames) ?:
	       compare_i64(a->uptime_ms, b->uptime_ms) ?: compare_label(a, b, LABEL_RUN) ?:
	       strcmp(a->capture->path, b->capture->path) ?: compare_i64(a->line, b->line) ?: compare_i64(a->id, b->id);
}

static int by_uptime(const void *a_head, const void *b_head)
{
	const struct summary_head *a = a_head;
	const struct summary_head *b = b_head;
	return compare_i64(a->uptime_ms, b->uptime_ms) ?: by_total(a, b);
}

static int by_id(const void *a, const void *b)
{
	return compare_i64(((const struct summary_head *)a)->id, ((const struct summary_head *)b)->id);
}

/* A process's windows follow it, so in order of id one pass finds its oldest window. */
static void mark_startups(struct summary_head *heads, size_t count)
{
	qsort(heads, count, sizeof *heads, by_id);
	for (size_t i = 0; i < count; i++) {
		int64_t oldest_window_ns = INT64_MAX;
		for (size_t j = i + 1; j < count && heads[j].process_summary_id == heads[i].id; j++)
			oldest_window_ns = MIN(oldest_window_ns, heads[j].stats_since_ns);
		bool is_comparable = is_plausible(oldest_window_ns) && is_plausible(heads[i].stats_since_ns);
		int64_t lag_ns = is_comparable ? oldest_window_ns - heads[i].stats_since_ns : 0;
		heads[i].counts_from_startup = lag_ns >= STARTUP_LAG_MIN_NS && lag_ns <= STARTUP_LAG_MAX_NS;
	}
}

static int by_collection(const struct summary_head *a, const struct summary_head *b)
{
	return compare_i64(a->source, b->source) ?: compare_i64(a->start_unix_ms, b->start_unix_ms) ?:
	       compare_label(a, b, LABEL_DEVICE) ?: compare_label(a, b, LABEL_RUN);
}

static int by_collection_and_end(const void *a_head, const void *b_head)
{
	const struct summary_head *a = a_head;
	const struct summary_head *b = b_head;
	return by_collection(a, b) ?: compare_i64(a->end_unix_ms, b->end_unix_ms);
}

/* A layer that the first timestats dump lacks drew all its frames after it, so --since-first-dump keeps them. */
static void mark_later_timestats(struct summary_head *heads, size_t count)
{
	size_t wanted = 0;
	for (size_t i = 0; i < count; i++)
		wanted += heads[i].source == SOURCE_SF_TIMESTATS && heads[i].capture->since_first_dump;
	if (!wanted)
		return;
	qsort(heads, count, sizeof *heads, by_collection_and_end);
	for (size_t i = 1, first = 0; i < count; i++) {
		first = by_collection(&heads[first], &heads[i]) == 0 ? first : i;
		heads[i].follows_first_dump =
			heads[i].source == SOURCE_SF_TIMESTATS && heads[i].end_unix_ms > heads[first].end_unix_ms;
	}
}

static int64_t dump_time_ns(const struct summary_head *head)
{
	return is_known(head->uptime_ms) ? head->uptime_ms * NS_PER_MS : UNKNOWN;
}

/* Counts never fall within a period, so if one has, the dumps only share a process and `Stats since`. */
static bool has_any_count_fallen(const struct profile *earlier, const struct profile *later)
{
	struct profile smaller = *earlier;
	profile_keep_smaller(&smaller, later);
	return !profile_equal(&smaller, earlier);
}

/* `before` is NULL where the counters start from nothing. */
static void emit_gain(const struct summary_head *before, const struct summary_head *last, struct gain *gain,
		      const struct reconciler *reconciler)
{
	gain->head = last;
	reconciler->fetch(reconciler->context, last->id, &gain->added);
	memcpy(gain->period_percentiles_ms, gain->added.percentiles_ms, sizeof gain->period_percentiles_ms);
	struct printed_profile earlier;
	if (before)
		reconciler->fetch(reconciler->context, before->id, &earlier);
	if (before && has_any_count_fallen(&earlier.profile, &gain->added.profile)) {
		before = NULL;
		gain->starts_period = true;
		gain->doubts |= DOUBT_TOTAL_FELL;
	}
	if (before) {
		profile_subtract(&gain->added.profile, &earlier.profile);
		for (int i = 0; i < PERCENTILE_COUNT; i++)
			gain->added.percentiles_ms[i] = UNKNOWN;
	}
	int64_t from_ns = before ? dump_time_ns(before) : last->stats_since_ns;
	int64_t to_ns = dump_time_ns(last);
	gain->span_ns = is_plausible(from_ns) && is_plausible(to_ns) && to_ns >= from_ns ? to_ns - from_ns : UNKNOWN;
	reconciler->take(reconciler->context, gain);
}

/* Consecutive dumps of one capture give one gain: the last of them, less the dump before the first. */
static void reconcile_counters(const struct summary_head *heads, size_t count, const struct reconciler *reconciler)
{
	const struct summary_head *before = NULL;
	size_t first = 0;
	if (heads->capture->since_first_dump && !heads->follows_first_dump) {
		before = &heads[first++];
		emit_gain(before, before, &(struct gain){ .dumps = 1, .starts_period = true, .is_baseline = true },
			  reconciler);
	}
	for (size_t end = first; first < count; first = end) {
		for (end = first + 1; end < count && heads[end].capture == heads[first].capture; end++)
			if (heads[end].total_frames < heads[end - 1].total_frames)
				break;
		bool has_fallen = before && heads[first].total_frames < before->total_frames;
		struct gain gain = {
			.dumps = (int64_t)(end - first),
			.starts_period = !before || has_fallen,
			.includes_startup = !before && heads[first].counts_from_startup,
			.doubts = has_fallen ? DOUBT_TOTAL_FELL : 0,
		};
		emit_gain(has_fallen ? NULL : before, &heads[end - 1], &gain, reconciler);
		before = &heads[end - 1];
	}
}

int64_t most_figures_among(const struct summary_head *heads, size_t count)
{
	int64_t most_figures = 0;
	for (size_t i = 0; i < count; i++)
		most_figures = MAX(most_figures, heads[i].figure_count);
	return most_figures;
}

bool summary_is_cut(const struct summary_head *head, int64_t most_figures, const struct reconciler *reconciler)
{
	if (head->figure_count == most_figures)
		return false;
	struct printed_profile printed;
	reconciler->fetch(reconciler->context, head->id, &printed);
	return !printed.profile.histograms[HISTOGRAM_FRAME].known;
}

/* A block that was cut short would add to the total but not to the other figures. Returns how many are whole. */
static size_t move_whole_blocks_first(struct summary_head *heads, size_t count)
{
	int64_t most_figures = most_figures_among(heads, count);
	size_t whole = 0;
	for (size_t i = 0; i < count; i++) {
		if (heads[i].figure_count == most_figures) {
			struct summary_head head = heads[i];
			heads[i] = heads[whole];
			heads[whole++] = head;
		}
	}
	return whole;
}

static void reconcile_period(struct summary_head *heads, size_t count, const struct reconciler *reconciler)
{
	bool all_have_uptime = true;
	bool has_process = false;
	for (size_t i = 0; i < count; i++) {
		all_have_uptime &= is_known(heads[i].uptime_ms);
		has_process |= is_known(heads[i].process_summary_id);
	}
	if (reconciler->wants_windows ? !heads->window_name : has_process)
		return;
	if (heads->source != SOURCE_GRAPHICSSTATS)
		count = move_whole_blocks_first(heads, count);
	qsort(heads, count, sizeof *heads, all_have_uptime ? by_uptime : by_total);
	if (heads->source == SOURCE_GRAPHICSSTATS)
		reconcile_graphicsstats(heads, count, reconciler);
	else
		reconcile_counters(heads, count, reconciler);
}

static int by_process_start(const void *a_head, const void *b_head)
{
	const struct summary_head *a = a_head;
	const struct summary_head *b = b_head;
	return compare_i64(period_start_ns(a), period_start_ns(b)) ?: name_compare(a->window_name, b->window_name) ?:
	       name_compare(a->package, b->package) ?: compare_label(a, b, LABEL_DEVICE) ?: compare_label(a, b, LABEL_RUN);
}

static bool has_uneven_blocks(const struct summary_head *heads, size_t count)
{
	for (size_t i = 1; i < count; i++)
		if (is_known(period_start_ns(&heads[i])) &&
		    period_start_ns(&heads[i]) == period_start_ns(&heads[i - 1]) &&
		    heads[i].figure_count != heads[i - 1].figure_count)
			return true;
	return false;
}

/*
 * A process's block that was cut short can look like one of Android 7, whose periods are identified without the pid.
 * It belongs to the period of a fuller block with its `Stats since`.
 */
static void adopt_cut_blocks(struct summary_head *heads, size_t count, const struct reconciler *reconciler)
{
	qsort(heads, count, sizeof *heads, by_process_start);
	for (size_t first = 0, end = 0; first < count; first = end) {
		const struct summary_head *fullest = &heads[first];
		for (; end < count && by_process_start(&heads[first], &heads[end]) == 0; end++)
			fullest = heads[end].figure_count > fullest->figure_count ? &heads[end] : fullest;
		for (size_t i = first; i < end && is_known(period_start_ns(fullest)) && !fullest->window_name; i++)
			if (summary_is_cut(&heads[i], fullest->figure_count, reconciler))
				heads[i].period = fullest->period;
	}
}

void reconcile_summaries(struct summary_head *heads, size_t count, const struct reconciler *reconciler)
{
	if (!count)
		return;
	mark_startups(heads, count);
	mark_later_timestats(heads, count);
	int (*compare_periods)(const void *, const void *) = reconciler->pools_runs ? by_pooled_period : by_period;
	qsort(heads, count, sizeof *heads, compare_periods);
	if (has_uneven_blocks(heads, count)) {
		adopt_cut_blocks(heads, count, reconciler);
		qsort(heads, count, sizeof *heads, compare_periods);
	}
	for (size_t first = 0, end = 0; first < count; first = end) {
		while (end < count && compare_periods(&heads[first], &heads[end]) == 0)
			end++;
		reconcile_period(heads + first, end - first, reconciler);
	}
}
