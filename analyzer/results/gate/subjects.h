/* Which entries of a report a gate judges, and which it passes over. */
#pragma once

#include "analyzer/results/gate/outcome.h"

static inline bool app_is_empty(const struct app *app)
{
	return !app_frames(app) && !app->measurements->len;
}

/* Whether they share a run, a device and a scenario. */
bool apps_are_of_one_test(const struct app *a, const struct app *b);

/* Whether the entry is from the traces of a benchmark whose own results are there to be compared. */
bool app_only_explains(const struct app *app, const GPtrArray *apps);

/*
 * Whether the entry has no package while its source names one in the same test, as a status bar beside a game; or is a
 * process in a trace without a frame timeline, where the test has a likelier subject.
 */
bool app_is_bystander(const struct app *app, const GPtrArray *apps);

/* Says that the entries of these struct app_key, if any, are passed over. */
void remark_on_bystanders(struct remarks *remarks, const GPtrArray *bystanders);
