#include "reports/text/gate/history.h"

#include "reports/page/table.h"
#include "reports/wording/gate.h"
#include "reports/wording/runs.h"
#include "reports/wording/watch.h"

static void tell_changes(const struct page *page, const struct watched_series *watched)
{
	const struct history_series *series = watched->series;
	if (!watched->steps->len && !watched->shifts->len) {
		g_autofree char *headline = series_headline(watched);
		page_paragraph(page, PAGE_INDENT, "%s.", headline);
	}
	FOR_EACH(const struct step, step, watched->steps) {
		g_autofree char *sentence = step_sentence(series, step);
		struct step_bounds bounds = step_bounds_of(series, step);
		page_paragraph(
			page, PAGE_INDENT, "%s: %s, in the mean of nearby runs from %s to %s. The run before it is %s.",
			step->is_worse ? "WORSE" : "Better", sentence,
			bounded_phrase(&series->quantity, step->before.typical, bounds.before_is_lower_bound).text,
			bounded_phrase(&series->quantity, step->after.typical, bounds.after_is_lower_bound).text,
			point_at(series, step->index - 1)->run->name);
	}
	FOR_EACH(const struct shift, shift, watched->shifts) {
		g_autofree char *sentence = shift_is_step(shift) ? NULL : shift_sentence(series, shift);
		if (sentence)
			page_paragraph(page, PAGE_INDENT, "WORSE: %s.", sentence);
	}
}

/* Returns NULL if the series does not step at that point. */
static const struct step *step_at(const struct watched_series *watched, size_t index)
{
	FOR_EACH(const struct step, step, watched->steps)
		if (step->index == index)
			return step;
	return NULL;
}

/* `next` holds each series' first point that no row has shown. */
static void add_row(struct table *table, const struct watch *watch, const struct history_subject *subject,
		    const struct history_run *run, size_t *next)
{
	g_autoptr(GString) steps = g_string_new(NULL);
	table_cell(table, run->run->name);
	table_cell(table, phrase_time(run->run->time_unix_ms).text);
	table_cell(table, phrase_count(run->frames).text);
	for (guint i = 0; i < subject->series->len; i++) {
		const struct history_series *series = &g_array_index(subject->series, struct history_series, i);
		if (next[i] == series->points->len || point_at(series, next[i])->run != run->run) {
			table_cell(table, "n/a");
			continue;
		}
		const struct step *step = step_at(watched_series_of(watch, series), next[i]);
		struct datum datum = point_at(series, next[i]++)->datum;
		table_cell(table, bounded_phrase(&series->quantity, datum.value, datum.is_lower_bound).text);
		if (step)
			g_string_append_printf(steps, "%s%s %s", steps->len ? ", " : "", series->quantity.title,
					       step_change(series, step).text);
	}
	g_autofree char *notes = run_notes_text(run->run);
	table_cell(table, steps->str);
	table_cell(table, notes);
}

static void tell_table(const struct page *page, const struct watch *watch, const struct history_subject *subject)
{
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Run", "Time (UTC)", NULL);
	table_column(table, "Frames", ALIGN_RIGHT);
	FOR_EACH(const struct history_series, history, subject->series)
		table_column(table, history->quantity.title, ALIGN_RIGHT);
	table_columns(table, ALIGN_LEFT, "Step", "Notes", NULL);
	g_autofree size_t *next = g_new0(size_t, subject->series->len);
	for (guint i = 0; i < subject->runs->len; i++)
		add_row(table, watch, subject, &g_array_index(subject->runs, struct history_run, i), next);
	table_write(table, page, PAGE_INDENT);
}

void tell_history(const struct page *page, const struct watch *watch)
{
	const struct history *history = watch->history;
	if (history->remarks.obstacles->len || history->remarks.cautions->len) {
		page_heading(page, history->remarks.obstacles->len ? "Not measured" : "Notes");
		tell_remarks(page, &history->remarks, DETAIL_FULL);
		page_blank_line(page);
	}
	for (guint s = 0; s < history->subjects->len; s++) {
		const struct history_subject *subject = history->subjects->pdata[s];
		g_autofree char *name = subject_name(&subject->key);
		if (s)
			page_blank_line(page);
		page_heading(page, "%s%s%s, %s", name, page_separator(page), source_name(subject->key.source),
			     precision_phrase(subject->precision));
		FOR_EACH(const struct history_series, series, subject->series)
			tell_changes(page, watched_series_of(watch, series));
		tell_table(page, watch, subject);
		page_paragraph(page, PAGE_INDENT,
			       "Each value is of all the run's frames together, not the mean over iterations that "
			       "`compare` shows.");
		tell_remarks(page, &subject->remarks, DETAIL_FULL);
	}
}
