/* The machine's load over time, above a strip of shades for each core. A single interval is drawn as bars. */
#include "analyzer/rules/metrics/metric.h"
#include "reports/charts/chart.h"
#include "reports/charts/cpu/load_panel.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"

enum {
	MACHINE_HEIGHT = 170,
	STRIP_HEIGHT = 22,
	MOST_STRIPS_HEIGHT = 420,
	PANEL_GAP = 16,
};

static bool has_data(const struct chart *chart)
{
	return chart->recording->busy_pct.intervals > 0;
}

static struct box begin_sheet(struct canvas *canvas, const struct cpu_recording *recording, struct sheet sheet)
{
	const struct load_figures *busy = &recording->busy_pct;
	struct phrase title = phrase_printf("Machine %.1f%% busy", busy->mean);
	if (!is_thin_percentile(95, busy->intervals))
		title = phrase_printf("%s, p95 %.0f%%", title.text, busy->p95);
	if (busy->intervals > 1)
		title = phrase_printf("%s, peak %.0f%%", title.text, busy->max);
	g_autofree char *subject = recording_caption(recording);
	struct phrase basis = samples_caption(recording);
	sheet.title = title.text;
	sheet.subject = subject;
	sheet.basis = basis.text;
	return sheet_begin(canvas, &sheet);
}

static void draw_one_interval(struct canvas *canvas, const struct cpu_recording *recording)
{
	size_t count = MAX(recording->cores->len, 1);
	g_autofree struct bar *bars = g_new(struct bar, count);
	g_autofree struct phrase *names = g_new(struct phrase, count);
	/* The machine's bar stays only if no core takes its place. */
	double busy_pct = recording->busy_pct.mean;
	bars[0] = (struct bar){ "machine", busy_pct, phrase_printf("%.0f%%", busy_pct), COLOR_DATA };
	for (size_t i = 0; i < recording->cores->len; i++) {
		const struct cpu_core *core = &g_array_index(recording->cores, struct cpu_core, i);
		bool is_online = core->busy_pct.intervals;
		names[i] = phrase_printf("core %d", core->core);
		bars[i] = (struct bar){ names[i].text, is_online ? core->busy_pct.mean : 0,
					is_online ? phrase_printf("%.0f%%", core->busy_pct.mean)
						  : phrase_printf("offline"),
					COLOR_DATA };
	}
	struct box body =
		begin_sheet(canvas, recording,
			    (struct sheet){ .note = "Busy includes iowait.",
					    .body_height = bars_height(MIN(count, 64), sheet_width(canvas)) });
	bars_draw(canvas, body, bars, count, (struct axis){ .high = 100, .title = "Busy", .unit = "%" });
}

static void draw_strips(struct canvas *canvas, struct box room, const struct load_placement *placement)
{
	const GArray *cores = placement->recording->cores;
	struct plot plot = plot_in(canvas, room, load_time_axis(placement), (struct axis){ .title = "Core" });
	plot_draw_axes(&plot);
	double height = box_height(plot.area) / cores->len;
	for (guint i = 0; i < cores->len; i++) {
		const struct cpu_core *core = &g_array_index(cores, struct cpu_core, i);
		double top = plot.area.top + i * height;
		struct box strip = { plot.x.low_px, top, plot.x.high_px, top + height - (height > 6 ? 2 : 0) };
		draw_load_strip(canvas, strip, placement, core->busy_series);
		text_try(canvas, (struct point){ strip.left - 7, box_center(strip).y }, phrase_count(core->core).text,
			 (struct text_style){ FONT_SMALL, COLOR_MUTED, ANCHOR_RIGHT });
	}
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct cpu_recording *recording = chart->recording;
	guint cores = recording->cores->len;
	if (recording->busy_pct.intervals == 1) {
		draw_one_interval(canvas, recording);
		return;
	}
	AUTO_CLEAR(load_placement) placement = load_placement_of(recording);
	const struct legend_entry legend[] = {
		{ "core idle", SWATCH_BOX, { load_shade(0) } },
		{ "half busy", SWATCH_BOX, { load_shade(50) } },
		{ "fully busy", SWATCH_BOX, { load_shade(100) } },
	};
	g_autoptr(GString) note = g_string_new("Busy includes iowait. A blank is a missing sample or an offline core.");
	if (is_load_reduced(&placement, sheet_width(canvas) - PLOT_GUTTER))
		note_add(note, "Each pixel column shows its mean, and the machine's peak in pale.");
	double strips_height = cores ? fmin(MAX(cores, 2) * STRIP_HEIGHT, MOST_STRIPS_HEIGHT) + PANEL_GAP : 0;
	double machine_height = cores ? MACHINE_HEIGHT : 2 * MACHINE_HEIGHT;
	struct box body = begin_sheet(canvas, recording,
				      (struct sheet){ .legend = legend,
						      .legend_count = cores ? G_N_ELEMENTS(legend) : 0,
						      .note = note->str,
						      .body_height = machine_height + strips_height + AXIS_HEIGHT });
	struct box upper = body;
	struct axis x = load_time_axis(&placement);
	if (cores) {
		upper.bottom =
			body.top + (box_height(body) - AXIS_HEIGHT) * machine_height / (machine_height + strips_height);
		draw_strips(canvas, (struct box){ body.left, upper.bottom + PANEL_GAP, body.right, body.bottom },
			    &placement);
		x.is_bare = true;
		x.title = NULL;
	}
	struct plot machine =
		plot_in(canvas, upper, x, (struct axis){ .high = 100, .title = "Machine busy", .unit = "%" });
	plot_draw_axes(&machine);
	g_autofree float *busy = machine_series(recording, false);
	draw_load_area(&machine, &placement, busy);
}

const struct chart_kind cores_chart = {
	"cores", "a CPU recording with two readings of /proc/stat, or one of top or cpuinfo", SCOPE_RECORDING, has_data,
	draw,
};
