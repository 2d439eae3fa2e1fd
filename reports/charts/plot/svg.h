/* A canvas as SVG that is valid both as a file and inside HTML: no ids, no style sheet, and text that stays text. */
#pragma once

#include "reports/charts/plot/canvas.h"

void svg_append(GString *out, const struct canvas *canvas, double scale);
