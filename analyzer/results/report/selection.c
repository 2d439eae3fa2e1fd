#include "analyzer/results/report/selection.h"

#include "analyzer/base/error.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/events/devices.h"

static const char *what_is_wanted(const struct report *report)
{
	if (row_filter_has_range(&report->request.rows))
		return "rows in that range of time (summaries and graphicsstats have no rows)";
	if (report->request.grouping & BY_WINDOW)
		return "frames of single windows (graphicsstats and the counters of Android 6 and 7 are per app)";
	return report->cpu->recordings->len ? "frames" : "frames or samples";
}

bool report_check_not_empty(const struct report *report, GError **error)
{
	if (report->apps->len || devices_have_events(report->devices))
		return true;
	if (report_is_of_frames(report) || !report->cpu->recordings->len)
		return fail_no_match(report->catalog, what_is_wanted(report), error);
	char *const *packages = report->request.selection->patterns[LABEL_PACKAGE];
	if (packages)
		g_message("no frames match --package %s; there is only CPU data", *packages);
	return true;
}

bool report_keep_source(struct report *report, enum source chosen, GError **error)
{
	g_autoptr(GString) others = g_string_new(NULL);
	for (guint i = report->apps->len; i-- > 0;) {
		enum source source = ((const struct app *)report->apps->pdata[i])->key.source;
		if (source == chosen)
			continue;
		if (!strstr(others->str, source_name(source)))
			g_string_append_printf(others, "%s%s", others->len ? ", " : "", source_name(source));
		g_ptr_array_remove_index(report->apps, i);
	}
	return report->apps->len || gfx_fail(error, GFX_ERROR_NO_DATA, "no frames are from %s. Known sources: %s",
					     source_name(chosen), others->len ? others->str : "none");
}
