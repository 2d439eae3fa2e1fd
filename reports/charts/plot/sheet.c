#include "reports/charts/plot/sheet.h"

#include <math.h>

enum {
	TOP_MARGIN = 16,
	BOTTOM_MARGIN = 14,
	BLOCK_GAP = 8,
	LEAST_BODY_HEIGHT = 190,
};

enum part {
	PART_TITLE,
	PART_SUBJECT,
	PART_BASIS,
	PART_NOTE,
	PART_COUNT
};

static const struct text_style part_styles[PART_COUNT] = {
	{ FONT_TITLE, COLOR_INK },
	{ FONT_BODY, COLOR_INK },
	{ FONT_SMALL, COLOR_MUTED },
	{ FONT_SMALL, COLOR_MUTED },
};

/* How many lines each part may take, from the most generous layout to the tightest. */
static const guint line_limits[][PART_COUNT] = { { 3, 3, 4, 12 }, { 2, 2, 2, 3 }, { 2, 1, 2, 0 }, { 2, 1, 1, 0 } };

struct layout {
	GPtrArray *lines[PART_COUNT];
	double legend_height;
};

static void layout_clear(struct layout *layout)
{
	for (enum part part = 0; part < PART_COUNT; part++)
		g_clear_pointer(&layout->lines[part], g_ptr_array_unref);
}

static double side_margin(const struct canvas *canvas)
{
	return canvas->size.width < 600 ? 12 : 24;
}

double sheet_width(const struct canvas *canvas)
{
	return canvas->size.width - 2 * side_margin(canvas);
}

static double part_height(const struct layout *layout, enum part part)
{
	return layout->lines[part]->len * font_infos[part_styles[part].font].line_height;
}

static double head_height(const struct layout *layout)
{
	return TOP_MARGIN + part_height(layout, PART_TITLE) + part_height(layout, PART_SUBJECT) +
	       part_height(layout, PART_BASIS) + (layout->legend_height > 0 ? BLOCK_GAP + layout->legend_height : 0) +
	       2 * BLOCK_GAP;
}

static double foot_height(const struct layout *layout)
{
	return (layout->lines[PART_NOTE]->len ? BLOCK_GAP + part_height(layout, PART_NOTE) : 0) + BOTTOM_MARGIN;
}

static void fit_layout(struct layout *layout, const struct canvas *canvas, const struct sheet *sheet)
{
	g_autofree char *basis =
		g_strconcat(canvas->proviso ?: "", canvas->proviso && sheet->basis ? " · " : "", sheet->basis, NULL);
	const char *const texts[PART_COUNT] = { sheet->title, sheet->subject, basis, sheet->note };
	double height = canvas->size.height;
	layout->legend_height = legend_height(sheet->legend, sheet->legend_count, sheet_width(canvas));
	for (size_t attempt = 0; attempt < G_N_ELEMENTS(line_limits); attempt++) {
		layout_clear(layout);
		for (enum part part = 0; part < PART_COUNT; part++)
			layout->lines[part] = text_wrap(texts[part] ?: "", part_styles[part].font, sheet_width(canvas),
							texts[part] && *texts[part] ? line_limits[attempt][part] : 0);
		if (height <= 0 ||
		    height - head_height(layout) - foot_height(layout) >= fmin(sheet->body_height, LEAST_BODY_HEIGHT))
			return;
	}
}

static double draw_part(struct canvas *canvas, const struct layout *layout, enum part part, double top)
{
	double line_height = font_infos[part_styles[part].font].line_height;
	for (guint i = 0; i < layout->lines[part]->len; i++)
		text_draw(canvas, (struct point){ side_margin(canvas), top + (i + 0.5) * line_height },
			  layout->lines[part]->pdata[i], part_styles[part]);
	return top + part_height(layout, part);
}

struct box sheet_begin(struct canvas *canvas, const struct sheet *sheet)
{
	AUTO_CLEAR(layout) layout = { 0 };
	fit_layout(&layout, canvas, sheet);
	if (canvas->size.height <= 0)
		canvas->size.height = ceil(head_height(&layout) + sheet->body_height + foot_height(&layout));
	canvas->description = g_strdup_printf("%s. %s", sheet->title, sheet->subject ?: "");

	double left = side_margin(canvas);
	double top = draw_part(canvas, &layout, PART_TITLE, TOP_MARGIN);
	top = draw_part(canvas, &layout, PART_SUBJECT, top);
	top = draw_part(canvas, &layout, PART_BASIS, top + 2);
	legend_draw(canvas, (struct point){ left, top + BLOCK_GAP }, sheet->legend, sheet->legend_count,
		    sheet_width(canvas));
	double bottom = canvas->size.height - foot_height(&layout);
	draw_part(canvas, &layout, PART_NOTE, bottom + BLOCK_GAP);
	return (struct box){ left, head_height(&layout), left + sheet_width(canvas), bottom };
}
