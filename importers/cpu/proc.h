/* Gathers lines of /proc and cpufreq into snapshots, in any layout: what is read a second time starts the next. */
#pragma once

#include "importers/cpu/marker.h"
#include "importers/importer.h"

struct proc_text;

struct proc_text *proc_text_new(struct text *text);
void proc_text_free(struct proc_text *proc);

/* `text` is the line, trimmed and without the time that it began with, which is `stamp`. */
bool proc_text_take(struct proc_text *proc, const struct line *line, struct span text, const struct marker *stamp);

/* Call this for a line that no parser took, since it may be the marker of the next snapshot. */
void proc_text_pass(struct proc_text *proc, const struct line *line);

/*
 * Dates a screen of top with the times that were read since the last snapshot, or else with the stamp. Returns whether
 * there were such times.
 */
bool proc_text_give_time(struct proc_text *proc, const struct marker *stamp, struct cpu_snapshot *head);

/* Sets the date of a snapshot. Times of day are carried over midnight. */
void proc_text_set_time(struct proc_text *proc, const struct marker *marker, struct cpu_snapshot *head);

void proc_text_end(struct proc_text *proc);
