#include "analyzer/results/report/ranking.h"
#include "reports/html/history/markup.h"
#include "reports/html/history/overview.h"
#include "reports/html/history/sparkline.h"
#include "reports/wording/frames.h"

#include <math.h>

enum {
	LISTED_VERSIONS = 3
};

static const char *line_class(const struct daily_app *app, guint version)
{
	return g_intern_string(phrase_printf("line-%u", version_style(app, version)).text);
}

static void write_days(FILE *out, const struct daily_history *daily, const struct daily_app *app)
{
	struct quantity quantity = quantity_of_metric(METRIC_JANKY_PCT);
	g_autoptr(GArray) points = g_array_new(false, false, sizeof(struct spark_point));
	FOR_EACH(const struct daily_version, version, app->versions) {
		guint first = points->len;
		FOR_EACH(const struct daily_point, day, version->days) {
			struct datum datum = daily_datum(daily, day, METRIC_JANKY_PCT);
			struct spark_point point = { day->position, datum.value, line_class(app, version_index),
						     points->len == first };
			if (isfinite(datum.value) && datum.frames >= TINY_ENTRY_FRAMES)
				g_array_append_val(points, point);
		}
	}
	if (points->len)
		write_sparkline(
			out, &(struct sparkline){ &quantity, points, 0, daily->days->len - 1, .starts_at_zero = true });
}

static void write_versions(FILE *out, const struct daily_app *app)
{
	guint unlisted = app->versions->len - MIN(app->versions->len, LISTED_VERSIONS);
	fputs("<ul>", out);
	for (guint i = app->versions->len; i-- > unlisted;) {
		const struct daily_version *version = &g_array_index(app->versions, struct daily_version, i);
		fprintf(out, "<li class=\"key-line %s\">%s: <b>%s</b> <span class=\"muted\">of %s, %s</span></li>",
			line_class(app, i), version_name(version).text, janky_share(&version->app->headline).text,
			phrase_plural(app_frames(version->app), "frame").text,
			version->days->len ? phrase_plural(version->days->len, "day").text : "undated");
	}
	if (unlisted)
		fprintf(out, "<li class=\"muted\">and %s</li>", phrase_plural(unlisted, "earlier version").text);
	fputs("</ul>", out);
}

static void write_app(FILE *out, const struct daily_history *daily, const struct daily_app *app)
{
	const struct app *entry = g_array_index(app->versions, struct daily_version, 0).app;
	g_autofree char *address = days_address(&entry->key);
	bool has_days = false;
	FOR_EACH(const struct daily_version, version, app->versions)
		has_days |= version->days->len > 0;
	fputs("<tr><td>", out);
	if (has_days)
		begin_link(out, "app", address);
	write_element(out, "span", "name", app_title(entry));
	fprintf(out, "%s</td><td class=\"number\">%s</td><td class=\"number\">%s</td><td>", has_days ? "</a>" : "",
		phrase_count(app->janky_frames).text, phrase_count(app->frames).text);
	write_versions(out, app);
	fputs("</td><td class=\"days\">", out);
	write_days(out, daily, app);
	fputs("</td></tr>\n", out);
}

void write_apps(FILE *out, const struct daily_history *daily)
{
	const GArray *days = daily->days;
	if (!daily->apps->len)
		return;
	fprintf(out, "<section id=\"apps\">\n<h2>Apps by day and version</h2>\n<p class=\"muted\">%s in graphicsstats",
		phrase_plural(daily->apps->len, "app").text);
	if (days->len)
		fprintf(out, " from %s to %s (UTC)", phrase_day(g_array_index(days, int64_t, 0)).text,
			phrase_day(g_array_index(days, int64_t, days->len - 1)).text);
	fprintf(out,
		", with all devices together. Days are not judged, since they differ in how an app was used. The lines "
		"leave out days of under %d frames, and each has its own scale from zero.</p>\n"
		"<div class=\"table\"><table>\n<thead><tr><th>App</th><th class=\"number\">Janky frames</th>"
		"<th class=\"number\">Frames</th><th>Janky share by version</th><th class=\"days\">By "
		"day</th></tr></thead>\n"
		"<tbody>\n",
		TINY_ENTRY_FRAMES);
	FOR_EACH(const struct daily_app, app, daily->apps)
		write_app(out, daily, app);
	fputs("</tbody></table></div>\n</section>\n", out);
}
