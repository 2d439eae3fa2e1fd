#include "reports/html/history/page.h"

#include "reports/html/document.h"
#include "reports/html/history/data.h"
#include "reports/html/history/overview.h"
#include "reports/text/gate/watch.h"

extern const char *const history_page_assets[];

/* One run of graphicsstats has a history of days, and a grid of it would only list the same apps again. */
static bool has_only_days(const struct history_content *content)
{
	FOR_EACH_POINTER(const struct history_subject, subject, content->watch->history->subjects)
		if (subject->key.source != SOURCE_GRAPHICSSTATS)
			return false;
	return content->watch->runs->len == 1 && content->daily->apps->len;
}

/* It names the app if there is only one. */
static char *page_title(const struct history *history)
{
	const char *package =
		((const struct history_subject *)history->subjects->pdata[0])->key.labels.values[LABEL_PACKAGE];
	FOR_EACH_POINTER(const struct history_subject, subject, history->subjects)
		if (!package || subject->key.labels.values[LABEL_PACKAGE] != package)
			return g_strdup("gfxreport history");
	return g_strconcat("gfxreport history: ", package, NULL);
}

static json_t *write_body(FILE *out, const void *context)
{
	const struct history_content *content = context;
	struct page page = page_of_html(out);
	g_autofree char *selection = selection_describe(content->watch->history->catalog->selection);
	if (*selection)
		page_paragraph(&page, 0, "Selected by %s.", selection);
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
	return json_of_content(content);
}

bool write_history_page(const struct history_content *content, const char *folder, GPtrArray *paths, GError **error)
{
	const struct history *history = content->watch->history;
	g_autofree char *title = page_title(history);
	struct document document = {
		"history.html", title, history_page_assets, history->catalog, write_body, content
	};
	return write_document(&document, folder, paths, error);
}
