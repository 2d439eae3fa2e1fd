#include "reports/charts/frame_panel.h"

#include "analyzer/results/series/bands.h"
#include "reports/wording/frames.h"

#include <math.h>

bool needs_bands(int64_t frames, double width_px)
{
	return (double)frames > 5 * width_px;
}

struct axis frame_panel_axis(const struct frame_panel *panel)
{
	double interval_ms = refresh_line_of(panel->app).interval_ms;
	struct axis axis = { SCALE_DURATION, interval_ms / 2, interval_ms * 1.5, .low_inset = 4, .high_inset = 12 };
	for (size_t i = 0; i < panel->session_count; i++) {
		axis.low = fmin(axis.low, fmax(ns_to_ms(panel->sessions[i].fastest_ns) * 0.95, 0.5));
		axis.high = fmax(axis.high, ns_to_ms(panel->sessions[i].slowest_ns));
	}
	return axis;
}

size_t frame_panel_legend(const struct frame_panel *panel, struct phrase *refresh_label,
			  struct legend_entry legend[FRAME_LEGEND_SIZE])
{
	bool has_jank = false;
	bool has_gaps = false;
	for (const struct session *session = panel->sessions; session < panel->sessions + panel->session_count;
	     session++) {
		has_jank |= session->janky_frames > 0;
		has_gaps |= session->gaps->len > 0 || !isnan(session->earlier_s);
	}
	size_t count = 0;
	if (panel->has_bands) {
		legend[count++] = (struct legend_entry){ "p50 to p90", SWATCH_BOX, { COLOR_DATA_DARK } };
		legend[count++] = (struct legend_entry){ "p90 to slowest", SWATCH_BOX, { COLOR_DATA_LIGHT } };
	} else {
		legend[count++] = (struct legend_entry){ "frame", SWATCH_MARKER, { COLOR_DATA_DARK }, MARKER_CIRCLE };
	}
	if (has_jank)
		legend[count++] = (struct legend_entry){ panel->has_bands ? "slowest janky frame" : "janky frame",
							 SWATCH_MARKER,
							 { COLOR_JANK },
							 MARKER_TRIANGLE };
	struct refresh_line refresh = refresh_line_of(panel->app);
	*refresh_label = refresh_line_label(&refresh);
	legend[count++] = (struct legend_entry){ refresh_label->text, SWATCH_LINE, refresh.pen };
	if (has_gaps)
		legend[count++] = (struct legend_entry){ "not polled", SWATCH_HATCH, { COLOR_AXIS } };
	return count;
}

char *session_name(const struct session *session)
{
	const char *iteration = session->capture->labels.values[LABEL_ITERATION];
	if (iteration)
		return g_strdup_printf("iteration %s", iteration);
	if (is_known(session->pid))
		return g_strdup_printf("process %" PRId64, session->pid);
	return session->is_one_of_several_boots ? g_path_get_basename(session->capture->path) : NULL;
}

static double offset_of(const struct frame_panel *panel, size_t session)
{
	return panel->sessions[session].offset - panel->sessions[0].offset;
}

static struct box span_box(const struct plot *plot, double from, double to)
{
	return (struct box){ scale_px(&plot->x, from), plot->area.top, scale_px(&plot->x, to), plot->area.bottom };
}

static void shade_sessions(const struct frame_panel *panel, const struct plot *plot)
{
	const double least_width_px = 4;
	if (box_width(plot->area) / (double)panel->session_count < least_width_px)
		return;
	for (size_t i = 1; i < panel->session_count; i += 2)
		canvas_box(plot->canvas,
			   span_box(plot, offset_of(panel, i), offset_of(panel, i) + panel->sessions[i].length),
			   COLOR_SHADE);
}

struct gap_mark {
	struct box box;
	int64_t lost_frames;
};

/* Gaps less than a pixel apart become one mark. */
static GArray *gap_marks(const struct frame_panel *panel, const struct plot *plot)
{
	GArray *marks = g_array_new(false, false, sizeof(struct gap_mark));
	for (size_t i = 0; i < panel->session_count; i++) {
		const GArray *gaps = panel->sessions[i].gaps;
		FOR_EACH(const struct poll_gap, gap, gaps) {
			struct gap_mark mark = { span_box(plot, offset_of(panel, i) + gap->from,
							  offset_of(panel, i) + gap->to),
						 gap->lost_frames };
			struct gap_mark *last =
				marks->len ? &g_array_index(marks, struct gap_mark, marks->len - 1) : NULL;
			if (last && mark.box.left >= last->box.left && mark.box.left < last->box.right + 1) {
				last->box.right = fmax(last->box.right, mark.box.right);
				last->lost_frames += mark.lost_frames;
			} else {
				g_array_append_val(marks, mark);
			}
		}
	}
	return marks;
}

static void label_gap(const struct plot *plot, const struct gap_mark *mark)
{
	const struct phrase labels[] = { phrase_printf("%s lost", phrase_plural(mark->lost_frames, "frame").text),
					 phrase_printf("%s lost", phrase_count(mark->lost_frames).text),
					 phrase_count(mark->lost_frames) };
	struct point at = { box_center(mark->box).x, mark->box.bottom - 12 };
	for (size_t i = 0; i < G_N_ELEMENTS(labels) && mark->lost_frames && box_width(mark->box) > 12; i++)
		if (label_inside(plot->canvas, mark->box, at, labels[i].text,
				 (struct text_style){ FONT_SMALL, COLOR_MUTED }))
			return;
}

/* In the order of drawing. */
enum dot_layer {
	LAYER_STEMS,
	LAYER_SMOOTH,
	LAYER_JANKY,
};

struct dotting {
	const struct plot *plot;
	double offset;
	double radius;
	enum dot_layer layer;
};

