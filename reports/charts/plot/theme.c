#include "reports/charts/plot/theme.h"

/* Few sizes, because each one costs a font lookup at start-up. */
const struct font_info font_infos[FONT_COUNT] = {
	[FONT_SMALL] = { 12.5, 16, false },
	[FONT_SMALL_BOLD] = { 12.5, 16, true },
	[FONT_BODY] = { 14, 20, false },
	[FONT_TITLE] = { 20, 27, true },
	[FONT_FIXED_WIDTH] = { 12.5, 18, .is_fixed_width = true },
};

struct series_style series_style(size_t index)
{
	/* After Okabe and Ito's palette for colour-blind readers, without the vermilion that means jank here. */
	static const struct series_style styles[SERIES_COUNT] = {
		{ { 0x0072b2ff, 2, DASH_NONE }, MARKER_CIRCLE },  { { 0xe69f00ff, 2, DASH_NONE }, MARKER_SQUARE },
		{ { 0xcc79a7ff, 2, DASH_LONG }, MARKER_DIAMOND }, { { 0x56b4e9ff, 2, DASH_LONG }, MARKER_CIRCLE },
		{ { 0x333333ff, 2, DASH_SHORT }, MARKER_SQUARE }, { { 0x009e73ff, 2, DASH_SHORT }, MARKER_DIAMOND },
	};
	return styles[index % SERIES_COUNT];
}

void dash_pattern(enum dash dash, double lengths[2])
{
	lengths[0] = dash == DASH_LONG ? 7 : 3;
	lengths[1] = 3;
}

uint32_t color_for_text(uint32_t color)
{
	uint32_t darker = 0xff;
	for (int shift = 8; shift < 32; shift += 8)
		darker |= (color >> shift & 0xff) * 7 / 10 << shift;
	return darker;
}
