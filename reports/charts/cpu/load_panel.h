/* What the CPU charts share: their captions, their time axis, and series as steps. A gap in a series stays blank. */
#pragma once

#include "analyzer/results/series/loads.h"
#include "reports/charts/captions.h"
#include "reports/wording/cpu.h"

/* "CPU · feed · iteration 3 · run build-412" */
char *recording_caption(const struct cpu_recording *recording);

/* "385 samples from proc over 77 s · 8 cores" */
struct phrase samples_caption(const struct cpu_recording *recording);

struct axis load_time_axis(const struct load_placement *placement);

/* The plot's x axis must run from 0 to the placement's length. */
void draw_load_area(const struct plot *plot, const struct load_placement *placement, const float *values);
void draw_load_line(const struct plot *plot, const struct load_placement *placement, const float *values,
		    struct pen pen);

/* Paints the series, in percent, as shades across the box. */
void draw_load_strip(struct canvas *canvas, struct box box, const struct load_placement *placement,
		     const float *values);
uint32_t load_shade(double busy_pct);

/* Whether some pixel columns hold several samples. */
bool is_load_reduced(const struct load_placement *placement, double width_px);