static void draw_dot(double position, const struct timing *timing, void *context)
{
	const struct dotting *dotting = context;
	if (timing->is_janky == (dotting->layer == LAYER_SMOOTH))
		return;
	struct canvas *canvas = dotting->plot->canvas;
	struct point at = plot_point(dotting->plot, dotting->offset + position, ns_to_ms(timing->duration_ns));
	if (dotting->layer == LAYER_STEMS) {
		canvas_line(canvas, at, (struct point){ at.x, dotting->plot->area.bottom },
			    (struct pen){ color_with_alpha(COLOR_JANK, 0x40), 1 });
		return;
	}
	double radius = dotting->radius + timing->is_janky * 1.2;
	canvas_marker(canvas, at, timing->is_janky ? MARKER_TRIANGLE : MARKER_CIRCLE, radius,
		      timing->is_janky ? COLOR_JANK : COLOR_DATA_DARK);
	canvas_reserve(canvas, box_around(at, radius));
}

static void draw_dots(const struct frame_panel *panel, const struct plot *plot)
{
	double frames = 0;
	for (size_t i = 0; i < panel->session_count; i++)
		frames += (double)panel->sessions[i].frames;
	double radius = CLAMP(0.9 * sqrt(box_width(plot->area) / frames), 1.1, 3.5);
	for (enum dot_layer layer = LAYER_STEMS; layer <= LAYER_JANKY; layer++)
		for (size_t i = 0; i < panel->session_count; i++)
			session_each_timing(&panel->sessions[i], draw_dot,
					    &(struct dotting){ plot, offset_of(panel, i), radius, layer });
}

static void draw_bands(const struct frame_panel *panel, const struct plot *plot)
{
	double width = plot->x.high_px - plot->x.low_px;
	size_t count = (size_t)fmax(width, 1);
	g_autofree struct band *bands = bands_of(panel->sessions, panel->session_count, plot->x.high, count);
	/* The bands are drawn layer by layer, so that an SVG needs only one path for each layer. */
	for (int layer = 0; layer < 3; layer++) {
		for (size_t i = 0; i < count; i++) {
			const struct band *band = &bands[i];
			double left = plot->x.low_px + width * (double)i / (double)count;
			double right = left + width / (double)count;
			double p90_px = scale_px(&plot->y, band->p90_ms);
			struct box tail = { left, scale_px(&plot->y, band->slowest_ms), right, p90_px };
			if (band->frames && layer == 0) {
				canvas_box(plot->canvas, tail, COLOR_DATA_LIGHT);
				canvas_reserve(plot->canvas,
					       (struct box){ left, tail.top - 2, right, plot->area.bottom });
			}
			if (band->frames && layer == 1)
				canvas_box(plot->canvas,
					   (struct box){ left, p90_px, right, scale_px(&plot->y, band->p50_ms) },
					   COLOR_DATA_DARK);
			if (band->slowest_janky_ms > 0 && layer == 2)
				canvas_marker(plot->canvas,
					      (struct point){ (left + right) / 2,
							      scale_px(&plot->y, band->slowest_janky_ms) },
					      MARKER_TRIANGLE, 1.8, COLOR_JANK);
		}
	}
}

static void label_worst_frame(const struct frame_panel *panel, const struct plot *plot, const struct worst_frame *worst)
{
	for (size_t i = 0; i < panel->session_count; i++) {
		double position = session_position_of(&panel->sessions[i], worst);
		if (isnan(position))
			continue;
		position += offset_of(panel, i);
		struct phrase duration = phrase_printf("%s ms", phrase_ms(worst->timing.duration_ns).text);
		struct phrase when = panel->sessions[i].has_times
					     ? phrase_printf(" at %.2f s", position + plot->x_axis.origin)
					     : phrase_printf("%s", "");
		const struct phrase labels[] = {
			phrase_printf("%s%s%s%s", duration.text, when.text, worst->stage ? ": " : "",
				      blame_title(worst->stage, worst->waited_for) ?: ""),
			duration,
		};
		struct point at = plot_point(plot, position, ns_to_ms(worst->timing.duration_ns));
		canvas_marker(plot->canvas, at, worst->timing.is_janky ? MARKER_TRIANGLE : MARKER_CIRCLE, 4,
			      worst->timing.is_janky ? COLOR_JANK : COLOR_DATA_DARK);
		for (size_t label = 0; label < G_N_ELEMENTS(labels); label++)
			if (label_point(plot->canvas, plot->area, at, labels[label].text,
					(struct text_style){ FONT_SMALL, COLOR_INK }))
				return;
	}
}

void frame_panel_draw(const struct frame_panel *panel, const struct plot *plot)
{
	g_autoptr(GArray) gaps = gap_marks(panel, plot);
	shade_sessions(panel, plot);
	plot_draw_axes(plot);
	for (guint i = 0; i < gaps->len; i++) {
		struct box box = g_array_index(gaps, struct gap_mark, i).box;
		box.right = fmax(box.right, box.left + 1.5);
		canvas_hatch(plot->canvas, box, color_with_alpha(COLOR_AXIS, 0xb0));
	}
	if (panel->has_bands)
		draw_bands(panel, plot);
	struct refresh_line refresh = refresh_line_of(panel->app);
	refresh.pen.width = 1;
	plot_level(plot, refresh.interval_ms, refresh.pen);
	if (!panel->has_bands)
		draw_dots(panel, plot);
	for (size_t i = 0; i < panel->app->rows.worst_count; i++)
		label_worst_frame(panel, plot, &panel->app->rows.worst[i]);
	for (guint i = 0; i < gaps->len; i++)
		label_gap(plot, &g_array_index(gaps, struct gap_mark, i));
}
