#include "reports/html/report.h"

#include "analyzer/results/catalog/warnings.h"
#include "analyzer/results/gate/failures_first.h"
#include "reports/charts/captions.h"
#include "reports/charts/figure.h"
#include "reports/html/document.h"
#include "reports/html/timelines.h"
#include "reports/html/verdicts.h"
#include "reports/page/escape.h"
#include "reports/text/cpu.h"
#include "reports/text/devices.h"
#include "reports/text/figure_table.h"
#include "reports/text/other_events.h"
#include "reports/text/report.h"
#include "reports/wording/events.h"

enum {
	MAX_TITLE_RUNS = 3
};

extern const char *const report_page_assets[];

static void draw_chart(struct canvas *canvas, const void *context)
{
	chart_draw_on(canvas, context);
}

static void write_figures(const struct page *page, const GArray *charts, enum chart_scope scope, const struct app *app)
{
	FOR_EACH(const struct chart, chart, charts)
		if (chart->kind->scope == scope && (!app || chart->app == app))
			page_figure(page, draw_chart, chart);
}

static char *page_title(const struct report *report)
{
	const GArray *runs = report->catalog->runs;
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (guint i = 0; i < MIN(runs->len, MAX_TITLE_RUNS); i++)
		g_ptr_array_add(names, (char *)g_array_index(runs, struct run, i).name);
	g_autofree char *list = join_texts(", ", names);
	return g_strdup_printf("gfxreport: %s%s", list, runs->len > names->len ? " and more" : "");
}

static void write_summary_table(const struct page *page, const GPtrArray *apps, guint all_entries,
				const struct ranking *ranking)
{
	AUTO_CLEAR(contrast) contrast = contrast_of(apps);
	AUTO_FREE(table) table = table_new();
	table_column(table, "Entry", ALIGN_LEFT);
	add_figure_columns(table);
	table_column(table, "Commonest cause", ALIGN_LEFT);
	for (guint i = 0; i < apps->len; i++) {
		const struct figures *headline = &((const struct app *)apps->pdata[i])->headline;
		table_cell(table, contrast.names->pdata[i]);
		add_app_figure_cells(table, apps->pdata[i]);
		table_cell(table, profile_commonest_cause_title(&headline->profile));
	}
	page_paragraph(page, 0, "%s", contrast.shared);
	table_write(table, page, 0);
	write_figure_legend(page, apps);
	if (all_entries == apps->len)
		return;
	g_autoptr(GString) note = g_string_new(NULL);
	note_add(note, "Ranked by %s.", ranking_basis(ranking).text);
	if (ranking->recent)
		note_add(note,
			 "This table holds only those days; the verdicts and each entry's own figures hold all days.");
	note_add_unranked(note, all_entries - apps->len);
	page_paragraph(page, 0, "%s For one app in full, render with --package NAME.", note->str);
}

static void write_summary(const struct page *page, const struct html_report *html, const struct ranking *ranking)
{
	const GPtrArray *listed = ranking->ranked->len ? ranking->ranked : ranking->featured;
	if (!html->report->apps->len)
		return;
	fputs("<h2 id=\"summary\">Summary</h2>\n", page->out);
	if (!listed->len) {
		page_paragraph(page, 0, "No app drew a frame.");
		return;
	}
	write_summary_table(page, listed, html->report->apps->len, ranking);
	write_figures(page, html->charts, SCOPE_REPORT, NULL);
	/* The charts of a package compare its entries. With several packages they go with each one's first entry. */
	if (apps_share_title(html->report->apps))
		write_figures(page, html->charts, SCOPE_PACKAGE, NULL);
}

static void write_filter(FILE *out, const struct report *report)
{
	g_autofree char *filter = filter_caption(&report->request.rows);
	if (filter)
		fprintf(out, "<p class=\"caution\">%s.</p>\n", filter);
}

/* It is written open, for readers without scripts. The script folds it. */
static void begin_fold(FILE *out, const char *id, const char *raw_title)
{
	g_autofree char *title = markup_escape(raw_title);
	fprintf(out, "<details class=\"fold\" id=\"%s\" open><summary>%s</summary>\n", id, title);
}

static void end_fold(FILE *out)
{
	fputs("</details>\n", out);
}

