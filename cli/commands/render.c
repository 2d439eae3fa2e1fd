/* `gfxreport render`: charts and the HTML page. */
#include "analyzer/results/report/ranking.h"
#include "cli/commands/commands.h"
#include "cli/dataset.h"
#include "cli/options.h"
#include "reports/charts/files.h"
#include "reports/charts/plot/fonts.h"
#include "reports/html/report.h"
#include "reports/text/picture.h"
#include "reports/wording/frames.h"

enum {
	MAX_CANVAS_SIDE = 4000
};

static const struct option_info own_options[] = {
	{ "png", NULL, "Write each chart as PNG (the default)" },
	{ "svg", NULL, "Write each chart as SVG" },
	{ "html", NULL, "Write report.html, one self-contained page with the tables and charts" },
	{ "output", "DIR", "The folder to write to (default: " DEFAULT_OUTPUT_FOLDER ")", 'o' },
	{ "chart", "NAME", "Only these charts (default: all that have data)", .repeats = true },
	{ "size", "WIDTH[xHEIGHT]", "Of each PNG and SVG, in pixels (default: 960, and the height that suits it)" },
	{ "scale", "N", "Enlarge each PNG and SVG, text and all; 2 suits dense screens (default: 1)" },
	{ 0 },
};

static bool parse_size(const char *text, struct canvas_size *size, GError **error)
{
	g_auto(GStrv) sides = g_strsplit(text, "x", 2);
	guint64 width = 0;
	guint64 height = 0;
	if (!sides[0] || !g_ascii_string_to_unsigned(sides[0], 10, MIN_CANVAS_WIDTH, MAX_CANVAS_SIDE, &width, NULL) ||
	    (sides[1] && !g_ascii_string_to_unsigned(sides[1], 10, MIN_CANVAS_HEIGHT, MAX_CANVAS_SIDE, &height, NULL)))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--size is '%s'; expected WIDTH or WIDTHxHEIGHT, from %dx%d to %dx%d", text,
				MIN_CANVAS_WIDTH, MIN_CANVAS_HEIGHT, MAX_CANVAS_SIDE, MAX_CANVAS_SIDE);
	*size = (struct canvas_size){ (double)width, (double)height };
	return true;
}

static bool parse_output(const struct invocation *invocation, struct chart_output *output, GError **error)
{
	*output = DEFAULT_CHART_OUTPUT(option_text(invocation, "output") ?: DEFAULT_OUTPUT_FOLDER);
	output->wants_svg = option_given(invocation, "svg");
	output->wants_png = option_given(invocation, "png") || !(output->wants_svg || option_given(invocation, "html"));
	const char *size = option_text(invocation, "size");
	return (!size || parse_size(size, &output->size, error)) &&
	       option_number(invocation, "scale", 0.5, 4, &output->scale, error);
}

/* Leaves `names` NULL if all charts are wanted. */
static bool parse_chart_names(const struct invocation *invocation, char ***names, GError **error)
{
	*names = option_words(invocation, "chart");
	for (char **name = *names; name && *name; name++) {
		if (chart_kind_named(*name))
			continue;
		g_autoptr(GPtrArray) known = g_ptr_array_new();
		for (size_t i = 0; i < chart_kind_count; i++)
			g_ptr_array_add(known, (char *)chart_kinds[i]->name);
		g_autofree char *list = join_texts(", ", known);
		return gfx_fail(error, GFX_ERROR_USAGE, "--chart is '%s'; expected one of: %s", *name, list);
	}
	return true;
}

static void explain_omissions(const struct report *report, const GArray *charts, char *const *names)
{
	for (char *const *name = names; name && *name; name++) {
		const struct chart_kind *kind = chart_kind_named(*name);
		bool is_drawn = false;
		for (guint i = 0; i < charts->len; i++)
			is_drawn |= g_array_index(charts, struct chart, i).kind == kind;
		if (!is_drawn)
			g_message("no %s chart: it needs %s", kind->name, kind->needs);
	}
	AUTO_CLEAR(ranking) ranking = ranking_of(report);
	if (ranking.featured->len && ranking.featured->len < report->apps->len)
		g_message("charts of single apps are for the %u of %s with most janky frames; choose another with "
			  "--package",
			  ranking.featured->len, phrase_plural(report->apps->len, "entry").text);
	g_autoptr(GPtrArray) recordings = featured_recordings(report);
	if (!names && recordings->len < report->cpu->recordings->len)
		g_message("CPU charts are for the %u busiest of %u recordings; choose others with --scenario or "
			  "--iteration",
			  recordings->len, report->cpu->recordings->len);
}

static bool write_words(const struct report *report, const struct chart_output *output, GPtrArray *paths,
			GError **error)
{
	g_message("these captures hold nothing to plot, so the report's words stand in place of a chart");
	AUTO_FREE(canvas) canvas = draw_report_words(report, output->size);
	return write_canvas(canvas, "report", output, paths, error);
}

static bool run(struct invocation *invocation, GError **error)
{
	struct chart_output output;
	g_auto(GStrv) names = NULL;
	if (!parse_output(invocation, &output, error) || !parse_chart_names(invocation, &names, error))
		return false;
	fonts_preload();
	AUTO_CLEAR(dataset) dataset = { 0 };
	if (!dataset_open(&dataset, invocation, invocation->operands, error))
		return false;
	AUTO_FREE(report) report = dataset_report_to_draw(&dataset, invocation, error);
	if (!report || !keep_chosen_source(invocation, report, error))
		return false;
	announce_selection(report->catalog);
	g_autoptr(GArray) charts = charts_of(report, names);
	explain_omissions(report, charts, names);
	bool wants_html = option_given(invocation, "html");
	if (!charts->len && names && !wants_html)
		return gfx_fail(error, GFX_ERROR_NO_DATA,
				"nothing to draw; `gfxreport report` shows what the data holds");

	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	bool is_written = (charts->len || names ? write_charts(charts, &output, paths, error)
						: write_words(report, &output, paths, error)) &&
			  (!wants_html ||
			   write_html_report(&(struct html_report){ report, charts }, output.folder, paths, error));
	for (guint i = 0; i < paths->len; i++)
		puts(paths->pdata[i]);
	return is_written;
}

const struct command render_command = {
	.name = "render",
	.operands = "[PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Draw charts, or one HTML page",
	.description = "Draws every chart that the data allows, and prints the paths of the files.\n"
		       "With PATHs it reads those, and needs no database.",
	.examples = (const char *const[]){ "--png", "gfx.txt --chart histogram --scale 2 -o bug-report",
					   "--html --run build-412", NULL },
	.options = (const struct option_info *const[]){ own_options, database_options, place_options, subject_options,
							grouping_options, reading_options, override_options, NULL },
	.run = run,
};
