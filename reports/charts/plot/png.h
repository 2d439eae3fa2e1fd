/* A canvas as an opaque PNG. */
#pragma once

#include "reports/charts/plot/canvas.h"

/* `scale` is device pixels per layout pixel. Fails if the image is too large to hold. */
bool png_append(GString *out, const struct canvas *canvas, double scale, GError **error);
