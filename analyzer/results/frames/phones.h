/* Which phones an entry's files come from. An entry may pool several, by --by or for want of labels. */
#pragma once

#include "analyzer/results/frames/app.h"

/* Sets the entry's device model and fingerprint. The catalog keeps the text. */
void name_phones(struct app *app, const struct catalog *catalog);

/* Of struct capture: one for each run and device in the entry, to look facts up by. Empty if the catalog has none. */
GPtrArray *entry_devices(const struct app *app, const struct catalog *catalog);
