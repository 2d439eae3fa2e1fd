#include "reports/html/page.h"

#include "analyzer/results/ranking.h"
#include "analyzer/series/warnings.h"
#include "reports/charts/captions.h"
#include "reports/charts/plot/svg.h"
#include "reports/html/from_text.h"
#include "reports/html/markup.h"
#include "reports/output_file.h"
#include "reports/text/app.h"
#include "reports/text/cpu.h"

enum {
	MAX_TITLE_RUNS = 3,
	MAX_WARNINGS = 100,
};

static const char head[] =
	"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
	"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
	"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
	"<style>\n"
	"body{max-width:960px;margin:0 auto;padding:16px 16px 48px;background:#fff;color:#1b2430;"
	"font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}\n"
	"h1{font-size:26px;line-height:1.25;margin:16px 0 4px}\n"
	"h2{font-size:20px;line-height:1.3;margin:40px 0 4px;padding-top:16px;border-top:2px solid #1b2430}\n"
	"h3{font-size:16px;margin:24px 0 4px}\n"
	"p,ul{margin:6px 0}a{color:#2f5f8f}.muted{color:#566170}.bad{color:#c8440b;font-weight:600}\n"
	".caution{padding:4px 10px;border-left:3px solid #e69f00;background:#fdf6e7}nav ul{padding-left:20px}\n"
	".table{overflow-x:auto;margin:12px 0}\n"
	"table{width:max-content;border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}\n"
	"th,td{padding:5px 10px;text-align:left;vertical-align:top;border-bottom:1px solid #e6e9ee}\n"
	"th{color:#566170;border-color:#98a2af;white-space:nowrap}td{max-width:26em}\n"
	".number{text-align:right;white-space:nowrap}\n"
	"figure{margin:16px 0;border:1px solid #e6e9ee;border-radius:6px;overflow:hidden}\n"
	"svg{display:block;width:100%;height:auto}.narrow{display:none}\n"
	"@media screen and (max-width:640px){body{padding:8px}.wide{display:none}.narrow{display:block}}\n"
	"@media print{body{padding:0;font-size:12px}table{width:auto;font-size:10px}th,td{padding:3px 5px}"
	".table{overflow:visible}nav{display:none}figure,tr{break-inside:avoid}h2,h3{break-after:avoid}}\n"
	"</style>\n";

static void draw_chart(struct canvas *canvas, const void *context)
{
	chart_draw_on(canvas, context);
}

static void append_charts(GString *html, const GArray *charts, enum chart_scope scope, const struct app *app)
{
	for (guint i = 0; i < charts->len; i++) {
		const struct chart *chart = &g_array_index(charts, struct chart, i);
		if (chart->kind->scope == scope && (!app || chart->app == app))
			html_figure(html, draw_chart, chart);
	}
}

