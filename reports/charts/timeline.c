/* Frame time over time, with a panel for each iteration or process. Too many for that share one panel, end to end. */
#include "analyzer/results/series/session_events.h"
#include "reports/charts/chart.h"
#include "reports/charts/frame_panel.h"
#include "reports/charts/plot/sheet.h"

#include <math.h>

enum {
	MAX_PANELS = 6,
	HEADING_HEIGHT = 22,
	PERIOD_HEIGHT = 20,
	LEAST_PLOT_HEIGHT = 56,
	LEAST_EVENT_WIDTH = 2,
	EVENT_LABEL_HEIGHT = 18,
};

#define COLOR_EVENT 0xf0c04a40U /* translucent, so that the frames show through */

struct view {
	struct frame_panel all;
	size_t panel_count;
	double length; /* of the longest panel */
	bool shows_periods;
	GPtrArray *events; /* for each session, an array of struct session_event */
};

static bool has_data(const struct chart *chart)
{
	return chart->app->rows.worst_count > 0;
}

static double head_height(const struct view *view)
{
	return (view->panel_count > 1 ? HEADING_HEIGHT : 0) + (view->shows_periods ? PERIOD_HEIGHT : 0);
}

static void arrange(struct view *view, const struct canvas *canvas)
{
	const struct session *sessions = view->all.sessions;
	size_t count = view->all.session_count;
	const double sheet_height = 220; /* about; the sheet cannot be drawn until its legend is known */
	for (size_t i = 0; i < count; i++)
		view->shows_periods |= sessions[i].earlier_frames > 0;
	view->panel_count = count;
	bool is_too_low = canvas->size.height > 0 &&
			  (canvas->size.height - sheet_height) / (double)count < head_height(view) + LEAST_PLOT_HEIGHT;
	if (count > 1 && (count > MAX_PANELS || is_too_low)) {
		view->panel_count = 1;
		view->shows_periods = false;
	}
	for (size_t i = 0; i < count; i++)
		view->length =
			fmax(view->length, sessions[i].length + (view->panel_count == 1 ? sessions[i].offset : 0));
	view->length = fmax(view->length, 0.1);
	double width = sheet_width(canvas) - PLOT_GUTTER;
	view->all.has_bands = view->panel_count == 1 && needs_bands(view->all.app->rows.frames, width);
	for (size_t i = 0; i < count; i++)
		view->all.has_bands |= needs_bands(sessions[i].frames, width);
}

static struct phrase finding(const struct app *app)
{
	const struct worst_frame *worst = &app->rows.worst[0];
	int64_t janky = figures_janky(&app->rows.replay);
	struct phrase slowest = phrase_ms(worst->timing.duration_ns);
	if (!is_known(janky))
		return phrase_printf("Longest %s: %s ms", source_infos[app->key.source].duration_name, slowest.text);
	return phrase_printf("%s of %s janky, slowest %s ms", phrase_count(janky).text,
			     phrase_plural(figures_judged(&app->rows.replay), "frame").text, slowest.text);
}

static const char *blank_meaning(const struct view *view)
{
	const struct app *app = view->all.app;
	int64_t accounted = app->rows.frames + app->rows.lost_frames + app->rows.unfinished_rows;
	for (size_t i = 0; i < view->all.session_count; i++)
		accounted += view->all.sessions[i].earlier_frames;
	if (!view->all.sessions->has_times)
		return "These frames have no times, so idle time does not show.";
	if (figures_untimed(&app->rows.replay))
		return "In a blank stretch no frame was drawn, or none has a true duration.";
	if (view->all.sessions->has_intervals ||
	    (app->basis == BASIS_DEVICE && accounted >= figures_frames(&app->headline)))
		return "No frame was drawn in a blank stretch.";
	return "In a blank stretch no frame was drawn, or none was captured.";
}

static bool has_events(const struct view *view)
{
	for (guint i = 0; i < view->events->len; i++)
		if (((const GArray *)view->events->pdata[i])->len)
			return true;
	return false;
}

