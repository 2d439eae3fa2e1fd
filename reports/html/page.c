#include "reports/html/page.h"

#include "analyzer/results/ranking.h"
#include "reports/charts/captions.h"
#include "reports/html/markup.h"
#include "reports/output_file.h"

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
	".table{overflow-x:auto;margin:12px 0}\n"
	"table{border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}\n"
	"th,td{padding:5px 10px;text-align:left;vertical-align:top;border-bottom:1px solid #e6e9ee}\n"
	"th{color:#566170;border-color:#98a2af;white-space:nowrap}td{min-width:7em}\n"
	".number{text-align:right;white-space:nowrap;min-width:0}\n"
	"figure{margin:16px 0;border:1px solid #e6e9ee;border-radius:6px;overflow:hidden}\n"
	"svg{display:block;width:100%;height:auto}.narrow{display:none}\n"
	"@media screen and (max-width:640px){body{padding:8px}.wide{display:none}.narrow{display:block}}\n"
	"@media print{body{padding:0;font-size:12px}table{font-size:10px}td{min-width:0}th,td{padding:3px 5px}"
	".table{overflow:visible}figure,tr{break-inside:avoid}h2,h3{break-after:avoid}}\n"
	"</style>\n";

static void draw_chart(struct canvas *canvas, const void *context)
{
	const struct chart *chart = context;
	chart->kind->draw(canvas, chart);
}

static void append_charts(GString *html, const GArray *charts, const struct app *app)
{
	for (guint i = 0; i < charts->len; i++)
		if (g_array_index(charts, struct chart, i).app == app)
			html_figure(html, draw_chart, &g_array_index(charts, struct chart, i));
}

bool write_html_page(const struct html_page *page, const char *folder, GPtrArray *paths, GError **error)
{
	AUTO_CLEAR(ranking) ranking = ranking_of(page->report);
	g_autoptr(GString) html = g_string_new(head);
	html_element(html, "title", NULL, "gfxreport");
	g_string_append_printf(html, "</head>\n<body>\n%s", page->lead ?: "");
	append_charts(html, page->charts, NULL);
	for (guint i = 0; i < ranking.featured->len; i++) {
		html_element(html, "h2", NULL, "%s", app_title(ranking.featured->pdata[i]));
		append_charts(html, page->charts, ranking.featured->pdata[i]);
	}
	g_string_append(html, "</body>\n</html>\n");

	g_autofree char *path = g_build_filename(folder, "report.html", NULL);
	if (!store_check(page->report->catalog->store, error) ||
	    !write_output_file(path, (struct span){ html->str, html->len }, error))
		return false;
	g_ptr_array_add(paths, g_steal_pointer(&path));
	return true;
}
