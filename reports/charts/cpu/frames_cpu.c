/* Frames above the machine's load and its busiest processes, on one time axis, for the session with the worst jank. */
#include "reports/charts/chart.h"
#include "reports/charts/cpu/load_panel.h"
#include "reports/charts/frame_panel.h"
#include "reports/charts/plot/sheet.h"

enum {
	FRAMES_HEIGHT = 210,
	LOAD_HEIGHT = 130,
	LEAST_HEIGHT_FOR_PROCESSES = 330,
	PANEL_GAP = 10,
};

struct view {
	GArray *sessions;
	struct frame_panel frames;
	struct load_placement placement;
	const struct jank_stretch *stretch; /* the report's worst, if it is in this session */
	struct peak_processes processes;
};

static void view_clear(struct view *view)
{
	peak_processes_clear(&view->processes);
	load_placement_clear(&view->placement);
	g_clear_pointer(&view->sessions, g_array_unref);
}

/* Chooses the session with the stretch that the report explains, or else the one with most janky frames. */
static bool choose_session(struct view *view, const struct chart *chart)
{
	if (!chart->app->rows.worst_count || !chart->report->cpu->recordings->len)
		return false;
	const struct app_cpu *cpu = cpu_of_app(chart->report->cpu, chart->app);
	view->sessions = sessions_of(chart->app, chart->report);
	const struct cpu_recording *chosen = NULL;
	for (guint i = 0; i < view->sessions->len && !view->stretch; i++) {
		const struct session *session = &g_array_index(view->sessions, struct session, i);
		bool has_stretch = cpu && cpu->stretches.count && session_holds(session, cpu->stretches.worst->segment);
		bool is_worse = !chosen || session->janky_frames > view->frames.sessions->janky_frames;
		const struct cpu_recording *recording = has_stretch ? cpu->stretches.worst->recording
							: is_worse  ? recording_beside(chart->report, session)
								    : NULL;
		if (recording) {
			chosen = recording;
			view->frames = (struct frame_panel){ chart->app, session, 1 };
			view->stretch = has_stretch ? cpu->stretches.worst : NULL;
		}
	}
	if (chosen)
		view->placement = load_placement_beside(chosen, view->frames.sessions);
	return chosen;
}

static void shade_stretch(const struct view *view, const struct plot *plot)
{
	if (!view->stretch)
		return;
	struct box box = plot->area;
	box.left = scale_px(&plot->x, session_position_at(view->frames.sessions, view->stretch->start_ns));
	box.right = scale_px(&plot->x, session_position_at(view->frames.sessions, view->stretch->end_ns));
	canvas_box(plot->canvas, box, COLOR_HIGHLIGHT);
}

static bool has_data(const struct chart *chart)
{
	AUTO_CLEAR(view) view = { 0 };
	return choose_session(&view, chart);
}

static struct box begin_sheet(struct canvas *canvas, const struct view *view, struct load_column busy)
{
	const struct app *app = view->frames.app;
	const struct session *session = view->frames.sessions;
	const struct cpu_recording *recording = view->placement.recording;
	struct phrase frames = phrase_plural(session->frames, "frame");
	if (is_known(figures_janky(&app->rows.replay)))
		frames = phrase_printf("%s of %s janky", phrase_count(session->janky_frames).text, frames.text);
	struct phrase title =
		phrase_printf("%s; machine %.0f%% busy, peak %.0f%%", frames.text, busy.mean, busy.highest);
	g_autofree char *subject = subject_caption(app);
	g_autofree char *name = session_name(session);
	g_autofree char *basis =
		g_strdup_printf("%s%s%s frames" CAPTION_SEPARATOR "CPU: %s", name ?: "", name ? CAPTION_SEPARATOR : "",
				source_name(app->key.source), samples_caption(recording).text);
	g_autoptr(GString) note = g_string_new(NULL);
	g_autofree char *finding = view->stretch ? stretch_finding(view->stretch) : NULL;
	if (finding)
		note_add(note, "Worst stretch: %s.", finding);
	note_add(note, "Load that coincides with jank is evidence, not proof.");
	if (is_known(recording->period_ns))
		note_add(note, "CPU was sampled every %s.", period_phrase(recording->period_ns).text);
	if (recording->alignment != ALIGNMENT_EXACT)
		note_add(note, "The alignment is approximate: %s.", recording->alignment_reason);

	struct phrase refresh_label;
	struct legend_entry legend[FRAME_LEGEND_SIZE + 1];
	size_t legend_count = frame_panel_legend(&view->frames, &refresh_label, legend);
	if (view->stretch)
		legend[legend_count++] = (struct legend_entry){ "worst stretch", SWATCH_BOX, { COLOR_HIGHLIGHT } };
	return sheet_begin(
		canvas,
		&(struct sheet){ title.text, subject, basis, legend, legend_count, note->str,
				 FRAMES_HEIGHT + (view->processes.count ? 2 : 1) * (LOAD_HEIGHT + 30) + AXIS_HEIGHT });
}

