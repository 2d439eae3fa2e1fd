#include "analyzer/rules/clock/recorded.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"
#include "analyzer/rules/jank/inference.h"
#include "analyzer/rules/stats/quantile.h"

enum {
	NEIGHBOUR_STEPS = 4,
	/* Within a file a long step may be a recorder that the load held up, and that interval must not be lost. */
	PAUSE_STEPS = 10,
	STEPS_BETWEEN_LOGS = 2,
};

#define SHORTEST_PAUSE_NS (10 * NS_PER_S)
#define LONGEST_RESET_NS NS_PER_S

static int by_boot_and_time(const void *a_capture, const void *b_capture)
{
	const struct clock_span *a = a_capture;
	const struct clock_span *b = b_capture;
	return compare_i64(a->boot, b->boot) ?: compare_i64(a->first_ns, b->first_ns);
}

static int64_t covered_by_captures_ns(GArray *clock_spans)
{
	const struct clock_span *first = (void *)clock_spans->data;
	if (clock_spans->len == 1)
		return MAX(first->last_ns - first->first_ns, 0);
	g_autoptr(GArray) proofs = g_array_new(false, false, sizeof(struct boot_proof));
	for (guint i = 0; i < clock_spans->len; i++) {
		/* Spans of one file that end together are of one dump. */
		const struct clock_span *clock_span = &g_array_index(clock_spans, struct clock_span, i);
		struct boot_proof dump = { identity_add_number(clock_span->signs[SAME_FILE], clock_span->last_ns), i };
		g_array_append_val(proofs, dump);
	}
	sort_into_boots(clock_spans, proofs);
	g_array_sort(clock_spans, by_boot_and_time);
	int64_t covered_ns = 0;
	int64_t reached_ns = 0;
	for (guint i = 0; i < clock_spans->len; i++) {
		const struct clock_span *clock_span = &g_array_index(clock_spans, struct clock_span, i);
		bool continues = i > 0 && clock_span->boot == clock_span[-1].boot;
		int64_t from_ns = continues ? MAX(clock_span->first_ns, reached_ns) : clock_span->first_ns;
		reached_ns = MAX(from_ns, clock_span->last_ns);
		covered_ns = saturating_add(covered_ns, reached_ns - from_ns);
	}
	return covered_ns;
}

int64_t time_covered_ns(GArray *spans)
{
	SORT_BY(spans, struct counted_span, labels);
	g_autoptr(GArray) clock_spans = g_array_new(false, false, sizeof(struct clock_span));
	int64_t covered_ns = 0;
	for (guint i = 0; i < spans->len; i++) {
		const struct counted_span *span = &g_array_index(spans, struct counted_span, i);
		g_array_append_vals(clock_spans, &span->clock_span, 1);
		if (i + 1 == spans->len || span[1].labels != span->labels) {
			covered_ns = saturating_add(covered_ns, covered_by_captures_ns(clock_spans));
			g_array_set_size(clock_spans, 0);
		}
	}
	return spans->len ? covered_ns : UNKNOWN;
}

/* Returns the lower median step. If every other step is a gap, as with two readings a file, that is no gap. */
static int64_t usual_step_ns(const struct sampling_step *steps, size_t count)
{
	int64_t lengths_ns[NEIGHBOUR_STEPS + 1];
	size_t known = 0;
	for (size_t i = 0; i < count; i++)
		if (steps[i].length_ns > 0)
			lengths_ns[known++] = steps[i].length_ns;
	if (known && known % 2 == 0)
		lengths_ns[known++] = 0;
	return exact_percentile(lengths_ns, known, 50);
}

bool step_is_unrecorded(const struct sampling_step *steps, size_t count, size_t index)
{
	const struct sampling_step *step = &steps[index];
	size_t before = MIN(index, NEIGHBOUR_STEPS);
	size_t after = MIN(count - index - 1, NEIGHBOUR_STEPS);
	/* A loop that writes one reading to each file makes one capture, so a change of file alone is no gap. */
	bool is_beside_log = (before && !step[-1].changes_file) || (after && !step[1].changes_file);
	bool is_between_logs = step->changes_file && is_beside_log;
	if (!is_between_logs && (step->length_ns <= SHORTEST_PAUSE_NS || before + after < 2))
		return false;
	/* The slower side counts, since a recording may change its rate. */
	int64_t usual_before_ns = usual_step_ns(step - before, before);
	int64_t usual_after_ns = usual_step_ns(step + 1, after);
	int64_t usual_ns = MAX(usual_before_ns, usual_after_ns);
	return is_known(usual_ns) && step->length_ns / (is_between_logs ? STEPS_BETWEEN_LOGS : PAUSE_STEPS) > usual_ns;
}

bool frames_continue(const struct track *track, const struct dump_info *before, const struct dump_info *next)
{
	if (before == next || !track_has_times(track))
		return true;
	if (next->lost_frames)
		return false;
	bool is_split_dump = before->capture_id == next->capture_id && before->row_count == MAX_DUMP_FRAMES;
	if (is_split_dump || (next->period && next->period == before->period))
		return true;
	/* A poll that resets the counters loses no frame, if the next one has a row for all that they counted. */
	bool has_all_rows = is_known(next->printed_frames) && next->printed_frames <= next->row_count;
	int64_t period_ns = known_or(track->plan.interval_ns, ASSUMED_INTERVAL_NS);
	int64_t step_ns = next->keys.first.order - before->keys.last.order;
	return step_ns <= (has_all_rows ? LONGEST_RESET_NS : period_ns + period_ns / 2);
}
