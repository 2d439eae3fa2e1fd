/* The device's counts of what made frames late. They overlap, so each is a bar of its own and none is part of a whole.
 */
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"

static bool has_data(const struct chart *chart)
{
	return profile_commonest_cause(&chart->app->headline.profile) != COUNTER_COUNT;
}

static struct bar bar_of(const char *name, int64_t count, int64_t frames, uint32_t color)
{
	return (struct bar){ name, (double)count,
			     phrase_printf("%s (%s)", phrase_count(count).text, phrase_percent(count, frames).text),
			     color };
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct figures *headline = &chart->app->headline;
	int64_t frames = figures_judged(headline);
	struct bar bars[COUNTER_COUNT];
	size_t count = 0;
	if (is_known(figures_janky(headline)))
		bars[count++] = bar_of("all janky frames", figures_janky(headline), frames, COLOR_JANK);
	size_t first_cause = count;
	for (enum counter counter = 0; counter < COUNTER_COUNT; counter++) {
		if (!counter_infos[counter].is_cause || !is_known(headline->profile.counters[counter]))
			continue;
		struct bar bar =
			bar_of(counter_infos[counter].title, headline->profile.counters[counter], frames, COLOR_DATA);
		size_t place = count++;
		for (; place > first_cause && bars[place - 1].value < bar.value; place--)
			bars[place] = bars[place - 1];
		bars[place] = bar;
	}

	enum counter commonest = profile_commonest_cause(&headline->profile);
	struct phrase title = phrase_printf("Commonest cause: %s, in %s", counter_infos[commonest].title,
					    phrase_plural(headline->profile.counters[commonest], "frame").text);
	g_autofree char *subject = subject_caption(chart->app);
	g_autofree char *basis = headline_caption(chart->app);
	g_autoptr(GString) note = g_string_new("A frame can have several causes or none, so the bars do not add up.");
	note_add_cautions(note, chart->app);
	struct box body =
		sheet_begin(canvas, &(struct sheet){ title.text, subject, basis, .note = note->str,
						     .body_height = bars_height(count, sheet_width(canvas)) });
	bars_draw(canvas, body, bars, count, (struct axis){ SCALE_WHOLE, .title = "Frames (and share of all frames)" });
}

const struct chart_kind causes_chart = {
	"causes", "janky frames whose causes the device counted", SCOPE_APP, has_data, draw,
};
