/* The list of runs. */
#pragma once

#include "analyzer/results/catalog/run_list.h"

#include <stdio.h>

void write_runs_json(FILE *out, const struct listed_run *runs, size_t count);
