/* The worst frame of an entry's traces: each thread's nested slices under its scheduler states, and the deadline. */
#include "analyzer/results/frames/anatomy.h"
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/sheet.h"
#include "reports/wording/why.h"

#include <math.h>

enum {
	ROW_HEIGHT = 21,
	LANE_TITLE_ROWS = 1,
	STATE_ROWS = 1,
	LEAST_LABEL_WIDTH = 64,
	LITTLE_CORE = THREAD_STATE_COUNT, /* a look of its own, beside those of the states */
	LOOK_COUNT,
};

#define COLOR_CAUSE 0xf5b79cffU /* the accent for jank, light enough to carry text */

static const struct legend_entry state_looks[LOOK_COUNT] = {
	[STATE_RUNNING] = { "running", SWATCH_BOX, { 0x00785aff } },
	[STATE_RUNNABLE] = { "waiting for a CPU", SWATCH_BOX, { 0x56b4e9ff } },
	[STATE_SLEEPING] = { "asleep", SWATCH_BOX, { 0xc9ced6ff } },
	[STATE_UNINTERRUPTIBLE] = { "blocked", SWATCH_BOX, { 0xe69f00ff } },
	[LITTLE_CORE] = { "running on a little core", SWATCH_BOX, { 0xcc79a7ff } },
};

static const struct pen deadline_pen = { COLOR_JANK, 1.5, DASH_LONG };

/* What the frame's bars need of the chart. */
struct view {
	const struct why *why;
	const struct anatomy *anatomy;
	int rows[FRAME_THREAD_COUNT]; /* of each thread's lane; 0 if it has no bars */
	bool has_look[LOOK_COUNT];
	int state_rows; /* 0 if the trace has no scheduling */
	bool has_cause_bars;
	double first_ms;
	double last_ms;
};

static bool has_data(const struct chart *chart)
{
	g_autoptr(GArray) anatomies = chart->app->why ? anatomies_of(chart->app->why, chart->report->catalog) : NULL;
	return anatomies && anatomies->len;
}

static int look_of(const struct anatomy_bar *bar)
{
	return bar->is_little ? LITTLE_CORE : (int)bar->state;
}

/* Slices that imply no cause are told apart by name, and only those that the ranking names are marked. */
static bool is_cause(const struct view *view, const struct anatomy_bar *bar)
{
	if (bar->cause != view->anatomy->frame.cause)
		return false;
	if (bar->cause != CAUSE_OTHER)
		return true;
	for (guint i = 0; i < view->why->causes->len; i++) {
		const struct ranked_cause *cause = why_cause(view->why, i);
		if (cause->cause == CAUSE_OTHER && cause->thread == bar->thread && cause->slice_count &&
		    strcmp(cause->slices[0].name, bar->name) == 0)
			return true;
	}
	return false;
}

static struct view view_of(const struct why *why, const struct anatomy *anatomy)
{
	const struct trace_frame *frame = &anatomy->frame;
	struct view view = { why, anatomy, .first_ms = fmin(ns_to_ms(anatomy->deadline_ns), 0),
			     .last_ms = ns_to_ms(MAX(frame->duration_ns, anatomy->deadline_ns)) };
	int depths[FRAME_THREAD_COUNT] = { 0 };
	for (const struct anatomy_bar *bar = frame->bars; bar < frame->bars + frame->bar_count; bar++) {
		view.first_ms = fmin(view.first_ms, ns_to_ms(bar->start_ns));
		view.last_ms = fmax(view.last_ms, ns_to_ms(bar->start_ns) + ns_to_ms(bar->duration_ns));
		depths[bar->thread] = MAX(depths[bar->thread], bar->name ? (int)bar->depth + 1 : 1);
		view.has_cause_bars |= bar->name && is_cause(&view, bar);
		if (!bar->name && bar->state != STATE_UNKNOWN) {
			view.has_look[look_of(bar)] = true;
			view.state_rows = STATE_ROWS;
		}
	}
	for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		view.rows[thread] = depths[thread] ? LANE_TITLE_ROWS + view.state_rows + depths[thread] : 0;
	return view;
}

static char *finding(const struct trace_frame *frame, int64_t deadline_ns)
{
	GString *title = g_string_new(NULL);
	g_string_printf(title, "The worst frame took %s ms", phrase_ms(frame->duration_ns).text);
	if (deadline_ns <= 0)
		g_string_append(title, ", and started after its deadline");
	if (frame->cause != NO_CAUSE && frame->cause != CAUSE_OTHER)
		g_string_append_printf(title, "; its largest cause: %s", cause_infos[frame->cause].title);
	return g_string_free(title, false);
}

