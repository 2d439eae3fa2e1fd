/* Start-up times and other measurements: a panel for each, with a dot for each iteration and a line at the median. */
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/sheet.h"

#include <math.h>

enum {
	MAX_PANELS = 24,
	MAX_TICKS = 40,
	HEADING_HEIGHT = 42,
	PANEL_HEIGHT = 210,
	ROW_GAP = 10,
	LEAST_PANEL_HEIGHT = 140,
	LEAST_COLUMN_WIDTH = 420,
	COLUMN_GAP = 24,
	FOOTER_HEIGHT = 18,
};

static const struct pen median_pen = { COLOR_GUIDE, 1.5, DASH_LONG };

static bool has_data(const struct chart *chart)
{
	return chart->app->measurements->len;
}

static struct phrase value_phrase(const struct measurement_series *series, double value)
{
	return phrase_printf("%s%s%s", measured_phrase(value).text, series->unit ? " " : "", series->unit ?: "");
}

/* A benchmark with start-up times is there for them. Its count of frames is only a by-product. */
static int rank_of(const struct measurement_series *series)
{
	if (g_str_has_prefix(series->name, "timeTo"))
		return g_str_has_prefix(series->name, "timeToInitial") ? 0 : 1;
	return strcmp(series->name, "frameCount") == 0 ? 3 : 2;
}

static int by_rank(const void *a, const void *b)
{
	return rank_of(*(void *const *)a) - rank_of(*(void *const *)b);
}

static GPtrArray *series_in_order(const struct app *app)
{
	GPtrArray *ordered = g_ptr_array_new();
	for (guint i = 0; i < app->measurements->len; i++)
		g_ptr_array_add(ordered, &g_array_index(app->measurements, struct measurement_series, i));
	g_ptr_array_sort(ordered, by_rank);
	return ordered;
}

static size_t iteration_ticks(const GArray *values, struct tick ticks[MAX_TICKS])
{
	size_t count = 0;
	for (guint i = 0; i < values->len; i += 1 + values->len / MAX_TICKS) {
		const struct capture *capture = g_array_index(values, struct measured_value, i).capture;
		ticks[count++] = (struct tick){ i, phrase_printf("%s", capture->labels.values[LABEL_ITERATION] ?: "") };
	}
	return count;
}

static void draw_heading(struct canvas *canvas, struct box room, const struct measurement_series *series)
{
	struct phrase figures = phrase_printf("%s in one iteration", value_phrase(series, series->median).text);
	if (series->values->len > 1)
		figures = phrase_printf("median %s, from %s to %s in %s", value_phrase(series, series->median).text,
					measured_phrase(series->minimum).text, measured_phrase(series->maximum).text,
					phrase_plural(series->values->len, "iteration").text);
	text_draw(canvas, (struct point){ room.left, room.top + 8 }, series->name,
		  (struct text_style){ FONT_SMALL_BOLD, COLOR_INK, ANCHOR_LEFT, box_width(room) });
	text_draw(canvas, (struct point){ room.left, room.top + 24 }, figures.text,
		  (struct text_style){ FONT_SMALL, COLOR_MUTED, ANCHOR_LEFT, box_width(room) });
}

static void draw_panel(struct canvas *canvas, struct box room, const struct measurement_series *series)
{
	draw_heading(canvas, room, series);
	room.top += HEADING_HEIGHT;
	room.bottom -= ROW_GAP;
	const GArray *values = series->values;
	struct tick ticks[MAX_TICKS];
	struct axis x = { SCALE_WHOLE, -0.5, values->len - 0.5, "Iteration", .ticks = ticks };
	x.tick_count = iteration_ticks(values, ticks);
	struct axis y = { SCALE_LINEAR, fmin(series->minimum, 0), fmax(series->maximum, 0), series->unit,
			  .high_inset = 8 };
	if (y.high == y.low)
		y.high = 1;
	struct plot plot = plot_in(canvas, room, x, y);
	plot_draw_axes(&plot);
	plot_level(&plot, series->median, median_pen);
	for (guint i = 0; i < values->len; i++)
		canvas_marker(canvas, plot_point(&plot, i, g_array_index(values, struct measured_value, i).value),
			      MARKER_CIRCLE, values->len > MAX_TICKS ? 2 : 4, COLOR_DATA_DARK);
}

static struct box begin_sheet(struct canvas *canvas, const struct app *app, const struct measurement_series *first,
			      double body_height)
{
	g_autofree char *title = g_strdup_printf("%s: %s%s", first->name, first->values->len > 1 ? "median " : "",
						 value_phrase(first, first->median).text);
	g_autofree char *subject = subject_caption(app);
	struct phrase basis = phrase_printf("%s from %s", phrase_plural(app->measurements->len, "measurement").text,
					    source_name(app->key.source));
	g_autoptr(GString) note = g_string_new("Each dot is an iteration, and the dashed line is the median.");
	note_add_headline_cautions(note, app);
	return sheet_begin(
		canvas, &(struct sheet){ title, subject, basis.text, .note = note->str, .body_height = body_height });
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	g_autoptr(GPtrArray) all = series_in_order(chart->app);
	guint shown = MIN(all->len, MAX_PANELS);
	guint columns = MIN(shown, (guint)fmax(sheet_width(canvas) / LEAST_COLUMN_WIDTH, 1));
	guint rows = (shown + columns - 1) / columns;
	struct box body = begin_sheet(canvas, chart->app, all->pdata[0], MAX(rows, 1.5) * PANEL_HEIGHT + FOOTER_HEIGHT);
	double room_height = box_height(body) - FOOTER_HEIGHT;
	rows = MIN(rows, (guint)fmax(room_height / LEAST_PANEL_HEIGHT, 1));
	shown = MIN(shown, rows * columns);
	double step = (box_width(body) + COLUMN_GAP) / columns;
	double height = room_height / rows;
	for (guint i = 0; i < shown; i++) {
		guint row = i / columns;
		struct point corner = { body.left + step * (i % columns), body.top + height * row };
		draw_panel(canvas, (struct box){ corner.x, corner.y, corner.x + step - COLUMN_GAP, corner.y + height },
			   all->pdata[i]);
	}
	if (shown < all->len)
		text_draw(canvas, (struct point){ body.left, body.bottom - FOOTER_HEIGHT / 2.0 },
			  phrase_printf("No room for %u more; the report lists all.", all->len - shown).text,
			  (struct text_style){ FONT_SMALL, COLOR_MUTED });
}

const struct chart_kind measurements_chart = {
	"measurements", "Macrobenchmark measurements, such as start-up times", SCOPE_APP, has_data, draw,
};
