/* The busiest threads of a recording, and its busiest processes. */
#include "reports/charts/chart.h"
#include "reports/charts/cpu/load_panel.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"

enum {
	MAX_BARS = 12
};

struct task_bars {
	struct bar bars[MAX_BARS];
	GPtrArray *names;
	bool is_of_machine; /* the capture does not state its cores */
};

static void task_bars_clear(struct task_bars *bars)
{
	g_ptr_array_unref(bars->names);
}

/* Takes ownership of the name. */
static void add_bar(struct task_bars *bars, char *name, const struct task_figures *load)
{
	bars->is_of_machine = isnan(load->core_pct);
	double mean = task_figures_rank(load);
	double peak = bars->is_of_machine ? load->peak_machine_pct : load->peak_core_pct;
	struct phrase figure = phrase_printf("%.1f%%", mean);
	if (peak > mean + 0.5)
		figure = phrase_printf("%s (peak %.0f%%)", figure.text, peak);
	bars->bars[bars->names->len] =
		(struct bar){ name, mean, figure, bars->names->len ? COLOR_DATA : COLOR_DATA_DARK };
	g_ptr_array_add(bars->names, name);
}

static struct task_bars threads_of(const struct cpu_recording *recording)
{
	struct task_bars bars = { .names = g_ptr_array_new_with_free_func(g_free) };
	for (guint i = 0; i < recording->busiest_tasks->len && bars.names->len < MAX_BARS; i++) {
		const struct cpu_task_result *result = recording->busiest_tasks->pdata[i];
		const char *name = result->task.is_main ? "main" : result->task.name ?: "(unnamed)";
		const char *process = g_array_index(recording->processes, struct cpu_process, result->process).name;
		if (result->task.is_thread && task_figures_rank(&result->load) > 0)
			add_bar(&bars, process ? g_strdup_printf("%s in %s", name, process) : g_strdup(name),
				&result->load);
	}
	return bars;
}

static struct task_bars processes_of(const struct cpu_recording *recording)
{
	struct task_bars bars = { .names = g_ptr_array_new_with_free_func(g_free) };
	for (guint i = 0; i < recording->busiest_processes->len && bars.names->len < MAX_BARS; i++) {
		const struct cpu_process *process = recording->busiest_processes->pdata[i];
		if (task_figures_rank(&process->load) > 0)
			add_bar(&bars, g_strdup(process_title(process)), &process->load);
	}
	return bars;
}

static void draw_bars(struct canvas *canvas, const struct cpu_recording *recording, const struct task_bars *bars,
		      const char *noun)
{
	const char *whole = bars->is_of_machine ? "the machine" : "a core";
	g_autofree char *title =
		g_strdup_printf("Busiest %s: %s, %.0f%% of %s", noun, bars->bars[0].name, bars->bars[0].value, whole);
	g_autofree char *subject = recording_caption(recording);
	struct box body = sheet_begin(
		canvas,
		&(struct sheet){
			title, subject, samples_caption(recording).text,
			.note = "Means are over the whole recording. What the capture does not list is missing.",
			.body_height = bars_height(bars->names->len, sheet_width(canvas)) });
	bars_draw(canvas, body, bars->bars, bars->names->len,
		  (struct axis){ .title = phrase_printf("Mean load (100%% is %s)", whole).text, .unit = "%" });
}

static bool has_threads(const struct chart *chart)
{
	AUTO_CLEAR(task_bars) bars = threads_of(chart->recording);
	return bars.names->len;
}

static void draw_threads(struct canvas *canvas, const struct chart *chart)
{
	AUTO_CLEAR(task_bars) bars = threads_of(chart->recording);
	draw_bars(canvas, chart->recording, &bars, "thread");
}

static bool has_processes(const struct chart *chart)
{
	AUTO_CLEAR(task_bars) bars = processes_of(chart->recording);
	/* The threads of a single process say more than its one bar. */
	return bars.names->len > (has_threads(chart) ? 1 : 0);
}

static void draw_processes(struct canvas *canvas, const struct chart *chart)
{
	AUTO_CLEAR(task_bars) bars = processes_of(chart->recording);
	draw_bars(canvas, chart->recording, &bars, "process");
}

const struct chart_kind threads_chart = {
	"threads", "a CPU recording that lists threads", SCOPE_RECORDING, has_threads, draw_threads,
};

const struct chart_kind processes_chart = {
	"processes",    "a CPU recording that lists a busy process; with threads, two", SCOPE_RECORDING, has_processes,
	draw_processes,
};