static struct box begin_sheet(struct canvas *canvas, const struct view *view)
{
	const struct app *app = view->all.app;
	const struct session *first = view->all.sessions;
	struct phrase refresh_label;
	struct legend_entry legend[FRAME_LEGEND_SIZE];
	size_t legend_count = frame_panel_legend(&view->all, &refresh_label, legend);
	g_autofree char *subject = subject_caption(app);
	g_autofree char *basis = rows_caption(app);
	g_autoptr(GString) note = g_string_new(NULL);
	note_add(note, "%s", blank_meaning(view));
	if (view->all.has_bands)
		note_add(note, "Each pixel column sums up its frames and keeps the slowest.");
	if (view->panel_count < view->all.session_count)
		note_add(note, "%s are laid end to end.",
			 phrase_plural((int64_t)view->all.session_count,
				       first->capture->labels.values[LABEL_ITERATION] ? "iteration" : "process")
				 .text);
	if (has_events(view))
		note_add(note, "Yellow marks what the log says held up the main thread.");
	if (app->rows.lost_frames)
		note_add(note, "%s fell between polls.", phrase_plural(app->rows.lost_frames, "frame").text);
	note_add_cautions(note, app);
	double plot_height = view->panel_count == 1 ? 340 : view->panel_count == 2 ? 170 : 104;
	return sheet_begin(
		canvas, &(struct sheet){ finding(app).text, subject, basis, legend, legend_count, note->str,
					 (double)view->panel_count * (head_height(view) + plot_height) + AXIS_HEIGHT });
}

static void draw_heading(const struct plot *plot, const struct frame_panel *panel, double y)
{
	const struct session *session = panel->sessions;
	g_autofree char *name = session_name(session);
	struct box named =
		text_draw(plot->canvas, (struct point){ plot->area.left, y }, name ?: session->capture->path,
			  (struct text_style){ FONT_SMALL_BOLD, COLOR_INK, ANCHOR_LEFT, box_width(plot->area) / 2 });
	struct phrase frames = phrase_plural(session->frames, "frame");
	if (is_known(figures_janky(&panel->app->rows.replay)))
		frames = phrase_printf("%s, %s janky", frames.text, phrase_count(session->janky_frames).text);
	text_try(plot->canvas, (struct point){ named.right + 10, y }, frames.text,
		 (struct text_style){ FONT_SMALL, COLOR_MUTED });
}

/* The whole counting period as a strip, since the rows may be its last two seconds. */
static void draw_period(const struct plot *plot, const struct session *session, double y)
{
	struct box strip = { plot->area.left, y - 5, plot->area.left + box_width(plot->area) * 0.25, y + 5 };
	struct phrase earlier = phrase_plural(session->earlier_frames, "earlier frame");
	struct phrase text = phrase_printf("no detail for %s", earlier.text);
	if (isnan(session->earlier_s)) {
		strip.right = strip.left - 8;
	} else {
		double whole_s = session->earlier_s + session->length;
		double covered_left = strip.right - fmax(box_width(strip) * session->length / whole_s, 2);
		canvas_box(plot->canvas, strip, COLOR_SHADE);
		canvas_hatch(plot->canvas, (struct box){ strip.left, strip.top, covered_left, strip.bottom },
			     COLOR_AXIS);
		canvas_box(plot->canvas, (struct box){ covered_left, strip.top, strip.right, strip.bottom },
			   COLOR_DATA_DARK);
		text = phrase_printf("this is the last %s of %s",
				     phrase_duration((int64_t)(session->length * 1e9)).text,
				     phrase_duration((int64_t)(whole_s * 1e9)).text);
		if (box_width(plot->area) > 640)
			text = phrase_printf("%s counted; no detail for %s", text.text, earlier.text);
	}
	text_draw(plot->canvas, (struct point){ strip.right + 8, y }, text.text,
		  (struct text_style){ FONT_SMALL, COLOR_MUTED, ANCHOR_LEFT, plot->area.right - strip.right - 8 });
}

static struct box event_box(const struct plot *plot, const struct session_event *event, double offset)
{
	double left = fmin(scale_px(&plot->x, offset + event->from), plot->area.right - LEAST_EVENT_WIDTH);
	double right = fmin(scale_px(&plot->x, offset + event->to), plot->area.right);
	return (struct box){ left, plot->area.top, fmax(right, left + LEAST_EVENT_WIDTH), plot->area.bottom };
}

