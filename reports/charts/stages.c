/* The frames around the worst stretch as stacked bars. */
#include "analyzer/results/series/excerpt.h"
#include "analyzer/rules/causes/stage.h"
#include "reports/charts/chart.h"
#include "reports/charts/frame_panel.h"
#include "reports/charts/plot/sheet.h"
#include "reports/charts/stage_colors.h"
#include "reports/wording/frames.h"

#include <math.h>

enum {
	BODY_HEIGHT = 380,
	TALLEST_RATIO = 4, /* to the interval or the mean bar; a taller one is shrunk, or the rest could not be read */
	TICK_COUNT = 7,
};

struct stage_look {
	const char *stage;
	uint32_t color;
};

struct view {
	const struct app *app;
	struct excerpt excerpt;
	const struct session *session;
	struct stage_look looks[MAX_STAGES]; /* without a colour for a stage that is not drawn */
	int stage_count;
	double tallest_ms;
	double ceiling_ms;
};

static bool has_data(const struct chart *chart)
{
	return chart->app->rows.worst_count && chart->app->rows.kind->stage_count;
}

static struct stage_look look_of(const struct frame_kind *kind, int stage)
{
	return (struct stage_look){ kind->stage_names[stage],
				    stage_is_wait(kind, stage) ? 0 : stage_color(kind, stage) };
}

static double height_ms(const struct view *view, const struct excerpt_frame *frame)
{
	double sum_ms = 0;
	for (int stage = 0; stage < view->stage_count; stage++)
		sum_ms += view->looks[stage].color ? ns_to_ms(frame->stages_ns[stage]) : 0;
	return sum_ms;
}

static struct phrase finding(const struct view *view)
{
	const struct excerpt *excerpt = &view->excerpt;
	if (excerpt->slow_stage < 0)
		return phrase_printf("Slowest stretch: up to %s ms a frame",
				     phrase_ms(excerpt->frames[excerpt->slowest].duration_ns).text);
	const struct excerpt_frame *last = &excerpt->frames[excerpt->count - 1];
	struct phrase frames = phrase_plural((int64_t)excerpt->count, "frame");
	/* Frames that follow each other can still be minutes apart. */
	if (is_known(last->start_ns))
		frames = phrase_printf(
			"%s in %s", frames.text,
			phrase_duration(last->start_ns - excerpt->frames->start_ns + last->duration_ns).text);
	return phrase_printf("%s of %s janky, most time lost %s%s", phrase_count(excerpt->janky_frames).text,
			     frames.text, excerpt->waited_for == WAIT_NONE ? "in " : "",
			     blame_title(view->looks[excerpt->slow_stage].stage, excerpt->waited_for));
}

static struct box begin_sheet(struct canvas *canvas, const struct view *view)
{
	struct legend_entry legend[MAX_STAGES + 2];
	size_t count = 0;
	for (int stage = 0; stage < view->stage_count; stage++)
		if (view->looks[stage].color)
			legend[count++] = (struct legend_entry){ view->looks[stage].stage,
								 SWATCH_BOX,
								 { view->looks[stage].color } };
	if (view->excerpt.janky_frames)
		legend[count++] = (struct legend_entry){ "janky", SWATCH_MARKER, { COLOR_INK }, MARKER_TRIANGLE };
	struct refresh_line refresh = refresh_line_of(view->app);
	struct phrase refresh_label = refresh_line_label(&refresh);
	legend[count++] = (struct legend_entry){ refresh_label.text, SWATCH_LINE, { COLOR_INK, 1, refresh.pen.dash } };

	g_autofree char *subject = subject_caption(view->app);
	g_autofree char *rows = rows_caption(view->app);
	g_autofree char *session = view->session ? session_name(view->session) : NULL;
	g_autofree char *basis =
		g_strdup_printf("%s%sworst stretch among %s", session ?: "", session ? CAPTION_SEPARATOR : "", rows);
	g_autoptr(GString) note = g_string_new(
		"Stages stack upwards in the order of the key. Bars are evenly spaced, so idle time does not show.");
	if (view->tallest_ms > view->ceiling_ms)
		note_add(note, "A broken bar is shrunk to fit, and keeps its proportions.");
	note_add_cautions(note, view->app);
	return sheet_begin(
		canvas, &(struct sheet){ finding(view).text, subject, basis, legend, count, note->str, BODY_HEIGHT });
}

