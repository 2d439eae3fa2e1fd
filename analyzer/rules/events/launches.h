/*
 * Counts a launch once where both `am start -W` and a log show it. The command prints no time, so the two are paired
 * one to one by scenario, iteration, activity and length.
 */
#pragma once

#include "analyzer/rules/events/calendar.h"

struct launch_pairs;

struct launch_pairs *launch_pairs_new(void);
void launch_pairs_free(struct launch_pairs *pairs);
DEFINE_AUTO_FREE(launch_pairs, launch_pairs_free)

/* Pass every record here before the first call of launch_pairs_keep(). */
void launch_pairs_survey(struct launch_pairs *pairs, const struct event_file *file, const struct event *record);

/*
 * Returns false for the second event of a pair. A log's event gains the command's source and details, which are
 * borrowed until the next call.
 */
bool launch_pairs_keep(struct launch_pairs *pairs, const struct event_file *file, struct counted_event *counted);
