#include "reports/html/history/page.h"

#include "reports/html/document.h"
#include "reports/html/history/data.h"
#include "reports/html/history/overview.h"
#include "reports/page/output_file.h"
#include "reports/text/gate/watch.h"
#include "reports/wording/frames.h"

extern const char *const history_page_assets[];

/* One run of graphicsstats has a history of days, and a grid of it would only list the same apps again. */
static bool has_only_days(const struct history_content *content)
{
	FOR_EACH_POINTER(const struct history_subject, subject, content->watch->history->subjects)
		if (subject->app->key.source != SOURCE_GRAPHICSSTATS)
			return false;
	return content->watch->runs->len == 1 && content->daily->apps->len;
}

static void write_top(FILE *out, const struct history_content *content)
{
	const GPtrArray *apps = content->report->apps;
	const char *package = ((const struct app *)apps->pdata[0])->key.labels.values[LABEL_PACKAGE];
	g_autofree char *title =
		package && apps_share_title(apps) ? g_strconcat("gfxreport history: ", package, NULL) : NULL;
	document_begin(out, history_page_assets, title ?: "gfxreport history");
	g_autofree char *selection = selection_describe(content->report->request.selection);
	struct page page = page_of_html(out);
	if (*selection)
		page_paragraph(&page, 0, "Selected by %s.", selection);
}

static void write_document(FILE *out, const struct history_content *content)
{
	struct page page = page_of_html(out);
	write_top(out, content);
	fputs("<main id=\"overview\">\n", out);
	if (!has_only_days(content)) {
		write_findings(out, content);
		tell_young_cells(&page, content->watch);
		write_grid(out, content->watch);
		fputs("<div id=\"notes\">\n", out);
		tell_watch_notes(&page, content->watch->history);
		fputs("</div>\n", out);
	}
	write_apps(out, content->daily);
	fputs("<noscript><p class=\"muted\">With JavaScript, each link opens its series.</p></noscript>\n</main>\n",
	      out);
	document_end(out, history_page_assets, json_of_content(content));
}

bool write_history_page(const struct history_content *content, const char *folder, GPtrArray *paths, GError **error)
{
	g_autofree char *path = g_build_filename(folder, "history.html", NULL);
	AUTO_CLEAR(output_stream) stream = { 0 };
	if (!output_stream_open(&stream, path, error))
		return false;
	write_document(stream.file, content);
	if (!catalog_check(content->report->catalog, error) || !output_stream_finish(&stream, error))
		return false;
	g_ptr_array_add(paths, g_steal_pointer(&path));
	return true;
}
