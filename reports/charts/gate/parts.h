/* What the gates' charts share. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/rules/metrics/quantity.h"
#include "reports/charts/files.h"
#include "reports/charts/plot/plot.h"

/* A linear axis around values from `low` to `high`. It spans at least `least_span`, so that noise looks small. */
struct axis value_axis(double low, double high, double least_span);

/* "p90 (ms)" */
char *quantity_axis_title(const struct quantity *quantity);

enum {
	OPEN_END_HEIGHT = 14
};

/* An arrow up from a value that is only a lower bound, and the sentence that explains it. */
void draw_open_end(struct canvas *canvas, struct point at, uint32_t color);
void note_add_open_end(GString *note, const struct quantity *quantity, double lower_bound);

/* Writes the canvas under a name made of the entry's labels and source, `detail` (which may be NULL) and the ending. */
bool write_subject_chart(struct chart_writer *writer, const struct canvas *canvas, const struct app_key *key,
			 const char *detail, const char *ending, GError **error);
