/* Finds the entries of a report in a comparison of the same captures. */
#pragma once

#include "analyzer/results/gate/pair.h"

/* A comparison has entries of its own, which pool the report's runs and versions. */
static inline bool is_in_candidate(const struct app *app, const struct pair *pair)
{
	if (!pair->members[CANDIDATE])
		return false;
	const struct app_key *pooled = pair_key(pair, CANDIDATE);
	struct app_key key = app->key;
	key.labels.values[LABEL_RUN] = NULL;
	key.version_code = pooled->version_code;
	return app_key_compare(&key, pooled) == 0;
}
