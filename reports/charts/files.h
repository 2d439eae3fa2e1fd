/* Charts as files in a folder. */
#pragma once

#include "reports/charts/chart.h"

struct chart_output {
	const char *folder;
	bool wants_png;
	bool wants_svg;
	struct canvas_size size;
	double scale;
};

#define DEFAULT_CHART_OUTPUT(to_folder) ((struct chart_output){ to_folder, true, false, DEFAULT_CANVAS_SIZE, 1 })

/* Writes FOLDER/STEM.png, FOLDER/STEM.svg or both, and adds their paths, which `paths` then owns. */
bool write_canvas(const struct canvas *canvas, const char *stem, const struct chart_output *output, GPtrArray *paths,
		  GError **error);

/* Draws and writes each struct chart, as charts_of() lists them. A name depends on that chart's labels alone. */
bool write_charts(const GArray *charts, const struct chart_output *output, GPtrArray *paths, GError **error);

/* Joins names (char *, any text) and the ending into a stem that is safe and short enough as a file name. */
char *file_stem(const GPtrArray *names, const char *ending);
