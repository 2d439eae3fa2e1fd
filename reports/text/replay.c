#include "reports/text/replay.h"

#include "analyzer/model/kinds/framestats.h"
#include "analyzer/results/frames/replays.h"
#include "analyzer/rules/jank/inference.h"
#include "reports/page/table.h"
#include "reports/wording/frames.h"

enum {
	MAX_MATCHING_ROWS = 10,
};

struct replay_text {
	const struct page *page;
	char *heading; /* of the table that is being filled */
	struct table *table;
	GPtrArray *reasons;
	int64_t matches;
	int64_t verdicts[VERDICT_COUNT];
	int64_t full_ring_interval_ns; /* the shortest among windows that lost frames */
};

static char *heading_of(const struct replay_result *result)
{
	const struct subject *subject = &result->track->subject;
	const struct replay_plan *plan = &result->track->plan;
	const char *const *labels = result->capture->labels.values;
	GString *heading = g_string_new(subject->process ?: subject->package ?: "(unnamed app)");
	const char *window = subject->window_name ? strrchr(subject->window_name, '/') : NULL;
	window = window ? window + 1 : subject->window_name;
	g_string_append_printf(heading, ", %s",
			       result->is_process  ? "all windows"
			       : window && *window ? window
						   : "unnamed window");
	for (int label = LABEL_SCENARIO; label >= LABEL_RUN; label--)
		if (labels[label])
			g_string_append_printf(heading, ", %s%s", label == LABEL_RUN ? "run " : "", labels[label]);
	g_string_append_printf(heading, ": model %s (%s), %d Hz (%s)", model_name(plan->model),
			       provenance_phrase(plan->model_from), plan_rate_hz(plan),
			       provenance_phrase(plan->interval_from));
	if (plan->model < MODEL_ANDROID_12 && plan->forgiveness_from != PROVENANCE_LAYOUT)
		g_string_append_printf(heading, ", dequeue forgiveness %s ms (%s)",
				       phrase_ms(plan->forgiveness_ns).text, provenance_phrase(plan->forgiveness_from));
	return g_string_free(heading, false);
}

static void end_table(struct replay_text *text)
{
	if (!text->table)
		return;
	page_heading(text->page, "%s", text->heading);
	table_write(text->table, text->page, PAGE_INDENT);
	if (text->matches > MAX_MATCHING_ROWS)
		page_paragraph(text->page, PAGE_INDENT, "Not shown: %s that match.",
			       phrase_plural(text->matches - MAX_MATCHING_ROWS, "more period").text);
	for (guint i = 0; i < text->reasons->len; i++)
		page_paragraph(text->page, PAGE_INDENT, "%s", (const char *)text->reasons->pdata[i]);
	page_blank_line(text->page);
	g_ptr_array_set_size(text->reasons, 0);
	g_clear_pointer(&text->table, table_free);
	g_clear_pointer(&text->heading, g_free);
}

static void begin_table(struct replay_text *text, char *heading)
{
	end_table(text);
	text->heading = heading;
	text->matches = 0;
	text->table = table_new();
	table_column(text->table, "replay/device", ALIGN_LEFT);
	table_columns(text->table, ALIGN_RIGHT, "Frames", "Janky", "p90", "p99", NULL);
	table_column(text->table, "Verdict", ALIGN_LEFT);
}

static void add_pair(struct table *table, int64_t replayed, int64_t printed, bool has_printed)
{
	table_cell(table,
		   phrase_printf("%s/%s", phrase_count(replayed).text, has_printed ? phrase_count(printed).text : "-")
			   .text);
}

static void add_row(struct replay_text *text, const struct replay_result *result)
{
	const struct printed_profile *printed = &result->summary.printed;
	const char *iteration = result->capture->labels.values[LABEL_ITERATION];
	g_autofree char *name =
		iteration ? g_strdup_printf("iteration %s", iteration) : g_strdup(result->capture->path);
	table_cell(text->table, name);
	for (int counter = COUNTER_TOTAL; counter <= COUNTER_JANKY; counter++)
		add_pair(text->table, result->replay.counters[counter], printed->profile.counters[counter],
			 result->has_printed);
	bool has_percentiles = result->has_printed && printed->profile.counters[COUNTER_TOTAL] > 0;
	add_pair(text->table, replay_result_percentile_ms(result, PERCENTILE_90),
		 printed->percentiles_ms[PERCENTILE_90], has_percentiles);
	add_pair(text->table, replay_result_percentile_ms(result, PERCENTILE_99),
		 printed->percentiles_ms[PERCENTILE_99], has_percentiles);

	g_autofree char *reason = replay_result_reason(result);
	bool has_long_reason = result->verdict == VERDICT_DIFFERS;
	g_autofree char *verdict =
		g_strconcat(replay_verdict_name(result->verdict),
			    has_long_reason || result->verdict == VERDICT_MATCH ? NULL : ": ", reason, NULL);
	table_cell(text->table, verdict);
	if (has_long_reason)
		g_ptr_array_add(text->reasons, g_strdup_printf("%s differs: %s.", name, reason));
}

static void add_result(const struct replay_result *result, void *context)
{
	struct replay_text *text = context;
	g_autofree char *heading = heading_of(result);
	if (g_strcmp0(heading, text->heading) != 0)
		begin_table(text, g_steal_pointer(&heading));
	text->verdicts[result->verdict]++;
	text->matches += result->verdict == VERDICT_MATCH;
	if (result->verdict != VERDICT_MATCH || text->matches <= MAX_MATCHING_ROWS)
		add_row(text, result);
	if (result->verdict == VERDICT_PARTIAL && result->ring_was_full)
		text->full_ring_interval_ns = MIN(text->full_ring_interval_ns, result->track->plan.interval_ns);
}

int64_t write_replay_text(const struct page *page, const struct catalog *catalog)
{
	g_autoptr(GPtrArray) reasons = g_ptr_array_new_with_free_func(g_free);
	struct replay_text text = { .page = page, .reasons = reasons, .full_ring_interval_ns = INT64_MAX };
	replays_each(catalog, add_result, &text);
	end_table(&text);

	int64_t count = 0;
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	for (enum replay_verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
		count += text.verdicts[verdict];
		if (text.verdicts[verdict])
			g_ptr_array_add(parts, g_strdup_printf("%s %s", phrase_count(text.verdicts[verdict]).text,
							       replay_verdict_name(verdict)));
	}
	g_autofree char *totals = join_texts(", ", parts);
	if (count)
		page_paragraph(page, 0, "%s.%s", totals,
			       text.verdicts[VERDICT_MATCH]
				       ? " A match reproduces every counter and every bucket that the device printed."
				       : "");
	if (text.full_ring_interval_ns != INT64_MAX)
		page_paragraph(page, 0, "A dump keeps %d rows: at %d Hz, poll at least every %.1f s.",
			       FRAMESTATS_RING_SIZE, nominal_rate_hz(text.full_ring_interval_ns),
			       ns_to_s(FRAMESTATS_RING_SIZE * text.full_ring_interval_ns));
	return count;
}
