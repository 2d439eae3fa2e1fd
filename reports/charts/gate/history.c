#include "reports/charts/gate/history.h"

#include "analyzer/base/names.h"
#include "reports/charts/captions.h"
#include "reports/charts/gate/parts.h"
#include "reports/charts/plot/sheet.h"
#include "reports/page/page.h"
#include "reports/wording/gate.h"
#include "reports/wording/watch.h"

#include <math.h>

enum {
	BODY_HEIGHT = 380,
	LONGEST_RUN_NAME = 20,
	TICK_SPACING = 110,
};

/* Returns NULL if no run's value is a lower bound. */
static const struct datum *first_open_datum(const struct history_series *series)
{
	for (guint i = 0; i < series->points->len; i++)
		if (point_at(series, i)->datum.is_lower_bound)
			return &point_at(series, i)->datum;
	return NULL;
}

static struct phrase run_label(const struct history_series *series, size_t index)
{
	g_autofree char *printable = name_printable(point_at(series, index)->run->name);
	g_autofree char *shortened = text_shortened(printable, LONGEST_RUN_NAME);
	return phrase_printf("%s", shortened);
}

static void draw_step(const struct plot *plot, const struct step *step)
{
	double edge = (double)step->index - 0.5;
	struct pen pen = { step->is_worse ? COLOR_JANK : COLOR_GUIDE, 2 };
	canvas_line(plot->canvas, plot_point(plot, edge - (double)step->before.count, step->before.typical),
		    plot_point(plot, edge, step->before.typical), pen);
	canvas_line(plot->canvas, plot_point(plot, edge, step->after.typical),
		    plot_point(plot, edge + (double)step->after.count, step->after.typical), pen);
}

static void draw_steps(const struct plot *plot, const struct watched_series *watched)
{
	const struct history_series *series = watched->series;
	struct flag flags[MAX_FLAGS];
	size_t count = 0;
	for (guint i = 0; i < watched->steps->len; i++) {
		const struct step *step = &g_array_index(watched->steps, struct step, i);
		draw_step(plot, step);
		if (watched->steps->len - i <= MAX_FLAGS)
			flags[count++] = (struct flag){
				scale_px(&plot->x, (double)step->index - 0.5),
				run_label(series, step->index),
				step_change(series, step),
				{ step->is_worse ? COLOR_JANK : COLOR_GUIDE, 1, DASH_SHORT },
			};
	}
	label_flags(plot, flags, count);
}

static struct box begin_sheet(struct canvas *canvas, const struct watched_series *watched)
{
	const struct history_subject *subject = watched->subject;
	const struct history_series *series = watched->series;
	g_autofree char *title = series_headline(watched);
	g_autofree char *name = subject_name(&subject->key);
	g_autofree char *basis = g_strdup_printf(
		"%s, %s to %s (UTC)" CAPTION_SEPARATOR "%s, %s", phrase_plural(series->points->len, "run").text,
		phrase_day(point_at(series, 0)->run->time_unix_ms).text,
		phrase_day(point_at(series, series->points->len - 1)->run->time_unix_ms).text,
		source_name(subject->key.source), precision_phrase(subject->precision));
	g_autoptr(GString) note = g_string_new("One dot is one run, all its iterations together.");
	if (watched->steps->len)
		note_add(note, "The bars are the levels on either side of a step.");
	const struct datum *open = first_open_datum(series);
	if (open)
		note_add_open_end(note, &series->quantity, open->value);
	for (guint i = 0; i < subject->remarks.cautions->len; i++)
		note_add(note, "%s", g_array_index(subject->remarks.cautions, struct caution, i).text);
	return sheet_begin(canvas, &(struct sheet){ title, name, basis, NULL, 0, note->str, BODY_HEIGHT });
}

static void draw_series(struct canvas *canvas, const struct watched_series *watched)
{
	const struct history_series *series = watched->series;
	const struct quantity *quantity = &series->quantity;
	guint count = series->points->len;
	struct box body = begin_sheet(canvas, watched);
	body.top += watched->steps->len ? FLAGS_HEIGHT : 0;
	guint stride = (guint)ceil(count * (double)TICK_SPACING / box_width(body));
	g_autoptr(GArray) ticks = g_array_new(false, false, sizeof(struct tick));
	double low = INFINITY;
	double high = -INFINITY;
	for (guint i = 0; i < count; i++) {
		low = fmin(low, point_at(series, i)->datum.value);
		high = fmax(high, point_at(series, i)->datum.value);
		if (i % stride == stride / 2)
			g_array_append_vals(ticks, &(struct tick){ i, run_label(series, i) }, 1);
	}
	g_autofree char *title = quantity_axis_title(quantity);
	struct axis x = { SCALE_LINEAR,
			  -0.5,
			  count - 0.5,
			  "Runs, oldest first",
			  .ticks = (void *)ticks->data,
			  .tick_count = ticks->len };
	const struct margin *margin = &quantity->test_scale.margin;
	struct axis y = value_axis(low, high, 4 * fmax(margin->absolute, margin->relative * fabs(low)));
	y.title = title;
	y.high_inset = first_open_datum(series) ? OPEN_END_HEIGHT : 0;
	struct plot plot = plot_in(canvas, body, x, y);
	plot_draw_axes(&plot);
	g_autofree struct point *points = g_new(struct point, count);
	for (guint i = 0; i < count; i++)
		points[i] = plot_point(&plot, i, point_at(series, i)->datum.value);
	if (count > 1)
		canvas_polyline(canvas, points, count, (struct pen){ COLOR_DATA, 1 });
	draw_steps(&plot, watched);
	for (guint i = 0; i < count; i++) {
		canvas_marker(canvas, points[i], MARKER_CIRCLE, count > 80 ? 2 : 3.5, COLOR_DATA_DARK);
		if (point_at(series, i)->datum.is_lower_bound)
			draw_open_end(canvas, points[i], COLOR_DATA_DARK);
	}
}

bool write_history_charts(const struct watch *watch, const struct chart_output *output, GPtrArray *paths,
			  GError **error)
{
	AUTO_CLEAR(chart_writer) writer = chart_writer_new(output, paths);
	FOR_EACH_POINTER(const struct history_subject, subject, watch->history->subjects) {
		FOR_EACH(const struct history_series, series, subject->series) {
			AUTO_FREE(canvas) canvas = canvas_new(output->size);
			draw_series(canvas, watched_series_of(watch, series));
			if (!write_subject_chart(&writer, canvas, &subject->key, series->quantity.key, "trend", error))
				return false;
		}
	}
	return true;
}
