#include "reports/charts/plot/text.h"

#include "analyzer/base/names.h"
#include "reports/charts/plot/fonts.h"

enum {
	/* More than any chart can show. It bounds the cost of shaping an absurd name. */
	MAX_TEXT_CHARACTERS = 1200
};

static char *without_middle(const char *text, glong kept)
{
	const char *head_end = g_utf8_offset_to_pointer(text, (kept + 1) / 2);
	const char *tail = g_utf8_offset_to_pointer(text + strlen(text), -(kept / 2));
	return g_strdup_printf("%.*s…%s", (int)(head_end - text), text, tail);
}

static char *printable_text(const char *text)
{
	g_autofree char *printable = name_printable(text);
	if (g_utf8_strlen(printable, -1) > MAX_TEXT_CHARACTERS)
		return without_middle(printable, MAX_TEXT_CHARACTERS);
	return g_steal_pointer(&printable);
}

static double printable_length(const char *text, enum font font)
{
	int width;
	pango_layout_get_size(fonts_layout(text, font), &width, NULL);
	return (double)width / PANGO_SCALE;
}

double text_length(const char *text, enum font font)
{
	g_autofree char *printable = printable_text(text);
	return printable_length(printable, font);
}

/* Names differ at their ends (com.example.app.debug), so it is the middle that goes. */
static char *shortened(const char *text, enum font font, double max_width)
{
	glong fitting = 0;
	for (glong too_many = g_utf8_strlen(text, -1); too_many - fitting > 1;) {
		glong kept = (fitting + too_many) / 2;
		g_autofree char *candidate = without_middle(text, kept);
		if (printable_length(candidate, font) <= max_width)
			fitting = kept;
		else
			too_many = kept;
	}
	return without_middle(text, fitting);
}

static struct shape text_shape(struct point at, const char *text, struct text_style style)
{
	char *line = printable_text(text);
	double width = printable_length(line, style.font);
	if (style.max_width > 0 && width > style.max_width) {
		g_autofree char *whole = line;
		line = shortened(whole, style.font, style.max_width);
		width = printable_length(line, style.font);
	}
	double left = at.x - (style.anchor == ANCHOR_LEFT ? 0 : style.anchor == ANCHOR_CENTER ? width / 2 : width);
	double half_height = font_infos[style.font].line_height / 2;
	return (struct shape){
		.kind = SHAPE_TEXT,
		.box = { left, at.y - half_height, left + width, at.y + half_height },
		.pen.color = style.color,
		.text = line,
		.font = style.font,
	};
}

struct box text_draw(struct canvas *canvas, struct point at, const char *text, struct text_style style)
{
	struct shape shape = text_shape(at, text, style);
	canvas_add_text(canvas, &shape);
	return shape.box;
}

bool text_try(struct canvas *canvas, struct point at, const char *text, struct text_style style)
{
	struct shape shape = text_shape(at, text, style);
	bool is_free = canvas_is_free(canvas, shape.box);
	if (is_free)
		canvas_add_text(canvas, &shape);
	else
		g_free(shape.text);
	return is_free;
}

void text_draw_upright(struct canvas *canvas, struct point center, const char *text, struct text_style style)
{
	struct shape shape = text_shape(center, text, style);
	double half_length = box_width(shape.box) / 2;
	double half_height = box_height(shape.box) / 2;
	shape.box = (struct box){ center.x - half_height, center.y - half_length, center.x + half_height,
				  center.y + half_length };
	shape.is_upright = true;
	canvas_add_text(canvas, &shape);
}

GPtrArray *text_wrap(const char *text, enum font font, double width, guint max_lines)
{
	GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
	g_autofree char *printable = printable_text(text);
	PangoLayout *layout = fonts_layout(printable, font);
	pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
	for (GSList *item = pango_layout_get_lines_readonly(layout); item && lines->len < max_lines;
	     item = item->next) {
		const PangoLayoutLine *line = item->data;
		const char *start = printable + line->start_index;
		size_t size = lines->len + 1 == max_lines ? strlen(start) : (size_t)line->length;
		g_ptr_array_add(lines, g_strstrip(g_strndup(start, size)));
	}
	for (guint i = 0; i < lines->len; i++) {
		if (printable_length(lines->pdata[i], font) > width) {
			g_autofree char *whole = lines->pdata[i];
			lines->pdata[i] = shortened(whole, font, width);
		}
	}
	return lines;
}