static struct point draw_bar(const struct view *view, const struct plot *plot, size_t index)
{
	const struct excerpt_frame *frame = &view->excerpt.frames[index];
	double pitch = scale_px(&plot->x, 0.5) - scale_px(&plot->x, -0.5);
	double half_width = fmin(pitch - 1.5, 36) / 2;
	double x = scale_px(&plot->x, (double)index);
	double shrink = fmin(view->ceiling_ms / height_ms(view, frame), 1);
	struct box part = { x - half_width, plot->area.bottom, x + half_width, plot->area.bottom };
	double sum_ms = 0;
	for (int stage = 0; stage < view->stage_count; stage++) {
		if (!view->looks[stage].color)
			continue;
		sum_ms += ns_to_ms(frame->stages_ns[stage]) * shrink;
		part.top = scale_px(&plot->y, sum_ms);
		/* A sliver joins the next stage, since a box is never drawn thinner than a pixel. */
		if (box_height(part) < 0.5)
			continue;
		canvas_box(plot->canvas, part, view->looks[stage].color);
		part.bottom = part.top;
	}
	if (shrink < 1)
		canvas_line(plot->canvas, (struct point){ part.left - 1, part.top + 26 },
			    (struct point){ part.right + 1, part.top + 20 }, (struct pen){ COLOR_PAPER, 4 });
	if (frame->is_janky) {
		canvas_marker(plot->canvas, (struct point){ x, part.top - 6 }, MARKER_TRIANGLE, 2.8, COLOR_INK);
		part.top -= 8;
	}
	canvas_reserve(plot->canvas, (struct box){ part.left, part.top, part.right, plot->area.bottom });
	return (struct point){ x, part.top };
}

static void label_bar(const struct view *view, const struct plot *plot, size_t index, struct point top)
{
	const struct excerpt_frame *frame = &view->excerpt.frames[index];
	int longest = frame->longest_stage;
	struct phrase text = phrase_printf("%s ms", phrase_ms(frame->duration_ns).text);
	struct phrase longer =
		phrase_printf("%s (%s %s)", text.text, blame_title(view->looks[longest].stage, frame->waited_for),
			      phrase_ms(frame->stages_ns[longest]).text);
	struct text_style style = { FONT_SMALL, COLOR_INK };
	if (!label_point(plot->canvas, plot->area, top, longer.text, style))
		label_point(plot->canvas, plot->area, top, text.text, style);
}

static size_t frame_ticks(const struct view *view, struct tick ticks[TICK_COUNT])
{
	size_t count = 0;
	for (size_t i = 0; i < view->excerpt.count; i += (view->excerpt.count + TICK_COUNT - 1) / TICK_COUNT) {
		const struct excerpt_frame *frame = &view->excerpt.frames[i];
		ticks[count++] = (struct tick){
			(double)i, view->session && is_known(frame->start_ns)
					   ? phrase_decimal(view->session->skipped_s +
								    session_position_at(view->session, frame->start_ns),
							    2)
					   : phrase_count(frame->number)
		};
	}
	return count;
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct row_figures *rows = &chart->app->rows;
	struct view view = { .app = chart->app, .stage_count = rows->kind->stage_count };
	const struct excerpt *excerpt = &view.excerpt;
	load_excerpt(rows, chart->report->catalog, (size_t)(sheet_width(canvas) / 15), &view.excerpt);
	g_autoptr(GArray) sessions = sessions_of(chart->app, chart->report);
	for (guint i = 0; i < sessions->len && excerpt->segment; i++)
		if (session_holds(&g_array_index(sessions, struct session, i), excerpt->segment))
			view.session = &g_array_index(sessions, struct session, i);
	for (int stage = 0; stage < view.stage_count; stage++)
		view.looks[stage] = look_of(rows->kind, stage);
	double mean_ms = 0;
	for (size_t i = 0; i < excerpt->count; i++) {
		view.tallest_ms = fmax(view.tallest_ms, height_ms(&view, &excerpt->frames[i]));
		mean_ms += height_ms(&view, &excerpt->frames[i]) / (double)excerpt->count;
	}
	struct refresh_line refresh = refresh_line_of(chart->app);
	view.ceiling_ms =
		CLAMP(view.tallest_ms, refresh.interval_ms * 1.1, fmax(refresh.interval_ms, mean_ms) * TALLEST_RATIO);

	struct tick ticks[TICK_COUNT];
	struct axis x = { .low = -0.8,
			  .high = (double)excerpt->count - 0.2,
			  .ticks = ticks,
			  .tick_count = frame_ticks(&view, ticks) };
	x.title = rows->kind->start_cell == NO_CELL ? "Frame number" : "Frames, by their time since the first (s)";
	struct axis y = { SCALE_LINEAR, 0, view.ceiling_ms, "Time in stages (ms)", .high_inset = 32 };
	struct plot plot = plot_in(canvas, begin_sheet(canvas, &view), x, y);
	plot_draw_axes(&plot);
	struct point tops[MAX_EXCERPT_FRAMES] = { 0 };
	for (size_t i = 0; i < excerpt->count; i++)
		tops[i] = draw_bar(&view, &plot, i);
	plot_level(&plot, refresh.interval_ms, (struct pen){ COLOR_INK, 1, refresh.pen.dash });
	if (excerpt->count)
		label_bar(&view, &plot, excerpt->slowest, tops[excerpt->slowest]);
	for (size_t i = 0, labelled = 1; i < excerpt->count && labelled < 4; i++) {
		if (i != excerpt->slowest &&
		    height_ms(&view, &excerpt->frames[i]) >
			    fmax(view.ceiling_ms * 0.6, 2 * fmax(refresh.interval_ms, mean_ms))) {
			label_bar(&view, &plot, i, tops[i]);
			labelled++;
		}
	}
}

const struct chart_kind stages_chart = {
	"stages", "rows with stages, as `dumpsys gfxinfo PACKAGE framestats` prints them", SCOPE_APP, has_data, draw,
};