/* The charts of a package compare its entries. With several packages they go with each one's first entry. */
static bool is_of_one_package(const struct report *report)
{
	for (guint i = 1; i < report->apps->len; i++)
		if (strcmp(app_title(report->apps->pdata[i]), app_title(report->apps->pdata[0])) != 0)
			return false;
	return true;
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

static void write_summary_table(const struct page *page, const GPtrArray *apps, int64_t all_entries)
{
	AUTO_CLEAR(contrast) contrast = contrast_of(apps);
	AUTO_FREE(table) table = table_new();
	table_column(table, "Entry", ALIGN_LEFT);
	add_figure_columns(table);
	table_column(table, "Commonest cause", ALIGN_LEFT);
	for (guint i = 0; i < apps->len; i++) {
		const struct figures *headline = &((const struct app *)apps->pdata[i])->headline;
		table_cell(table, contrast.names->pdata[i]);
		add_figure_cells(table, headline);
		table_cell(table, profile_commonest_cause_title(&headline->profile));
	}
	page_paragraph(page, 0, "%s", contrast.shared);
	table_write_text(table, page, 0);
	page_paragraph(page, 0, "Percentiles are in ms, as the phone labels its buckets.");
	if (all_entries > apps->len)
		page_paragraph(
			page, 0,
			"Ranked by janky frames. Not shown: %s with fewer janky frames, under %d frames, or from a "
			"second source of the same app. For one app in full, render with --package NAME.",
			phrase_plural(all_entries - apps->len, "entry").text, TINY_ENTRY_FRAMES);
}

static void append_summary(GString *html, const struct html_page *page, const struct ranking *ranking)
{
	const GPtrArray *listed = ranking->ranked->len ? ranking->ranked : ranking->featured;
	if (!page->report->apps->len)
		return;
	html_element(html, "h2", NULL, "Summary");
	if (!listed->len) {
		html_element(html, "p", NULL, "No app drew a frame.");
		return;
	}
	struct html_text text;
	html_text_begin(&text);
	write_summary_table(&text.page, listed, page->report->apps->len);
	html_text_end(&text, html);
	append_charts(html, page->charts, SCOPE_REPORT, NULL);
	if (is_of_one_package(page->report))
		append_charts(html, page->charts, SCOPE_PACKAGE, NULL);
}

static void append_contents(GString *html, const struct report *report, const struct ranking *ranking, int64_t warnings)
{
	g_string_append(html, "<nav><ul>\n");
	for (guint i = 0; i < ranking->featured->len; i++) {
		g_autofree char *subject = subject_caption(ranking->featured->pdata[i]);
		g_string_append_printf(html, "<li><a href=\"#entry-%u\">", i + 1);
		markup_append_text(html, subject);
		g_string_append(html, "</a></li>\n");
	}
	if (report->cpu->recordings->len)
		g_string_append(html, "<li><a href=\"#cpu\">CPU</a></li>\n");
	if (warnings)
		g_string_append_printf(html, "<li><a href=\"#warnings\">%s</a></li>\n",
				       phrase_plural(warnings, "warning").text);
	g_string_append(html, "</ul></nav>\n");
}

static void append_entry(GString *html, const struct html_page *page, const struct app *app, guint number)
{
	g_string_append_printf(html, "<section id=\"entry-%u\">\n", number);
	struct html_text text;
	html_text_begin(&text);
	text.opens_with_heading = true;
	write_app_text(&text.page, app);
	write_app_cpu_text(&text.page, page->report, app);
	html_text_end(&text, html);
	append_charts(html, page->charts, SCOPE_APP, app);
	if (!is_of_one_package(page->report))
		append_charts(html, page->charts, SCOPE_PACKAGE, app);
	g_string_append(html, "</section>\n");
}

static void append_cpu(GString *html, const struct html_page *page)
{
	if (!page->report->cpu->recordings->len)
		return;
	g_string_append(html, "<section id=\"cpu\">\n<h2>CPU</h2>\n");
	struct html_text text;
	html_text_begin(&text);
	write_cpu_text(&text.page, page->report);
	html_text_end(&text, html);
	append_charts(html, page->charts, SCOPE_RECORDING, NULL);
	g_string_append(html, "</section>\n");
}

static void append_warnings(GString *html, const GArray *warnings, int64_t total)
{
	if (!total)
		return;
	g_string_append(html, "<section id=\"warnings\">\n<h2>Warnings from the import</h2>\n<ul>\n");
	for (guint i = 0; i < warnings->len; i++) {
		const struct import_warning *warning = &g_array_index(warnings, struct import_warning, i);
		g_autofree char *place = place_text(warning->path, warning->line);
		html_element(html, "li", NULL, "%s: %s", place, warning->message);
	}
	g_string_append(html, "</ul>\n");
	if (total > warnings->len)
		html_element(html, "p", NULL, "The other %s are in the database's diagnostics view.",
			     phrase_count(total - warnings->len).text);
	g_string_append(html, "</section>\n");
}

bool write_html_page(const struct html_page *page, const char *folder, GPtrArray *paths, GError **error)
{
	AUTO_CLEAR(ranking) ranking = ranking_of(page->report);
	int64_t warning_total;
	g_autoptr(GArray) warnings = import_warnings_of(page->report->catalog, MAX_WARNINGS, &warning_total);
	g_autofree char *title = page_title(page->report);
	g_autoptr(GString) html = g_string_new(head);
	html_element(html, "title", NULL, "%s", title);
	g_string_append(html, "</head>\n<body>\n");
	html_element(html, "h1", NULL, "%s", title);
	g_autofree char *filter = filter_caption(&page->report->request.rows);
	if (filter)
		html_element(html, "p", "caution", "%s.", filter);
	append_contents(html, page->report, &ranking, warning_total);
	g_string_append(html, page->lead ?: "");
	append_summary(html, page, &ranking);
	for (guint i = 0; i < ranking.featured->len; i++)
		append_entry(html, page, ranking.featured->pdata[i], i + 1);
	append_cpu(html, page);
	append_warnings(html, warnings, warning_total);
	g_string_append(html, "</body>\n</html>\n");

	g_autofree char *path = g_build_filename(folder, "report.html", NULL);
	if (!store_check(page->report->catalog->store, error) ||
	    !write_output_file(path, (struct span){ html->str, html->len }, error))
		return false;
	g_ptr_array_add(paths, g_steal_pointer(&path));
	return true;
}
