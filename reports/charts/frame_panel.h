/* Frames over time in one plot: a mark for each or, where they are too many, a band for each pixel column. */
#pragma once

#include "analyzer/results/series/sessions.h"
#include "reports/charts/captions.h"
#include "reports/charts/plot/legend.h"

/* Sessions that share a plot, end to end. */
struct frame_panel {
	const struct app *app;
	const struct session *sessions;
	size_t session_count;
	bool has_bands;
};

/* Whether this many frames would blot each other out on this length of an axis. */
bool needs_bands(int64_t frames, double width_px);

/* A logarithmic axis for the durations of all of the panel's sessions. It has no title. */
struct axis frame_panel_axis(const struct frame_panel *panel);

enum {
	FRAME_LEGEND_SIZE = 5
};

/* Returns the number of entries. They borrow `refresh_label`, which this fills in. */
size_t frame_panel_legend(const struct frame_panel *panel, struct phrase *refresh_label,
			  struct legend_entry legend[FRAME_LEGEND_SIZE]);

/* Draws the plot's axes too. Its x axis runs from 0, in the sessions' positions. */
void frame_panel_draw(const struct frame_panel *panel, const struct plot *plot);

/* "iteration 3" or "process 4821"; NULL if nothing names it. */
char *session_name(const struct session *session);