/* Their labels go where those of the frames have left room. */
static void draw_events(const struct view *view, const struct frame_panel *panel, const struct plot *plot)
{
	for (const struct session *session = panel->sessions; session < panel->sessions + panel->session_count;
	     session++) {
		const GArray *events = view->events->pdata[session - view->all.sessions];
		FOR_EACH(const struct session_event, placed, events) {
			struct box box = event_box(plot, placed, panel->session_count > 1 ? session->offset : 0);
			canvas_box(plot->canvas, box, COLOR_EVENT);
			int64_t duration_ns = placed->event.duration_ns;
			struct phrase label =
				phrase_printf("%s%s%s", event_kinds[placed->event.kind].title, duration_ns ? " " : "",
					      duration_ns ? phrase_duration(duration_ns).text : "");
			double half = text_length(label.text, FONT_SMALL) / 2;
			struct point at = { CLAMP(box_center(box).x, plot->area.left + half, plot->area.right - half),
					    box.top + EVENT_LABEL_HEIGHT / 2.0 };
			while (at.y < box_center(box).y + EVENT_LABEL_HEIGHT &&
			       !text_try(plot->canvas, at, label.text,
					 (struct text_style){ FONT_SMALL, COLOR_INK, ANCHOR_CENTER }))
				at.y += EVENT_LABEL_HEIGHT;
		}
	}
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	g_autoptr(GArray) sessions = sessions_of(chart->app, chart->report);
	struct view view = { .all = { chart->app, (void *)sessions->data, sessions->len } };
	g_autoptr(GArray) events = entry_events(chart->report, chart->app);
	g_autoptr(GPtrArray) placed = view.events = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
	for (guint i = 0; i < sessions->len; i++)
		g_ptr_array_add(placed, session_events_of(&view.all.sessions[i], events));
	arrange(&view, canvas);
	struct box body = begin_sheet(canvas, &view);
	text_draw_upright(canvas, (struct point){ body.left + 7, box_center(body).y - AXIS_HEIGHT / 2.0 },
			  duration_axis_title(chart->app).text,
			  (struct text_style){ FONT_SMALL, COLOR_MUTED, .max_width = box_height(body) - AXIS_HEIGHT });

	bool has_times = view.all.sessions->has_times;
	struct axis y = frame_panel_axis(&view.all);
	y.high_inset += view.panel_count == 1 ? 28 : 0;
	double panel_height = (box_height(body) - AXIS_HEIGHT) / (double)view.panel_count;
	for (size_t i = 0; i < view.panel_count; i++) {
		struct frame_panel panel = view.all;
		panel.sessions += i;
		panel.session_count = view.panel_count == 1 ? panel.session_count : 1;
		struct axis x = {
			has_times ? SCALE_LINEAR : SCALE_WHOLE, 0, view.length, .low_inset = 6, .high_inset = 6,
			.is_bare = i + 1 < view.panel_count
		};
		x.title = x.is_bare                 ? NULL
			  : !has_times              ? "Frame number"
			  : panel.session_count > 1 ? "Time, end to end (s)"
						    : "Time since the first frame (s)";
		x.origin = panel.session_count == 1 ? panel.sessions->skipped_s : 0;
		double top = body.top + (double)i * panel_height;
		struct box room = { body.left, top + head_height(&view), body.right,
				    top + panel_height + axis_height(&x) };
		struct plot plot = plot_in(canvas, room, x, y);
		if (view.panel_count > 1)
			draw_heading(&plot, &panel, top + HEADING_HEIGHT - 7);
		if (view.shows_periods && panel.sessions->earlier_frames)
			draw_period(&plot, panel.sessions, room.top - 9);
		frame_panel_draw(&panel, &plot);
		draw_events(&view, &panel, &plot);
	}
}

const struct chart_kind timeline_chart = {
	"timeline", "rows of single frames, as `dumpsys gfxinfo PACKAGE framestats` prints them", SCOPE_APP, has_data,
	draw,
};