static struct box begin_sheet(struct canvas *canvas, const struct app *app, const struct view *view)
{
	const struct anatomy *anatomy = view->anatomy;
	struct legend_entry legend[LOOK_COUNT + 2];
	size_t count = 0;
	for (int look = 0; look < LOOK_COUNT; look++)
		if (view->has_look[look])
			legend[count++] = state_looks[look];
	if (view->has_cause_bars)
		legend[count++] = (struct legend_entry){ "slices of the cause", SWATCH_BOX, { COLOR_CAUSE } };
	bool has_deadline = is_known(anatomy->frame.overrun_ns);
	legend[count++] =
		(struct legend_entry){ has_deadline ? "deadline" : "one refresh interval", SWATCH_LINE, deadline_pen };

	g_autofree char *title = finding(&anatomy->frame, anatomy->deadline_ns);
	g_autofree char *subject = subject_caption(app);
	g_autofree char *basis = trace_moment(anatomy->process, anatomy->frame.start_ns, true);
	g_autoptr(GString) note =
		g_string_new(view->state_rows ? "Each thread's strip of states stands above its slices."
					      : "The trace has no scheduling, so it cannot tell running from waiting.");
	note_add(note, "Slices are cut at the chart's edges, and very short or deep ones are left out.");
	double height = (view->rows[MAIN_THREAD] + view->rows[RENDER_THREAD] + 0.5) * ROW_HEIGHT + AXIS_HEIGHT;
	return sheet_begin(canvas, &(struct sheet){ title, subject, basis, legend, count, note->str, height });
}

/* A slice at either edge may have been cut there, so its length is not stated. */
static void label_slice(const struct view *view, struct canvas *canvas, struct box box, const struct anatomy_bar *bar)
{
	bool is_whole = (bar->start_ns >= 0 || ns_to_ms(bar->start_ns) > view->first_ms) &&
			wrapping_add(bar->start_ns, bar->duration_ns) < view->anatomy->frame.duration_ns;
	struct text_style style = { FONT_SMALL, COLOR_INK, ANCHOR_LEFT, box_width(box) - 8 };
	if (box_width(box) < LEAST_LABEL_WIDTH || box_height(box) < font_infos[FONT_SMALL].line_height)
		return;
	g_autofree char *timed = g_strdup_printf("%s  %s ms", bar->name, phrase_ms(bar->duration_ns).text);
	bool is_timed = is_whole && text_length(timed, FONT_SMALL) <= style.max_width;
	text_draw(canvas, (struct point){ box.left + 4, box_center(box).y }, is_timed ? timed : bar->name, style);
}

static void draw_lane(const struct view *view, const struct plot *plot, enum frame_thread thread, double top,
		      double row_height)
{
	const struct trace_frame *frame = &view->anatomy->frame;
	double states_top = top + LANE_TITLE_ROWS * row_height;
	if (row_height >= font_infos[FONT_SMALL_BOLD].line_height / 2)
		text_try(plot->canvas, (struct point){ plot->area.left, states_top - 7 }, frame_thread_title(thread),
			 (struct text_style){ FONT_SMALL_BOLD, COLOR_INK });
	for (const struct anatomy_bar *bar = frame->bars; bar < frame->bars + frame->bar_count; bar++) {
		if (bar->thread != thread)
			continue;
		double start_ms = ns_to_ms(bar->start_ns);
		struct box box = { scale_px(&plot->x, start_ms), states_top + row_height * 0.25,
				   scale_px(&plot->x, start_ms + ns_to_ms(bar->duration_ns)),
				   states_top + row_height * 0.85 };
		if (!bar->name) {
			canvas_box(plot->canvas, box, state_looks[look_of(bar)].pen.color);
			continue;
		}
		box.top = states_top + (double)(view->state_rows + bar->depth) * row_height;
		box.bottom = box.top + row_height * 0.93;
		box.right -= box_width(box) > 2; /* a seam between neighbours */
		canvas_box(plot->canvas, box, is_cause(view, bar) ? COLOR_CAUSE : COLOR_DATA_LIGHT);
		label_slice(view, plot->canvas, box, bar);
	}
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	g_autoptr(GArray) anatomies = anatomies_of(chart->app->why, chart->report->catalog);
	struct view view = view_of(chart->app->why, &g_array_index(anatomies, struct anatomy, 0));
	struct box room = begin_sheet(canvas, chart->app, &view);
	room.left -= PLOT_GUTTER - 8; /* there is no y axis to fill the gutter */
	struct axis x = { SCALE_LINEAR, view.first_ms, view.last_ms, "Time since the frame started (ms)",
			  .high_inset = 6 };
	struct plot plot = plot_in(canvas, room, x, (struct axis){ .is_bare = true });
	plot_draw_axes(&plot);
	double row_height = box_height(plot.area) / (view.rows[MAIN_THREAD] + view.rows[RENDER_THREAD] + 0.5);
	double top = plot.area.top;
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		if (view.rows[thread])
			draw_lane(&view, &plot, thread, top, fmin(row_height, 2 * ROW_HEIGHT));
		top += view.rows[thread] * row_height;
	}
	plot_upright(&plot, ns_to_ms(view.anatomy->deadline_ns), deadline_pen);
}

const struct chart_kind anatomy_chart = {
	"anatomy", "a trace with the app's slices, and slow frames in it", SCOPE_APP, has_data, draw,
};
