#include "reports/charts/plot/svg.h"

#include "reports/charts/plot/fonts.h"
#include "reports/page/escape.h"

#include <math.h>

/* A tenth of a pixel is finer than anyone sees, and keeps the file small. */
static double tenths(double length)
{
	return round(length * 10) / 10 + 0.0;
}

static void append_color(GString *out, const char *attribute, uint32_t color)
{
	g_string_append_printf(out, " %s=\"#%06x\"", attribute, color >> 8);
	if ((color & 0xff) != 0xff)
		g_string_append_printf(out, " %s-opacity=\"%.2f\"", attribute, (color & 0xff) / 255.0);
}

/* textLength holds the text to its measured room, whatever font the viewer has. */
static void append_text(GString *out, const struct shape *shape)
{
	struct box box = shape->box;
	double baseline = fonts_baseline(shape->font);
	if (shape->is_upright)
		g_string_append_printf(out, "<text transform=\"translate(%g %g) rotate(-90)\"",
				       tenths(box.left + baseline), tenths(box.bottom));
	else
		g_string_append_printf(out, "<text x=\"%g\" y=\"%g\"", tenths(box.left), tenths(box.top + baseline));
	g_string_append_printf(out, " textLength=\"%g\" lengthAdjust=\"spacingAndGlyphs\" font-size=\"%g\"%s",
			       tenths(shape->is_upright ? box_height(box) : box_width(box)),
			       font_infos[shape->font].size,
			       font_infos[shape->font].is_bold ? " font-weight=\"bold\"" : "");
	if (font_infos[shape->font].is_fixed_width)
		g_string_append(out, " font-family=\"'" FIXED_WIDTH_FAMILY "',monospace\" xml:space=\"preserve\"");
	append_color(out, "fill", shape->pen.color);
	g_autofree char *text = markup_escape(shape->text);
	g_string_append_printf(out, ">%s</text>\n", text);
}

static void append_outline(GString *out, const struct canvas *canvas, const struct shape *shape)
{
	const double thinnest = 0.7;
	struct box box = shape->box;
	double width = tenths(fmax(tenths(box.right) - tenths(box.left), thinnest));
	double height = tenths(fmax(tenths(box.bottom) - tenths(box.top), thinnest));
	if (shape->kind == SHAPE_BOX) {
		g_string_append_printf(out, "M%g %gv-%gh%gv%gz", tenths(box.left), tenths(box.bottom), height, width,
				       height);
	} else if (shape->kind == SHAPE_DISC) {
		g_string_append_printf(out, "M%g %ga1 1 0 0 1 %g 0a1 1 0 0 1-%g 0", tenths(box.left),
				       tenths(box_center(box).y), width, width);
	} else {
		const struct point *points = &g_array_index(canvas->points, struct point, shape->first_point);
		for (guint i = 0; i < shape->point_count; i++)
			g_string_append_printf(out, "%c%g %g", i ? ' ' : 'M', tenths(points[i].x), tenths(points[i].y));
	}
}

static void begin_path(GString *out, const struct shape *shape)
{
	g_string_append(out, "<path");
	append_color(out, shape->kind == SHAPE_LINE ? "stroke" : "fill", shape->pen.color);
	if (shape->kind == SHAPE_LINE)
		g_string_append_printf(out, " fill=\"none\" stroke-width=\"%g\"", shape->pen.width);
	if (shape->pen.dash != DASH_NONE) {
		double dashes[2];
		dash_pattern(shape->pen.dash, dashes);
		g_string_append_printf(out, " stroke-dasharray=\"%g %g\"", dashes[0], dashes[1]);
	}
	g_string_append(out, " d=\"");
}

static bool share_a_path(const struct shape *a, const struct shape *b)
{
	return a->kind == b->kind && a->pen.color == b->pen.color && a->pen.width == b->pen.width &&
	       a->pen.dash == b->pen.dash;
}

void svg_append(GString *out, const struct canvas *canvas, double scale)
{
	struct canvas_size size = canvas->size;
	g_string_append_printf(
		out,
		"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" viewBox=\"0 0 %g %g\" "
		"role=\"img\" font-family=\"'" FONT_FAMILY "',Verdana,sans-serif\" "
		"stroke-linejoin=\"round\">\n",
		round(size.width * scale), round(size.height * scale), size.width, size.height);
	g_autofree char *title = markup_escape(canvas->description ?: "");
	g_string_append_printf(out, "<title>%s</title>\n<rect width=\"%g\" height=\"%g\"", title, size.width,
			       size.height);
	append_color(out, "fill", COLOR_PAPER);
	g_string_append(out, "/>\n");

	const struct shape *shapes = (void *)canvas->shapes->data;
	for (guint i = 0; i < canvas->shapes->len; i++) {
		if (shapes[i].kind == SHAPE_TEXT) {
			append_text(out, &shapes[i]);
			continue;
		}
		if (!i || !share_a_path(&shapes[i - 1], &shapes[i]))
			begin_path(out, &shapes[i]);
		append_outline(out, canvas, &shapes[i]);
		if (i + 1 == canvas->shapes->len || !share_a_path(&shapes[i], &shapes[i + 1]))
			g_string_append(out, "\"/>\n");
	}
	g_string_append(out, "</svg>\n");
}
