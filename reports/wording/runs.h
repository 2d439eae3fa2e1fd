/* A run in words. */
#pragma once

#include "analyzer/results/catalog/run_list.h"

/* "commit=3f9a branch=main"; empty without notes. */
char *run_notes_text(const struct run *run);
