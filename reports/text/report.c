#include "reports/text/report.h"

#include "analyzer/results/report/ranking.h"
#include "analyzer/results/report/symptoms.h"
#include "reports/page/buffer.h"
#include "reports/text/app.h"
#include "reports/text/cpu.h"
#include "reports/text/devices.h"
#include "reports/text/diagnosis.h"
#include "reports/text/figure_table.h"
#include "reports/text/frame_events.h"
#include "reports/text/metrics.h"
#include "reports/text/other_events.h"
#include "reports/wording/events.h"
#include "reports/wording/frames.h"
#include "reports/wording/why.h"

enum {
	MAX_LINES_BEFORE_ENTRY = 16 /* of 24, which leaves its heading, its verdict and one sentence of three lines */
};

static const enum label place_labels[] = { LABEL_SCENARIO, LABEL_ITERATION, LABEL_DEVICE, LABEL_RUN };

static bool label_varies(const GPtrArray *apps, enum label label)
{
	for (guint i = 1; i < apps->len; i++)
		if (((struct app *)apps->pdata[i])->key.labels.values[label] !=
		    ((struct app *)apps->pdata[0])->key.labels.values[label])
			return true;
	return false;
}

static void add_entry_row(struct table *table, const GPtrArray *entries, const struct app *app)
{
	const struct app_key *key = &app->key;
	table_cell(table, app_title(app));
	table_cell(table, key->window_name);
	table_cell(table, is_known(key->version_code) ? phrase_printf("%" PRId64, key->version_code).text : NULL);
	table_cell(table, is_known(key->day_unix_ms) ? phrase_day(key->day_unix_ms).text : NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(place_labels); i++)
		table_cell(table, label_varies(entries, place_labels[i]) ? key->labels.values[place_labels[i]] : NULL);
	table_cell(table, source_name(key->source));
	add_app_figure_cells(table, app);
	const struct ranked_cause *traced = why_leading_cause(app->why);
	bool may_be_blank = app->why && !app->why->is_drawn;
	table_cell(table, traced         ? cause_title(traced)
			  : may_be_blank ? "(no DrawFrame)"
					 : profile_commonest_cause_title(&app->headline.profile));
}

static void write_entry_table(const struct page *page, const GPtrArray *entries)
{
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Package", "Window", NULL);
	table_column(table, "Version", ALIGN_RIGHT);
	table_columns(table, ALIGN_LEFT, "Day", "Scenario", "Iteration", "Device", "Run", "Source", NULL);
	add_figure_columns(table);
	table_column(table, "Commonest cause", ALIGN_LEFT);
	for (guint i = 0; i < entries->len; i++)
		add_entry_row(table, entries, entries->pdata[i]);
	table_write(table, page, PAGE_INDENT);
	write_figure_legend(page, entries);
}

static void write_folded(const struct page *page, const struct ranking *ranking)
{
	struct phrase tiny = phrase_printf("with under %d frames", TINY_ENTRY_FRAMES);
	const struct {
		int64_t count;
		const char *reason;
	} folds[] = {
		{ ranking->less_janky, "with less jank" },
		{ ranking->tiny, tiny.text },
		{ ranking->idle, ranking->recent ? "that drew nothing in those days" : "that drew nothing" },
		{ ranking->other_sources, "from another source of the same app" },
	};
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	for (size_t i = 0; i < G_N_ELEMENTS(folds); i++)
		if (folds[i].count)
			g_ptr_array_add(parts,
					g_strdup_printf("%s %s", phrase_count(folds[i].count).text, folds[i].reason));
	g_autofree char *list = join_texts(", ", parts);
	page_paragraph(page, 0, "%s%s%sOne app in full: --package NAME", parts->len ? "Not shown: " : "", list,
		       parts->len ? ". " : "");
}

static void write_row_filter(const struct page *page, const struct row_filter *filter)
{
	struct phrase until = filter->to_ns ? phrase_printf("to %.15g s", ns_to_s(filter->to_ns)) : phrase_printf("on");
	if (row_filter_has_range(filter))
		page_paragraph(
			page, 0,
			"Only frames from %.15g s %s, counted from each iteration's first. The phone's counts cannot "
			"be cut, so the figures are of the frames captured in detail; those of the CPU's recordings "
			"are whole.",
			ns_to_s(filter->from_ns), until.text);
	if (filter->skips_flagged)
		page_paragraph(page, 0, "Frames with flags are left out. The phone counts them.");
}

void write_entry_text(const struct page *page, const struct report *report, const struct app *app)
{
	struct metrics metrics;
	report_metrics(report, app, &metrics);
	AUTO_CLEAR(diagnosis) diagnosis = report_diagnosis(report, app);
	write_app_text(page, app, &diagnosis);
	write_frame_events_text(page, report, app);
	if (report->request.has_detail)
		write_metrics_text(page, app, &metrics);
	else
		write_cadence_text(page, &metrics);
	write_app_cpu_text(page, report, app);
}