static void write_contents(FILE *out, const struct html_report *html, const struct ranking *ranking, int64_t warnings)
{
	fputs("<nav>\n", out);
	if (html->report->apps->len)
		fputs("<a href=\"#summary\">Summary</a>\n", out);
	if (html->gates.comparison || html->gates.check)
		fputs("<a href=\"#gates\">Gates</a>\n", out);
	if (ranking->featured->len)
		fprintf(out, "<a href=\"#%s\">Figures and charts</a>\n", entry_id(0).text);
	if (html->report->cpu->recordings->len)
		fputs("<a href=\"#cpu\">CPU</a>\n", out);
	if (warnings)
		fprintf(out, "<a class=\"status warn\" href=\"#warnings\">%s</a>\n",
			phrase_plural(warnings, "warning").text);
	fputs("</nav>\n", out);
}

static void write_devices(const struct page *page, const struct report *report)
{
	bool has_stalls = false;
	FOR_EACH_POINTER(const struct device_events, device, report->devices)
		has_stalls |= device->stalls.count > 0;
	fprintf(page->out, "<section id=\"stalls\"%s>\n", has_stalls ? " class=\"banner gate bad\"" : "");
	write_devices_text(page, report);
	fputs("</section>\n", page->out);
}

static void write_gates_in_full(const struct page *page, const struct gate_results *gates)
{
	if (!gates->comparison && !gates->check)
		return;
	begin_fold(page->out, "gates", "The gates in full");
	tell_gates(page, gates, DETAIL_FULL);
	end_fold(page->out);
}

static void write_entry(const struct page *page, const struct html_report *html, const struct app *app, guint index)
{
	g_autofree char *subject = subject_caption(app);
	g_autofree char *title = g_strconcat(subject, CAPTION_SEPARATOR, source_name(app->key.source), NULL);
	begin_fold(page->out, entry_id(index).text, title);
	write_entry_text(page, html->report, app);
	write_figures(page, html->charts, SCOPE_APP, app);
	if (!apps_share_title(html->report->apps))
		write_figures(page, html->charts, SCOPE_PACKAGE, app);
	end_fold(page->out);
}

static void write_cpu(const struct page *page, const struct html_report *html)
{
	if (!html->report->cpu->recordings->len)
		return;
	begin_fold(page->out, "cpu", "CPU");
	write_cpu_text(page, html->report);
	write_figures(page, html->charts, SCOPE_RECORDING, NULL);
	end_fold(page->out);
}

static void write_warning_group(FILE *out, const struct message_group *group)
{
	for (int64_t i = 0; i < MIN(group->count, EXAMPLES_PER_GROUP); i++) {
		g_autofree char *raw_place = place_text(group->examples[i].path, group->examples[i].line);
		g_autofree char *place = markup_escape(raw_place);
		g_autofree char *message = markup_escape(group->examples[i].message);
		fprintf(out, "<li>%s: %s</li>\n", place, message);
	}
	if (group->count > EXAMPLES_PER_GROUP)
		fprintf(out, "<li>And %s more of this kind, which are in the database's diagnostics view.</li>\n",
			phrase_count(group->count - EXAMPLES_PER_GROUP).text);
}

static void write_warnings(FILE *out, const GArray *groups)
{
	if (!groups->len)
		return;
	begin_fold(out, "warnings", "Warnings from the import");
	fputs("<ul>\n", out);
	for (guint i = 0; i < groups->len; i++)
		write_warning_group(out, &g_array_index(groups, struct message_group, i));
	fputs("</ul>\n", out);
	end_fold(out);
}

static json_t *write_body(FILE *out, const void *context)
{
	const struct html_report *html = context;
	struct page page = page_of_html(out);
	AUTO_CLEAR(ranking) ranking = ranking_after_gates(html->report, html->gates.comparison, html->gates.check);
	AUTO_CLEAR(message_groups) messages = import_warnings_of(html->report->catalog);
	write_filter(out, html->report);
	write_contents(out, html, &ranking, messages.warnings);
	write_gate_banner(&page, &html->gates);
	write_verdict_cards(&page, html->report, &ranking);
	write_devices(&page, html->report);
	fputs("<section id=\"timeline\" hidden></section>\n", out);
	write_summary(&page, html, &ranking);
	write_other_events_text(&page, html->report, true);
	write_gates_in_full(&page, &html->gates);
	for (guint i = 0; i < ranking.featured->len; i++)
		write_entry(&page, html, ranking.featured->pdata[i], i);
	write_cpu(&page, html);
	write_warnings(out, messages.groups);
	return json_of_timelines(html->report, html->gates.comparison);
}

bool write_html_report(const struct html_report *html, const char *folder, GPtrArray *paths, GError **error)
{
	g_autofree char *title = page_title(html->report);
	struct document document = {
		"report.html", title, report_page_assets, html->report->catalog, write_body, html
	};
	return write_document(&document, folder, paths, error);
}
