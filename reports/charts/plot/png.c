/*
 * Cairo paints. The file is encoded here, because cairo's own writer offers no choice of filter or compression: on a
 * histogram of 960 by 576 pixels it took 31 ms against 7 ms here, for a file 16% smaller.
 */
#include "reports/charts/plot/png.h"

#include "analyzer/base/error.h"
#include "reports/charts/plot/fonts.h"

#include <math.h>
#include <zlib.h>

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
	/* A level or upright line is moved onto whole pixels, or it would be a blur two pixels wide. */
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

static void paint(cairo_surface_t *surface, const struct canvas *canvas, double scale)
{
	cairo_t *cairo = cairo_create(surface);
	struct painter painter = { cairo, canvas, scale };
	set_color(cairo, COLOR_PAPER);
	cairo_paint(cairo);
	cairo_scale(cairo, scale, scale);
	cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
	for (guint i = 0; i < canvas->shapes->len; i++) {
		const struct shape *shape = &g_array_index(canvas->shapes, struct shape, i);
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
	cairo_destroy(cairo);
	cairo_surface_flush(surface);
}

static void append_u32(GString *out, uint32_t value)
{
	uint32_t big_endian = GUINT32_TO_BE(value);
	g_string_append_len(out, (const char *)&big_endian, sizeof big_endian);
}

static void append_chunk(GString *out, const char *type, const void *data, size_t size)
{
	append_u32(out, (uint32_t)size);
	size_t start = out->len;
	g_string_append(out, type);
	g_string_append_len(out, data, (gssize)size);
	append_u32(out, (uint32_t)crc32_z(0, (const Bytef *)out->str + start, out->len - start));
}

/* Each byte minus the one above it. Most of a chart repeats the row before, and so becomes zeros. */
static void filter_row(uint8_t *filtered, const uint32_t *row, const uint32_t *above, size_t width)
{
	const uint8_t filter_up = 2;
	*filtered++ = filter_up;
	memset(filtered, 0, 3 * width);
	for (size_t x = 0; x < width; x++) {
		uint32_t before = above ? above[x] : 0;
		if (row[x] == before)
			continue;
		filtered[3 * x] = (uint8_t)((row[x] >> 16) - (before >> 16));
		filtered[3 * x + 1] = (uint8_t)((row[x] >> 8) - (before >> 8));
		filtered[3 * x + 2] = (uint8_t)(row[x] - before);
	}
}

static bool append_pixels(GString *out, cairo_surface_t *surface, size_t width, size_t height)
{
	const int level = 3; /* the last of zlib's fast ones */
	z_stream stream = { 0 };
	if (deflateInit(&stream, level) != Z_OK)
		return false;
	const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
	size_t stride = (size_t)cairo_image_surface_get_stride(surface) / sizeof *pixels;
	g_autofree uint8_t *filtered = g_malloc(1 + 3 * width);
	uint8_t packed[1 << 15];
	for (size_t y = 0; y < height; y++) {
		filter_row(filtered, pixels + y * stride, y ? pixels + (y - 1) * stride : NULL, width);
		stream.next_in = filtered;
		stream.avail_in = (uInt)(1 + 3 * width);
		do {
			stream.next_out = packed;
			stream.avail_out = sizeof packed;
			deflate(&stream, y + 1 < height ? Z_NO_FLUSH : Z_FINISH);
			if (stream.avail_out < sizeof packed)
				append_chunk(out, "IDAT", packed, sizeof packed - stream.avail_out);
		} while (!stream.avail_out);
	}
	return deflateEnd(&stream) == Z_OK;
}

static bool encode(GString *out, cairo_surface_t *surface, uint32_t width, uint32_t height)
{
	static const char eight_bit_rgb[5] = { 8, 2 };
	g_autoptr(GString) header = g_string_new(NULL);
	append_u32(header, width);
	append_u32(header, height);
	g_string_append_len(header, eight_bit_rgb, sizeof eight_bit_rgb);
	g_string_append(out, "\x89PNG\r\n\x1a\n");
	append_chunk(out, "IHDR", header->str, header->len);
	bool is_packed = append_pixels(out, surface, width, height);
	append_chunk(out, "IEND", "", 0);
	return is_packed;
}

bool png_append(GString *out, const struct canvas *canvas, double scale, GError **error)
{
	int width = (int)lround(canvas->size.width * scale);
	int height = (int)lround(canvas->size.height * scale);
	cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
	paint(surface, canvas, scale);
	bool is_done = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS &&
		       encode(out, surface, (uint32_t)width, (uint32_t)height);
	cairo_surface_destroy(surface);
	return is_done || gfx_fail(error, GFX_ERROR_IO,
				   "cannot make an image of %d by %d pixels; lower --size or --scale", width, height);
}
