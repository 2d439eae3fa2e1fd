/* For tests of charts: captures imported, reported on and ready to draw. */
#pragma once

#include "reports/charts/chart.h"
#include "tests/support/harness.h"
#include "tests/synth/cpu.h"

struct charted {
	struct store *store;
	struct selection selection;
	struct report *report;
	GArray *charts;
};

/* Runs `gfxreport import` with these shell words in the scratch folder, and reports on what the filter passes. */
void charted_open(struct charted *charted, struct scratch *scratch, const char *import_words, struct row_filter filter);
void charted_clear(struct charted *charted);

/* The first of that kind. Fails the test if there is none. */
const struct chart *charted_chart(const struct charted *charted, const char *name);

/* The first text that contains `part`. Fails the test if there is none. */
const struct shape *text_on(const struct canvas *canvas, const char *part);

/* A file of dumps, one after each `frames_per_dump` frames. */
void write_polls(const struct scratch *scratch, const char *path, const struct phone_setup *setup, int64_t frames,
		 int64_t frames_per_dump);

/* gfx.txt and cpu.txt in that folder. */
void write_scene(const struct scratch *scratch, const char *folder, const struct cpu_scene *scene);
