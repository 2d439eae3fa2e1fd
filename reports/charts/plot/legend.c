#include "reports/charts/plot/legend.h"

#include <math.h>

enum {
	ROW_HEIGHT = 19,
	SWATCH_GAP = 6,
	ENTRY_GAP = 18,
};

static double swatch_width(const struct legend_entry *entry)
{
	return entry->swatch == SWATCH_LINE || entry->swatch == SWATCH_MARKED_LINE ? 26 : 12;
}

static void draw_swatch(struct canvas *canvas, struct point left, const struct legend_entry *entry)
{
	struct box box = { left.x, left.y - 6, left.x + swatch_width(entry), left.y + 6 };
	if (entry->swatch == SWATCH_BOX)
		canvas_box(canvas, box, entry->pen.color);
	if (entry->swatch == SWATCH_HATCH)
		canvas_hatch(canvas, box, entry->pen.color);
	if (entry->swatch == SWATCH_LINE || entry->swatch == SWATCH_MARKED_LINE)
		canvas_line(canvas, left, (struct point){ box.right, left.y }, entry->pen);
	if (entry->swatch == SWATCH_MARKER || entry->swatch == SWATCH_MARKED_LINE)
		canvas_marker(canvas, box_center(box), entry->marker, 3.5, entry->pen.color);
}

/* Returns the legend's height. If `canvas` is NULL, it only measures. */
static double lay_out(struct canvas *canvas, struct point top_left, const struct legend_entry *entries, size_t count,
		      double width)
{
	struct point at = { 0, 0 };
	for (const struct legend_entry *entry = entries; entry < entries + count; entry++) {
		double indent = swatch_width(entry) + SWATCH_GAP;
		double entry_width = fmin(indent + text_length(entry->label, FONT_SMALL), width);
		if (at.x + entry_width > width)
			at = (struct point){ 0, at.y + ROW_HEIGHT };
		if (canvas) {
			struct point left = { top_left.x + at.x, top_left.y + at.y + ROW_HEIGHT / 2.0 };
			draw_swatch(canvas, left, entry);
			text_draw(canvas, (struct point){ left.x + indent, left.y }, entry->label,
				  (struct text_style){ FONT_SMALL, COLOR_INK, ANCHOR_LEFT, width - indent });
		}
		at.x += entry_width + ENTRY_GAP;
	}
	return count ? at.y + ROW_HEIGHT : 0;
}

double legend_height(const struct legend_entry *entries, size_t count, double width)
{
	return lay_out(NULL, (struct point){ 0, 0 }, entries, count, width);
}

void legend_draw(struct canvas *canvas, struct point top_left, const struct legend_entry *entries, size_t count,
		 double width)
{
	lay_out(canvas, top_left, entries, count, width);
}
