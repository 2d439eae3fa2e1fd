/* Pango, set up once. Text is measured without hinting, so a layout holds at every scale. For one thread only. */
#pragma once

#include "reports/charts/plot/theme.h"

#include <pango/pangocairo.h>

/* Starts reading the system's fonts in the background. Optional; it saves time if other work follows. */
void fonts_preload(void);

/* The one shared layout, set to this printable text on a single line. Borrowed until the next call. */
PangoLayout *fonts_layout(const char *text, enum font font);

/* Tells the user, once, if the text of the shared layout has characters that no font can draw. */
void fonts_check_glyphs(void);

/* Returns the distance from the top of a line of text to its baseline. */
double fonts_baseline(enum font font);
