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

/* Writes the charts of one command, so that none replaces another. */
struct chart_writer {
	const struct chart_output *output;
	GPtrArray *paths;  /* as for write_canvas() */
	GHashTable *stems; /* those taken so far, in lower case */
};

struct chart_writer chart_writer_new(const struct chart_output *output, GPtrArray *paths);
void chart_writer_clear(struct chart_writer *writer);

/* The file's name is made of `names` (char *, any text), a number if an earlier chart had the same, and the ending. */
bool write_named_chart(struct chart_writer *writer, const struct canvas *canvas, const GPtrArray *names,
		       const char *ending, GError **error);
