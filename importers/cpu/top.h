/* Gathers the lines of toolbox, toybox, busybox and procps top into screens. */
#pragma once

#include "importers/cpu/proc.h"

struct top_text;

/* `proc` keeps the times that the text prints between screens. */
struct top_text *top_text_new(struct sink *sink, struct proc_text *proc);
void top_text_free(struct top_text *top);

/* Returns whether the line is part of a screen. The arguments are those of proc_text_take(). */
bool top_text_take(struct top_text *top, const struct line *line, struct span text, const struct marker *stamp);

void top_text_end(struct top_text *top);
