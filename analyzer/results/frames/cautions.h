/* Where a figure would mislead, and what to do about it. */
#pragma once

#include "analyzer/results/frames/app.h"

/* What to tell the user when the device counted few frames of the app, or none. */
const char *own_surface_advice(const struct app *app);

/* Fills `app->cautions`. Needs the finished figures. */
void find_cautions(struct app *app, const struct catalog *catalog);

/* Returns a warning if files of the capture's run and device come from different builds, and NULL otherwise. */
char *mixed_devices_text(const struct fact_index *facts, const struct capture *capture);
