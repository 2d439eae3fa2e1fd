/* Finds what two sides of a comparison have in common. */
#pragma once

#include "analyzer/model/selector.h"
#include "analyzer/results/gate/side.h"

/* Whether they take different packages, sources or versions, and so different records even of one file. */
bool selectors_are_apart(const struct selector *a, const struct selector *b);

/* Whether `inner` is `outer` or lies below it. False if either is NULL or does not exist. */
bool path_holds(const char *outer, const char *inner);

/* The names of the runs of which both select some part. NULL-terminated. */
char **runs_in_both(const struct side *a, const struct side *b);

/* Patterns that match just the side's runs that are not among `runs`. */
char **patterns_of_other_runs(const struct side *side, char *const *runs);
