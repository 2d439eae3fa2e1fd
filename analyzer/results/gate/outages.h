/* Iterations and scenarios that were run and did not measure the app. No figure shows them, so a gate must ask. */
#pragma once

#include "analyzer/results/gate/outcome.h"
#include "analyzer/results/report/report.h"

struct outage {
	struct app_key key; /* without an iteration. The source is SOURCE_COUNT if the app has no entry at all */
	bool is_obstacle;   /* else it is a caution: a whole iteration is not known to be lost */
	struct caution remark;
};

static inline bool outage_has_no_entry(const struct outage *outage)
{
	return outage->key.source == SOURCE_COUNT;
}

/* Whether it belongs to this entry of a report with a coarser grouping. */
bool outage_is_of(const struct outage *outage, const struct report *report, const struct app *app);

/* `whose` may be NULL, and else is put before the sentence. */
void remark_on_outage(const struct remarks *remarks, const struct outage *outage, const char *whose);

/* The outages of a selection, with the report that lends them their names. */
struct outage_survey {
	struct report *by_iteration;
	GArray *outages; /* of struct outage */
};

bool outage_survey_load(struct outage_survey *survey, struct store *store, const struct selection *selection,
			GError **error);
void outage_survey_clear(struct outage_survey *survey);

/* If the error is one of too little data, adds the outages of the selection to it. `store` may be NULL. */
void explain_lack_of_data(struct store *store, const struct selection *selection, GError **error);

/* "com.example.tide, feed, pixel-8": the labels that it has, after the layer if it has no app. May be empty. */
char *key_name(const struct app_key *key);