static struct page page_into(const struct page *page, struct buffer *buffer)
{
	struct page copy = *page;
	copy.out = buffer->stream;
	return copy;
}

static int count_lines(struct buffer *buffer)
{
	int lines = 0;
	for (const char *at = buffer_content(buffer).data; (at = strchr(at, '\n')); at++)
		lines++;
	return lines;
}

/* Whether the entry has frames from before the last days of a bugreport, which the table leaves out. */
static bool has_earlier_days(const struct report *report, struct app *app)
{
	return figures_frames(&recent_days_entry(&report->recent, app)->headline) != figures_frames(&app->headline);
}

static bool any_has_earlier_days(const struct report *report)
{
	FOR_EACH_POINTER(struct app, app, report->apps)
		if (has_earlier_days(report, app))
			return true;
	return false;
}

/* Where the table would push the first entry's diagnosis off the first screen, its first sentence goes before it. */
static bool write_ranking(const struct page *page, const struct report *report, const struct ranking *ranking,
			  int lines_before)
{
	AUTO_FREE(buffer) table = buffer_new();
	struct page table_page = page_into(page, table);
	page_paragraph(&table_page, 0, "%s, ranked by %s.", phrase_plural(report->apps->len, "entry").text,
		       ranking_basis(ranking).text);
	write_entry_table(&table_page, ranking->ranked);
	if (any_has_earlier_days(report))
		page_paragraph(&table_page, 0,
			       "The table counts only those days of graphicsstats. Each app's section below counts all "
			       "its days.");
	write_folded(&table_page, ranking);
	bool has_text = write_other_events_text(&table_page, report, true);
	if (ranking->featured->len && lines_before + count_lines(table) > MAX_LINES_BEFORE_ENTRY) {
		struct app *first = ranking->featured->pdata[0];
		AUTO_CLEAR(diagnosis) diagnosis = report_diagnosis(report, first);
		g_autofree char *title = g_strconcat(
			app_title(first), has_earlier_days(report, first) ? " (over all its days)" : "", NULL);
		write_leading_finding(page, title, &diagnosis);
	}
	fputs(buffer_content(table).data, page->out);
	return has_text;
}

/* Without a table, an average over months would be the only figure on the first screen. */
static void write_recent_days(const struct page *page, const struct report *report, const GPtrArray *entries)
{
	FOR_EACH_POINTER(struct app, app, entries) {
		const struct figures *recent = &recent_days_entry(&report->recent, app)->headline;
		if (figures_frames(recent) <= 0 || !has_earlier_days(report, app))
			continue;
		page_blank_line(page);
		page_paragraph(page, 0,
			       "%s was %s janky (%s of %s) from %s to %s UTC, the last days of the bugreport. Its "
			       "section below counts all its days.",
			       app_title(app), janky_share(recent).text, phrase_count(figures_janky(recent)).text,
			       phrase_plural(figures_judged(recent), "frame").text,
			       phrase_day(report->recent.first_unix_ms).text,
			       phrase_day(report->recent.last_unix_ms).text);
	}
}

void write_report_text(const struct page *page, const struct report *report)
{
	write_row_filter(page, &report->request.rows);
	/* A user who chose the grouping gets all the groups side by side, in order. */
	if (report->request.grouping != DEFAULT_GROUPING && report->apps->len > 1 && !report->request.has_detail) {
		write_entry_table(page, report->apps);
		page_paragraph(page, 0, "Each entry in full: --detail");
		return;
	}
	AUTO_FREE(buffer) devices = buffer_new();
	struct page devices_page = page_into(page, devices);
	bool has_text = write_devices_text(&devices_page, report);
	fputs(buffer_content(devices).data, page->out);
	AUTO_CLEAR(ranking) ranking = ranking_of(report);
	bool has_table = ranking.featured->len < report->apps->len;
	if (has_table) {
		if (has_text)
			page_blank_line(page);
		has_text = write_ranking(page, report, &ranking, count_lines(devices));
	} else {
		write_recent_days(page, report, ranking.featured);
	}
	for (guint i = 0; i < ranking.featured->len; i++) {
		if (i || has_text)
			page_blank_line(page);
		write_entry_text(page, report, ranking.featured->pdata[i]);
	}
	if (!has_table)
		has_text = write_other_events_text(page, report, has_text || report->apps->len);
	if (has_text && !report->apps->len && report->cpu->recordings->len)
		page_blank_line(page);
	write_cpu_text(page, report);
}
