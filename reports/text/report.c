#include "reports/text/report.h"

#include "analyzer/results/ranking.h"
#include "reports/text/app.h"
#include "reports/text/cpu.h"
#include "reports/wording.h"

static const enum label place_labels[] = { LABEL_SCENARIO, LABEL_ITERATION, LABEL_DEVICE, LABEL_RUN };

static bool label_varies(const GPtrArray *apps, enum label label)
{
	for (guint i = 1; i < apps->len; i++)
		if (((struct app *)apps->pdata[i])->key.labels.values[label] !=
		    ((struct app *)apps->pdata[0])->key.labels.values[label])
			return true;
	return false;
}

static void add_ranked_row(struct table *table, const GPtrArray *ranked, const struct app *app)
{
	const struct app_key *key = &app->key;
	enum counter cause = profile_commonest_cause(&app->headline.profile);
	table_cell(table, app_title(app));
	table_cell(table, key->window_name);
	table_cell(table, is_known(key->version_code) ? phrase_printf("%" PRId64, key->version_code).text : NULL);
	table_cell(table, is_known(key->day_unix_ms) ? phrase_day(key->day_unix_ms).text : NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(place_labels); i++)
		table_cell(table, label_varies(ranked, place_labels[i]) ? key->labels.values[place_labels[i]] : NULL);
	table_cell(table, source_name(key->source));
	add_figure_cells(table, &app->headline);
	table_cell(table, cause == COUNTER_COUNT ? NULL : counter_infos[cause].title);
}

static void write_ranked_table(const struct page *page, const GPtrArray *ranked)
{
	static const char *const titles[] = { "Package",   "Window", "Version", "Day",   "Scenario",
					      "Iteration", "Device", "Run",     "Source" };
	AUTO_FREE(table) table = table_new();
	for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
		table_column(table, titles[i], strcmp(titles[i], "Version") == 0 ? ALIGN_RIGHT : ALIGN_LEFT);
	add_figure_columns(table);
	table_column(table, "Commonest cause", ALIGN_LEFT);
	for (guint i = 0; i < ranked->len; i++)
		add_ranked_row(table, ranked, ranked->pdata[i]);
	table_write_text(table, page, 2);
}

static void write_folded(const struct page *page, const struct ranking *ranking)
{
	const struct {
		int64_t count;
		const char *reason;
	} folds[] = {
		{ ranking->less_janky, "with less jank" },
		{ ranking->tiny, "with under 100 frames" },
		{ ranking->idle, "that drew nothing" },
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

void write_report_text(const struct page *page, const struct report *report)
{
	AUTO_CLEAR(ranking) ranking = ranking_of(report);
	bool has_table = ranking.featured->len < report->apps->len;
	if (has_table) {
		page_paragraph(page, 0, "%s, ranked by janky frames. Times are in ms, as the phone labels its buckets.",
			       phrase_plural(report->apps->len, "entry").text);
		write_ranked_table(page, ranking.ranked);
		write_folded(page, &ranking);
	}
	for (guint i = 0; i < ranking.featured->len; i++) {
		if (i || has_table)
			page_blank_line(page);
		write_app_text(page, ranking.featured->pdata[i]);
		write_app_cpu_text(page, report, ranking.featured->pdata[i]);
	}
	write_cpu_text(page, report);
}
