/* Which entries of a report a gate judges, and which it passes over. */
#pragma once

#include "analyzer/results/gate/outcome.h"

/* Whether the entry has no package while its source names one in the same test, as a status bar beside a game. */
bool app_is_bystander(const struct app *app, const GPtrArray *apps);

/* Says that these struct app, if any, are passed over for having no app. */
void remark_on_bystanders(struct remarks *remarks, const GPtrArray *bystanders);
