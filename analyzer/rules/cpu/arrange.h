/* Puts a recording's snapshots into samples. The result depends on nothing but the files' names and contents. */
#pragma once

#include "analyzer/rules/cpu/outline.h"

/* Fills the outline's samples, once all its files are added. */
void arrange_samples(struct outline *outline);
