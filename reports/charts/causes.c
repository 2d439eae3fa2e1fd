/* The device's counts of what made frames late. They overlap, so each is a bar of its own. */
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"

enum {
	MAX_BARS = COUNTER_COUNT + TIMELINE_COUNTER_COUNT
};

struct causes {
	struct bar bars[MAX_BARS]; /* all janky frames, and then the causes, commonest first */
	size_t count;
	int64_t frames;
};

static bool has_data(const struct chart *chart)
{
	const struct figures *headline = &chart->app->headline;
	return is_known(figures_janky(headline)) &&
	       (profile_commonest_cause(&headline->profile) != COUNTER_COUNT ||
		profile_commonest_timeline_cause(&headline->profile) != TIMELINE_COUNTER_COUNT);
}

static void add_bar(struct causes *causes, const char *name, int64_t count, uint32_t color)
{
	if (!is_known(count))
		return;
	size_t place = causes->count++;
	for (; place > 1 && causes->bars[place - 1].value < (double)count; place--)
		causes->bars[place] = causes->bars[place - 1];
	struct phrase figure =
		phrase_printf("%s (%s)", phrase_count(count).text, phrase_percent(count, causes->frames).text);
	causes->bars[place] = (struct bar){ name, (double)count, figure, color };
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct figures *headline = &chart->app->headline;
	struct causes causes = { .frames = figures_judged(headline) };
	add_bar(&causes, "all janky frames", figures_janky(headline), COLOR_JANK);
	for (enum counter counter = 0; counter < COUNTER_COUNT; counter++)
		if (counter_infos[counter].is_cause)
			add_bar(&causes, counter_infos[counter].title, headline->profile.counters[counter], COLOR_DATA);
	for (enum timeline_counter counter = 0; counter < TIMELINE_COUNTER_COUNT; counter++)
		if (timeline_infos[counter].blame != BLAME_NONE)
			add_bar(&causes, timeline_infos[counter].title, profile_timeline(&headline->profile, counter),
				COLOR_DATA);

	struct phrase title = phrase_printf("Commonest cause: %s, in %s", causes.bars[1].name,
					    phrase_plural((int64_t)causes.bars[1].value, "frame").text);
	if (profile_causes_explain_few(&headline->profile))
		title = phrase_printf(
			"The counters explain at most %s of the janky frames",
			phrase_percent(profile_most_explained(&headline->profile), figures_janky(headline)).text);
	g_autofree char *subject = subject_caption(chart->app);
	g_autofree char *basis = headline_caption(chart->app);
	g_autoptr(GString) note = g_string_new("A frame can have several causes or none, so the bars do not add up.");
	note_add_headline_cautions(note, chart->app);
	struct box body =
		sheet_begin(canvas, &(struct sheet){ title.text, subject, basis, .note = note->str,
						     .body_height = bars_height(causes.count, sheet_width(canvas)) });
	bars_draw(canvas, body, causes.bars, causes.count,
		  (struct axis){ SCALE_WHOLE, .title = "Frames (and share of all frames)" });
}

const struct chart_kind causes_chart = {
	"causes", "janky frames whose causes the device counted", SCOPE_APP, has_data, draw,
};
