#include "reports/text/compositor.h"

#include "reports/page/table.h"
#include "reports/wording/frames.h"

enum {
	MAX_LAYER_ROWS = 8
};

void write_intervals_finding(const struct page *page, const struct app *app)
{
	const struct figures *headline = &app->headline;
	struct phrase intervals = phrase_plural(figures_frames(headline), "present interval");
	if (app->rows.worst_count) {
		page_paragraph(page, 0, "%s: the median is %s ms, and the longest %s ms.", intervals.text,
			       phrase_ms(app->rows.percentiles_ns[PERCENTILE_50]).text,
			       phrase_ms(app->rows.worst[0].timing.duration_ns).text);
		return;
	}
	struct histogram_rate rate = figures_histogram_rate(headline);
	if (!is_known(rate.pauses)) {
		page_paragraph(page, 0, "%s. FPS n/a: the dump has no present2present histogram.", intervals.text);
		return;
	}
	struct phrase pauses =
		phrase_printf(", without %s of about a second or more", phrase_plural(rate.pauses, "pause").text);
	page_paragraph(page, 0,
		       "%s FPS, estimated from the buckets of %s%s. SurfaceFlinger's own averageFPS, from rounded "
		       "times%s, is %s.",
		       phrase_decimal(rate.fps, 1).text, intervals.text, rate.pauses ? pauses.text : "",
		       rate.pauses ? " and with the pauses" : "", phrase_decimal(rate.printed_fps, 1).text);
}

static void add_count(GPtrArray *parts, const struct profile *profile, enum timeline_counter counter)
{
	if (profile_timeline(profile, counter) > 0)
		g_ptr_array_add(parts, g_strdup_printf("%s %s", timeline_infos[counter].title,
						       phrase_count(profile_timeline(profile, counter)).text));
}

static void write_list(const struct page *page, const char *title, GPtrArray *parts)
{
	g_autofree char *list = join_texts(", ", parts);
	if (parts->len)
		page_paragraph(page, PAGE_INDENT, "%s: %s", title, list);
	g_ptr_array_set_size(parts, 0);
}

void write_timeline_text(const struct page *page, const struct app *app)
{
	struct profile left = app->headline.profile;
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	add_count(parts, &left, TIMELINE_APP_JANK);
	add_count(parts, &left, TIMELINE_SYSTEM_JANK);
	int64_t blamed = known_or(profile_timeline(&left, TIMELINE_APP_JANK), 0) +
			 known_or(profile_timeline(&left, TIMELINE_SYSTEM_JANK), 0);
	if (app->key.source == SOURCE_PERFETTO && figures_janky(&app->headline) > blamed)
		g_ptr_array_add(parts, g_strdup_printf("neither (dropped) %s",
						       phrase_count(figures_janky(&app->headline) - blamed).text));
	write_list(page, "Blame", parts);

	for (enum timeline_counter cause;
	     (cause = profile_commonest_timeline_cause(&left)) != TIMELINE_COUNTER_COUNT;) {
		add_count(parts, &left, cause);
		profile_set_timeline(&left, cause, 0);
	}
	write_list(page, parts->len > 1 ? "Causes (they overlap)" : "Causes", parts);

	for (enum timeline_counter i = TIMELINE_DROPPED; timeline_infos[i].blame == BLAME_NONE; i++)
		if (profile_timeline(&left, i) > 0)
			g_ptr_array_add(parts, g_strdup_printf("%s %s",
							       phrase_plural(profile_timeline(&left, i), "frame").text,
							       timeline_infos[i].title));
	write_list(page, "Also", parts);
}

void write_layers_text(const struct page *page, const struct app *app)
{
	if (!app->layers->len || app->key.window_name)
		return;
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_RIGHT, "Intervals", "FPS", "Janky", NULL);
	table_column(table, "Layer", ALIGN_LEFT);
	for (guint i = 0; i < MIN(app->layers->len, MAX_LAYER_ROWS); i++) {
		const struct subtotal *layer = app->layers->pdata[i];
		struct figures figures = subtotal_figures(layer);
		table_cell(table, phrase_count(layer->frames).text);
		table_cell(table, phrase_decimal(figures_histogram_rate(&figures).fps, 1).text);
		table_cell(table, janky_share(&figures).text);
		table_cell(table, layer->name);
	}
	table_write(table, page, PAGE_INDENT);
	if (app->layers->len > MAX_LAYER_ROWS)
		page_paragraph(page, PAGE_INDENT, "Not shown: %s.",
			       phrase_plural(app->layers->len - MAX_LAYER_ROWS, "quieter layer").text);
}
