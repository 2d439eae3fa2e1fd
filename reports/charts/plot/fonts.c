#include "reports/charts/plot/fonts.h"

static PangoLayout *layout;
static PangoFontDescription *descriptions[FONT_COUNT];
static bool has_told_of_boxes;

void fonts_preload(void)
{
	if (layout)
		return;
	PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
	cairo_font_options_t *options = cairo_font_options_create();
	cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
	cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
	cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
	pango_cairo_context_set_font_options(context, options);
	cairo_font_options_destroy(options);
	pango_context_set_round_glyph_positions(context, false);
	/* Neither the user's locale nor a name in a right-to-left script may rearrange a chart. */
	pango_context_set_language(context, pango_language_from_string("en"));
	layout = pango_layout_new(context);
	g_object_unref(context);
	pango_layout_set_auto_dir(layout, false);
	pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);

	for (enum font font = 0; font < FONT_COUNT; font++) {
		descriptions[font] = pango_font_description_new();
		pango_font_description_set_family_static(descriptions[font], font_infos[font].is_fixed_width
										     ? FIXED_WIDTH_FAMILY ",monospace"
										     : FONT_FAMILY ",sans-serif");
		pango_font_description_set_absolute_size(descriptions[font], font_infos[font].size * PANGO_SCALE);
		pango_font_description_set_weight(descriptions[font],
						  font_infos[font].is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
	}
}

/* The check waits for the fonts to load, so it is left until the first text. */
static void check_fonts_once(void)
{
	static bool is_checked;
	if (is_checked)
		return;
	is_checked = true;
	pango_layout_set_font_description(layout, descriptions[0]);
	pango_layout_set_text(layout, "0", -1);
	has_told_of_boxes = pango_layout_get_unknown_glyphs_count(layout) > 0;
	if (has_told_of_boxes)
		g_message("no font was found, so all text in PNG charts is empty boxes, and text in SVG and HTML may "
			  "overlap; install a font, such as the package fonts-dejavu-core");
}

void fonts_check_glyphs(void)
{
	if (has_told_of_boxes || !pango_layout_get_unknown_glyphs_count(layout))
		return;
	has_told_of_boxes = true;
	g_message("no installed font has all the characters of '%s', so a PNG shows boxes for some; install a font "
		  "for them, or render --svg",
		  pango_layout_get_text(layout));
}

PangoLayout *fonts_layout(const char *text, enum font font)
{
	fonts_preload();
	check_fonts_once();
	pango_layout_set_width(layout, -1);
	pango_layout_set_font_description(layout, descriptions[font]);
	pango_layout_set_text(layout, text, -1);
	return layout;
}

double fonts_baseline(enum font font)
{
	return font_infos[font].line_height / 2 + font_infos[font].size * 0.35;
}
