/* The words around a chart of one entry, and the refresh line that several charts share. */
#pragma once

#include "analyzer/results/frames/row_filter.h"
#include "reports/charts/plot/labels.h"
#include "reports/wording/frames.h"

#define CAPTION_SEPARATOR " · "

/* "com.example.tide · feed · pixel-8 · run build-412 · 60 Hz" */
char *subject_caption(const struct app *app);

/* "3,000 frames in 50 s · gfxinfo, as the phone counted · 2,940 in detail (98.0%)" */
char *headline_caption(const struct app *app);

/* "2,940 frames in detail, from gfxinfo · 98.0% of the 3,000 that the phone counted" */
char *rows_caption(const struct app *app);

/* "Only frames from 2 s to 4 s"; NULL if the filter lets all rows pass. */
char *filter_caption(const struct row_filter *filter);

/* "Frame time" and "Frame time (ms, log scale)", in the source's own words. */
struct phrase duration_title(const struct app *app);
struct phrase duration_axis_title(const struct app *app);

/* "14 ms": the phone's label, unless that would hide that the bucket is open-ended ("<6 ms"). */
struct phrase bucket_percentile(const struct figures *figures, enum histogram_kind kind, enum percentile percentile);

/* The words for several entries in one chart. */
struct contrast {
	char *shared;     /* what all have in common, as a subject */
	GPtrArray *names; /* for each entry, what sets it apart */
};

struct contrast contrast_of(const GPtrArray *apps);
void contrast_clear(struct contrast *contrast);

/* Adds a sentence to a note. */
G_GNUC_PRINTF(2, 3) void note_add(GString *note, const char *format, ...);

/* Adds the first sentence of each of the entry's cautions. */
void note_add_cautions(GString *note, const struct app *app);

/* As note_add_cautions(), without the cautions about rows that the headline does not rest on. */
void note_add_headline_cautions(GString *note, const struct app *app);

/* Says how many entries a chart had no room for, if any. */
void note_add_left_out(GString *note, guint count);

/* Says how many entries the ranking left out, if any. */
void note_add_unranked(GString *note, guint count);

struct refresh_line {
	double interval_ms;
	struct phrase interval; /* "16.7 ms" */
	struct phrase rate;     /* "(60 Hz)" or "(60 Hz, assumed)" */
	struct pen pen;
};

struct refresh_line refresh_line_of(const struct app *app);

/* "16.7 ms (60 Hz)" */
struct phrase refresh_line_label(const struct refresh_line *line);
