/* Text on a canvas. Any string may be given: it is made printable here, and is never read as markup. */
#pragma once

#include "reports/charts/plot/canvas.h"

/* Which part of a text lies at its point horizontally. Vertically, a text is centred on its point. */
enum text_anchor {
	ANCHOR_LEFT,
	ANCHOR_CENTER,
	ANCHOR_RIGHT,
};

struct text_style {
	enum font font;
	uint32_t color;
	enum text_anchor anchor;
	double max_width; /* longer text loses its middle to an ellipsis; 0 for no limit */
};

double text_length(const char *text, enum font font);

/* Draws the text even over other labels, so the caller must have set its room aside. Returns its bounds. */
struct box text_draw(struct canvas *canvas, struct point at, const char *text, struct text_style style);

/* Draws only if the place is free. */
bool text_try(struct canvas *canvas, struct point at, const char *text, struct text_style style);

/* Draws the text centred on the point, reading upwards. */
void text_draw_upright(struct canvas *canvas, struct point center, const char *text, struct text_style style);

/* Printable lines no wider than `width`. What exceeds `max_lines` is cut from the middle of the last. */
GPtrArray *text_wrap(const char *text, enum font font, double width, guint max_lines);
