#include "reports/charts/stage_colors.h"

#include "reports/charts/plot/theme.h"

/* Waits are grey. Neighbours differ in lightness as well as in hue, for colour-blind readers and for paper. */
static const struct {
	const char *stage;
	uint32_t color;
} colors[] = {
	{ "delay", 0x7d8794ff },   { "input", 0xf09cc8ff },   { "animation", 0x7b4fb5ff },
	{ "layout", 0x1fb584ff },  { "draw", 0x1668b8ff },    { "sync wait", 0xc9ced6ff },
	{ "sync", 0x6fd0f5ff },    { "issue", 0xf0c419ff },   { "swap and GPU", 0x99601fff },
	{ "prepare", 0x6fd0f5ff }, { "process", 0xf0c419ff }, { "execute", 0x99601fff },
};

uint32_t stage_color(const struct frame_kind *kind, int stage)
{
	for (size_t i = 0; i < G_N_ELEMENTS(colors); i++)
		if (strcmp(colors[i].stage, kind->stage_names[stage]) == 0)
			return colors[i].color;
	return series_style((size_t)stage).pen.color;
}
