/* The causes that a trace shows for an entry's slow frames, ranked by the time that each cost. */
#include "reports/wording/why.h"
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"

enum {
	MAX_BARS = 10
};

struct cause_bars {
	struct bar bars[MAX_BARS];
	size_t count;
	GPtrArray *names; /* owns the bars' names */
};

static bool has_data(const struct chart *chart)
{
	return why_leading_cause(chart->app->why) != NULL;
}

static void add_bar(struct cause_bars *bars, const struct ranked_cause *cause)
{
	char *name = g_strdup_printf("%s, %s", cause_title(cause), frame_thread_title(cause->thread));
	g_ptr_array_add(bars->names, name);
	struct phrase figure = phrase_printf("%s ms in %s", phrase_ms(cause->excess_ns).text,
					     phrase_plural(cause->frames, "frame").text);
	uint32_t color = bars->count ? COLOR_DATA : COLOR_JANK;
	bars->bars[bars->count++] = (struct bar){ name, ns_to_ms(cause->excess_ns), figure, color };
}

/* A consequence gets words and no bar: it often outweighs its cause, and would be taken for the thing to mend. */
static void add_causes(struct cause_bars *bars, GString *note, const struct why *why)
{
	int64_t left_out = 0;
	int64_t consequences_ns = 0;
	for (guint i = 0; i < why->causes->len; i++) {
		const struct ranked_cause *cause = why_cause(why, i);
		if (cause->is_consequence)
			consequences_ns += cause->excess_ns;
		else if (bars->count < MAX_BARS)
			add_bar(bars, cause);
		else
			left_out++;
	}
	if (consequences_ns)
		note_add(note, "Frames also waited %s ms behind these slow frames, which goes away with them.",
			 phrase_ms(consequences_ns).text);
	if (left_out)
		note_add(note, "Not shown: %s.", phrase_plural(left_out, "smaller cause").text);
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct why *why = chart->app->why;
	const struct ranked_cause *leading = why_leading_cause(why);
	g_autofree char *description = cause_description(leading);
	g_autoptr(GString) note = g_string_new(NULL);
	note_add(note, "The first: %s. %s.", description, cause_remedy(leading));
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	struct cause_bars bars = { .names = names };
	add_causes(&bars, note, why);
	note_add_cautions(note, chart->app);

	g_autofree char *title = g_strdup_printf("Slow frames lost most time to %s", cause_title(leading));
	g_autofree char *subject = subject_caption(chart->app);
	g_autofree char *basis = g_strdup_printf("%s against %s" CAPTION_SEPARATOR "%s",
						 phrase_plural(why->frames[PACE_SLOW], "slow frame").text,
						 phrase_plural(why->frames[PACE_SMOOTH], "smooth frame").text,
						 phrase_plural(why->processes->len, "trace").text);
	struct box body =
		sheet_begin(canvas, &(struct sheet){ title, subject, basis, .note = note->str,
						     .body_height = bars_height(bars.count, sheet_width(canvas)) });
	const char *measure = why->frames[PACE_SMOOTH] ? "Time beyond a smooth frame's (ms)" : "Time (ms)";
	bars_draw(canvas, body, bars.bars, bars.count, (struct axis){ SCALE_LINEAR, .title = measure });
}

const struct chart_kind why_chart = {
	"why", "a trace with the app's slices, and slow frames in it", SCOPE_APP, has_data, draw,
};
