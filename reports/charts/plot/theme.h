/* The one look of all charts: quiet data, one accent for jank, and series that differ in shape as well as in colour. */
#pragma once

#include "analyzer/base/cleanup.h"

/* Colours are 0xRRGGBBAA. Zero paints nothing. */
#define COLOR_PAPER 0xffffffffU
#define COLOR_INK 0x1b2430ffU
#define COLOR_MUTED 0x566170ffU
#define COLOR_AXIS 0x98a2afffU
#define COLOR_GRID 0xe6e9eeffU
#define COLOR_SHADE 0xf3f5f8ffU
#define COLOR_HIGHLIGHT 0xfdeecfffU
#define COLOR_DATA 0x9db7d2ffU
#define COLOR_DATA_LIGHT 0xcfdce9ffU
#define COLOR_DATA_DARK 0x2f5f8fffU
#define COLOR_JANK 0xc8440bffU
#define COLOR_GUIDE 0x00785affU /* the refresh interval, a budget */

static inline uint32_t color_with_alpha(uint32_t color, uint8_t alpha)
{
	return (color & ~0xffU) | alpha;
}

/* Returns the colour, made dark enough to be read as text on the background. */
uint32_t color_for_text(uint32_t color);

enum dash {
	DASH_NONE,
	DASH_LONG,
	DASH_SHORT,
};

struct pen {
	uint32_t color;
	double width;
	enum dash dash;
};

enum marker {
	MARKER_CIRCLE,
	MARKER_SQUARE,
	MARKER_DIAMOND,
	MARKER_TRIANGLE, /* kept for janky frames */
};

enum {
	SERIES_COUNT = 6
};

struct series_style {
	struct pen pen;
	enum marker marker;
};

/* For lines that share a plot. The first SERIES_COUNT are distinct; then they repeat. */
struct series_style series_style(size_t index);

enum font {
	FONT_SMALL,
	FONT_SMALL_BOLD,
	FONT_BODY,
	FONT_TITLE,
	FONT_FIXED_WIDTH,
	FONT_COUNT
};

struct font_info {
	double size;
	double line_height;
	bool is_bold;
	bool is_fixed_width;
};

extern const struct font_info font_infos[FONT_COUNT];

#define FONT_FAMILY "DejaVu Sans"
#define FIXED_WIDTH_FAMILY "DejaVu Sans Mono"

/* The lengths of a stroke and of the gap after it. */
void dash_pattern(enum dash dash, double lengths[2]);
