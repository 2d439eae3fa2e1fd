/* What dumpsys answers when it cannot dump an app. A log of polls repeats that, so each is said once, with a count. */
#pragma once

#include "analyzer/model/records.h"

struct refusals;

struct refusals *refusals_new(struct sink *sink);

/* Returns false if the text is no such answer. `process` is the one being dumped, or NULL. */
bool refusals_take(struct refusals *refusals, struct span text, int64_t line, const char *process);

/* Sends one warning for each refusal, at its first line, and frees `refusals`. */
void refusals_close(struct refusals *refusals);
