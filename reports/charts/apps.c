/* The apps of a report, ranked by their share of janky frames. */
#include "analyzer/results/report/ranking.h"
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"
#include "reports/wording/events.h"

#include <math.h>

static int by_share(const void *a_pointer, const void *b_pointer)
{
	const struct app *a = *(const struct app *const *)a_pointer;
	const struct app *b = *(const struct app *const *)b_pointer;
	double a_pct = figures_janky_pct(&a->headline);
	double b_pct = figures_janky_pct(&b->headline);
	return (a_pct < b_pct) - (a_pct > b_pct) ?: app_key_compare(&a->key, &b->key);
}

/* The entries of the text report's table. */
static GPtrArray *entries_of(const struct report *report)
{
	AUTO_CLEAR(ranking) ranking = ranking_of(report);
	const GPtrArray *listed = ranking.ranked->len ? ranking.ranked : ranking.featured;
	GPtrArray *apps = g_ptr_array_new();
	for (guint i = 0; i < listed->len; i++)
		if (!isnan(figures_janky_pct(&((const struct app *)listed->pdata[i])->headline)))
			g_ptr_array_add(apps, listed->pdata[i]);
	g_ptr_array_sort(apps, by_share);
	return apps;
}

static bool has_data(const struct chart *chart)
{
	g_autoptr(GPtrArray) apps = entries_of(chart->report);
	return !apps_share_title(apps);
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	g_autoptr(GPtrArray) apps = entries_of(chart->report);
	AUTO_CLEAR(contrast) contrast = contrast_of(apps);
	g_autofree struct bar *bars = g_new(struct bar, apps->len);
	int64_t frames = 0;
	bool has_tiny = false;
	for (guint i = 0; i < apps->len; i++) {
		const struct figures *headline = &((const struct app *)apps->pdata[i])->headline;
		bool is_tiny = figures_judged(headline) < TINY_ENTRY_FRAMES;
		bars[i] = (struct bar){ contrast.names->pdata[i], figures_janky_pct(headline),
					phrase_printf("%s of %s", janky_share(headline).text,
						      phrase_count(figures_judged(headline)).text),
					is_tiny ? COLOR_DATA_LIGHT
					: i     ? COLOR_DATA
						: COLOR_JANK };
		frames += figures_frames(headline);
		has_tiny |= is_tiny;
	}

	const struct app *worst = apps->pdata[0];
	g_autofree char *title =
		g_strdup_printf("Highest janky share: %s, %s", app_title(worst), janky_share(&worst->headline).text);
	struct phrase basis =
		phrase_printf("%s in %s", phrase_plural(frames, "frame").text, phrase_plural(apps->len, "entry").text);
	g_autoptr(GString) note = g_string_new(NULL);
	AUTO_CLEAR(ranking) ranking = ranking_of(chart->report);
	if (ranking.recent)
		note_add(note, "These are the %s.", ranking_basis(&ranking).text);
	if (apps->len < chart->report->apps->len)
		note_add_unranked(note, chart->report->apps->len - apps->len);
	if (has_tiny)
		note_add(note, "A pale bar rests on under %d frames.", TINY_ENTRY_FRAMES);
	struct box body =
		sheet_begin(canvas, &(struct sheet){ title, contrast.shared, basis.text, .note = note->str,
						     .body_height = bars_height(apps->len, sheet_width(canvas)) });
	bars_draw(canvas, body, bars, apps->len, (struct axis){ .title = "Janky share of frames", .unit = "%" });
}

const struct chart_kind apps_chart = {
	"apps", "the janky frames of two or more apps", SCOPE_REPORT, has_data, draw,
};
