/* Iterations and scenarios that were run and did not measure the app. No figure shows them, so a gate must ask. */
#pragma once

#include "analyzer/results/gate/outcome.h"
#include "analyzer/results/report/report.h"

struct outage {
	struct app_key key; /* without an iteration. The source is SOURCE_COUNT if the app has no entry at all */
	bool is_obstacle;   /* else it is a caution: a whole iteration is not known to be lost */
	struct caution remark;
	guint iterations; /* how many it concerns */
};

static inline bool outage_has_no_entry(const struct outage *outage)
{
	return outage->key.source == SOURCE_COUNT;
}

/* Whether the outage belongs to this entry of a report with a coarser grouping. */
bool outage_is_of(const struct outage *outage, const struct report *report, const struct app *app);

/* `whose`, unless it is NULL, is put before the sentence. */
void remark_on_outage(const struct remarks *remarks, const struct outage *outage, const char *whose);

/* The same for an outage that the remarks cannot have yet. It does not search them, as a year's would be slow to. */
void append_outage(const struct remarks *remarks, const struct outage *outage);

/* "com.example.tide, feed, pixel-8": the labels that it has, after the layer if it has no app. May be empty. */
char *key_name(const struct app_key *key);
