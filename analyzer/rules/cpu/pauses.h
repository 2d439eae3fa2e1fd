/* Finds the unrecorded gaps between a recording's samples, by the rule of analyzer/rules/clock/recorded.h. */
#pragma once

#include "analyzer/rules/cpu/outline.h"

/* For each sample of the arranged outline, whether unrecorded time lies before it. The caller frees the result. */
bool *find_pauses(const struct outline *outline);