/* Puts the legend at the top of the room, and the plot below. */
static struct plot begin_panel(struct canvas *canvas, const struct view *view, struct box room,
			       const struct legend_entry *legend, size_t count, struct axis x, struct axis y)
{
	double width = box_width(room) - PLOT_GUTTER;
	legend_draw(canvas, (struct point){ room.left + PLOT_GUTTER, room.top + PANEL_GAP }, legend, count, width);
	room.top += PANEL_GAP + legend_height(legend, count, width) + 6;
	struct plot plot = plot_in(canvas, room, x, y);
	shade_stretch(view, &plot);
	plot_draw_axes(&plot);
	return plot;
}

static void draw_machine(struct canvas *canvas, const struct view *view, struct box room, struct axis x,
			 const float *busy)
{
	g_autofree float *speed = machine_series(view->placement.recording, true);
	bool has_speed = !isnan(load_summary(&view->placement, speed).mean);
	const struct legend_entry legend[] = {
		{ "machine busy", SWATCH_BOX, { COLOR_DATA } },
		{ "frequency, of maximum", SWATCH_LINE, { COLOR_INK, 1.6 } },
	};
	struct plot plot = begin_panel(canvas, view, room, legend, 1 + has_speed, x,
				       (struct axis){ .high = 100, .title = "CPU", .unit = "%" });
	draw_load_area(&plot, &view->placement, busy);
	draw_load_line(&plot, &view->placement, speed, legend[1].pen);
}

static void draw_processes(struct canvas *canvas, const struct view *view, struct box room, struct axis x)
{
	struct legend_entry legend[MAX_PEAK_PROCESSES];
	size_t count = view->processes.count;
	for (size_t i = 0; i < count; i++)
		legend[i] = (struct legend_entry){ process_title(view->processes.lines[i].process), SWATCH_LINE,
						   series_style(i).pen };
	while (count > 1 &&
	       legend_height(legend, count, box_width(room) - PLOT_GUTTER) > (box_height(room) - AXIS_HEIGHT) * 0.4)
		count--;
	struct plot plot = begin_panel(canvas, view, room, legend, count, x,
				       (struct axis){ .high = view->processes.lines[0].load.highest * 1.1,
						      .title = "Of machine",
						      .unit = "%" });
	for (size_t i = count; i-- > 0;)
		draw_load_line(&plot, &view->placement, view->processes.lines[i].values, legend[i].pen);
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	AUTO_CLEAR(view) view = { 0 };
	if (!choose_session(&view, chart))
		return;
	view.processes = peak_processes_of(&view.placement);
	view.frames.has_bands = needs_bands(view.frames.sessions->frames, sheet_width(canvas) - PLOT_GUTTER);
	g_autofree float *busy = machine_series(view.placement.recording, false);
	struct box body = begin_sheet(canvas, &view, load_summary(&view.placement, busy));

	bool shows_processes = view.processes.count && box_height(body) >= LEAST_HEIGHT_FOR_PROCESSES;
	double height = box_height(body) - AXIS_HEIGHT;
	struct axis bare = { .high = view.placement.length,
			     .origin = view.frames.sessions->skipped_s,
			     .is_bare = true,
			     .low_inset = 6,
			     .high_inset = 6 };
	struct axis labelled = bare;
	labelled.is_bare = false;
	labelled.title = "Time since the first frame (s)";
	struct box room = { body.left, body.top, body.right, body.top + height * (shows_processes ? 0.4 : 0.55) };
	struct axis durations = frame_panel_axis(&view.frames);
	struct phrase durations_title = duration_axis_title(chart->app);
	durations.title = box_height(room) > 200 ? durations_title.text : "ms (log scale)";
	struct plot frames = plot_in(canvas, room, bare, durations);
	shade_stretch(&view, &frames);
	frame_panel_draw(&view.frames, &frames);

	room = (struct box){ body.left, room.bottom, body.right,
			     shows_processes ? body.top + height * 0.7 : body.bottom };
	draw_machine(canvas, &view, room, shows_processes ? bare : labelled, busy);
	if (shows_processes)
		draw_processes(canvas, &view, (struct box){ body.left, room.bottom, body.right, body.bottom },
			       labelled);
}

const struct chart_kind frames_cpu_chart = {
	"frames-cpu", "rows of frames, and a CPU recording with the same labels that can be put on their clock",
	SCOPE_APP,    has_data,
	draw,
};
