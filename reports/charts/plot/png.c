/*
 * Cairo paints, and libpng writes the file. Cairo's own writer offers no choice of filter or compression, and takes
 * about 30 ms on a histogram of 960 by 576 pixels.
 */
#include "reports/charts/plot/png.h"

#include "analyzer/base/array.h"
#include "analyzer/base/error.h"
#include "reports/charts/plot/fonts.h"

#include <math.h>
#include <png.h>

struct painter {
	cairo_t *cairo;
	const struct canvas *canvas;
	double scale;
};

static double snapped(const struct painter *painter, double length)
{
	return round(length * painter->scale) / painter->scale;
}

static void paint_box(const struct painter *painter, struct box box)
{
	double pixel = 1 / painter->scale;
	double left = snapped(painter, box.left);
	double bottom = snapped(painter, box.bottom);
	double height = fmax(bottom - snapped(painter, box.top), pixel);
	cairo_rectangle(painter->cairo, left, bottom - height, fmax(snapped(painter, box.right) - left, pixel), height);
	cairo_fill(painter->cairo);
}

static void paint_path(const struct painter *painter, const struct shape *shape)
{
	cairo_t *cairo = painter->cairo;
	const struct point *points = &g_array_index(painter->canvas->points, struct point, shape->first_point);
	/* A horizontal or vertical line is moved onto whole pixels, or it would be a blur two pixels wide. */
	bool is_straight = box_width(shape->box) == 0 || box_height(shape->box) == 0;
	double width = is_straight ? fmax(snapped(painter, shape->pen.width), 1 / painter->scale) : shape->pen.width;
	for (guint i = 0; i < shape->point_count; i++) {
		struct point at = points[i];
		if (box_width(shape->box) == 0)
			at = (struct point){ snapped(painter, at.x - width / 2) + width / 2, snapped(painter, at.y) };
		else if (box_height(shape->box) == 0)
			at = (struct point){ snapped(painter, at.x), snapped(painter, at.y - width / 2) + width / 2 };
		cairo_line_to(cairo, at.x, at.y);
	}
	if (shape->kind == SHAPE_POLYGON) {
		cairo_fill(cairo);
		return;
	}
	double dashes[2];
	dash_pattern(shape->pen.dash, dashes);
	cairo_set_dash(cairo, dashes, shape->pen.dash == DASH_NONE ? 0 : 2, 0);
	cairo_set_line_width(cairo, width);
	cairo_stroke(cairo);
}

static void paint_text(const struct painter *painter, const struct shape *shape)
{
	cairo_t *cairo = painter->cairo;
	double baseline = fonts_baseline(shape->font);
	cairo_save(cairo);
	if (shape->is_upright) {
		cairo_move_to(cairo, snapped(painter, shape->box.left + baseline), shape->box.bottom);
		cairo_rotate(cairo, -G_PI / 2);
	} else {
		cairo_move_to(cairo, shape->box.left, snapped(painter, shape->box.top + baseline));
	}
	pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(fonts_layout(shape->text, shape->font), 0));
	fonts_check_glyphs();
	cairo_restore(cairo);
	cairo_new_path(cairo);
}

static void set_color(cairo_t *cairo, uint32_t color)
{
	cairo_set_source_rgba(cairo, (color >> 24) / 255.0, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
			      (color & 0xff) / 255.0);
}

/* Returns false if cairo ran out of memory, or the surface is too large for it. */
static bool paint(cairo_surface_t *surface, const struct canvas *canvas, double scale)
{
	cairo_t *cairo = cairo_create(surface);
	struct painter painter = { cairo, canvas, scale };
	set_color(cairo, COLOR_PAPER);
	cairo_paint(cairo);
	cairo_scale(cairo, scale, scale);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	FOR_EACH(const struct shape, shape, canvas->shapes) {
		struct point center = box_center(shape->box);
		set_color(cairo, shape->pen.color);
		if (shape->kind == SHAPE_BOX) {
			paint_box(&painter, shape->box);
		} else if (shape->kind == SHAPE_DISC) {
			cairo_arc(cairo, center.x, center.y, box_width(shape->box) / 2, 0, 2 * G_PI);
			cairo_fill(cairo);
		} else if (shape->kind == SHAPE_TEXT) {
			paint_text(&painter, shape);
		} else {
			paint_path(&painter, shape);
		}
	}
	bool is_painted = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
	cairo_destroy(cairo);
	cairo_surface_flush(surface);
	return is_painted;
}

static void append_bytes(png_structp png, png_bytep bytes, size_t size)
{
	g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)size);
}

static void write_image(png_structp png, png_infop info, cairo_surface_t *surface)
{
	size_t height = (size_t)cairo_image_surface_get_height(surface);
	size_t stride = (size_t)cairo_image_surface_get_stride(surface);
	png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(surface), (png_uint_32)height, 8,
		     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
	png_set_filter(png, 0, PNG_FILTER_UP); /* most rows of a chart repeat the one above */
	png_set_compression_level(png, 3);     /* the last of zlib's fast ones */
	png_write_info(png, info);
	/* Cairo's pixel is the integer 0x00RRGGBB, in the machine's byte order. */
	png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
	if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
		png_set_bgr(png);
	for (size_t y = 0; y < height; y++)
		png_write_row(png, cairo_image_surface_get_data(surface) + y * stride);
	png_write_end(png, info);
}

static bool encode(GString *out, cairo_surface_t *surface)
{
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	volatile bool is_written = false;
	if (info && !setjmp(png_jmpbuf(png))) {
		png_set_write_fn(png, out, append_bytes, NULL);
		write_image(png, info, surface);
		is_written = true;
	}
	png_destroy_write_struct(&png, &info);
	return is_written;
}

bool png_append(GString *out, const struct canvas *canvas, double scale, GError **error)
{
	int width = (int)lround(canvas->size.width * scale);
	int height = (int)lround(canvas->size.height * scale);
	cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
	bool is_done = paint(surface, canvas, scale) && encode(out, surface);
	cairo_surface_destroy(surface);
	return is_done ||
	       gfx_fail(error, GFX_ERROR_IO,
			"not enough memory for an image of %d by %d pixels; lower --size or --scale", width, height);
}
