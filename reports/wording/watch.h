/* The watch's findings and grid in words, for the text, the JSON and the page. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/history/findings.h"

/* "60 runs up to night-60: 1 new, 2 open", or that nothing was found, or could be. */
char *watch_headline(const struct watch *watch);

/* "feed"; "com.example.tide, feed" where the watch has several apps. */
char *watch_row_name(const struct watch *watch, const struct watch_row *row);

/* "+15.9%"; "+15.9% or more" if the later level is only a lower bound. */
struct phrase shift_change(const struct history_series *series, const struct shift *shift);

/* What changed, where and by how much. */
char *watch_finding_sentence(const struct watch *watch, const struct watch_finding *finding);

/* Its two halves: "feed on all 3 devices", and "p90 went from 15.2 ms to 18.5 ms (+22.4%)." */
char *watch_finding_place(const struct watch *watch, const struct watch_finding *finding);
char *watch_finding_change(const struct watch_finding *finding);

/* Between which runs it happened, with their notes. */
char *watch_runs_sentence(const struct watch_finding *finding);

/* Returns a static word for the cell's most urgent finding that still holds, or NULL. */
const char *cell_mark(const struct watch_cell *cell);

/* "NEW", "OPEN" and so on. */
const char *watch_kind_title(enum watch_kind kind);

/* "p90 stepped +15.9% at build-412" */
char *step_sentence(const struct history_series *series, const struct step *step);

/* For a shift that is no step: "p90 crept +15.9% from about build-380". */
char *shift_sentence(const struct history_series *series, const struct shift *shift);

/* The sentence of the series' latest change, or one that says there is none. */
char *series_headline(const struct watched_series *watched);
