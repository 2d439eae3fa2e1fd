/* Where a figure would mislead, and what to do about it. */
#pragma once

#include "analyzer/results/app.h"

#define OWN_SURFACE_ADVICE \
	"Either the screen was still, or the app draws to its own surface (game, video, browser, Flutter), which " \
	"gfxinfo cannot see. Capture its layer instead, with gfxreport-record --surface PACKAGE, or by polling: adb " \
	"shell dumpsys SurfaceFlinger --latency LAYER"

/* Fills `app->cautions`. Needs the finished figures. */
void find_cautions(struct app *app, const struct catalog *catalog);

/* Says so if files of the origin's run and device come from different builds; else NULL. */
char *mixed_devices_text(const GArray *facts, const struct origin *origin);
