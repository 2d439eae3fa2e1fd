/* The outages of a selection, for callers that have no report by iteration of their own. */
#pragma once

#include "analyzer/results/gate/outages.h"

/* The report lends the outages their names. */
struct outage_survey {
	struct report *by_iteration; /* NULL if there was no need of it */
	GArray *outages;             /* of struct outage */
};

/* Whether every attempt gave data, and each entry has frames in every iteration of its scenario. */
bool report_shows_no_outage(const struct report *pooled);

/* Surveys the selection of `pooled`, a report of any grouping. */
bool outage_survey_load(struct outage_survey *survey, const struct report *pooled, GError **error);
void outage_survey_clear(struct outage_survey *survey);

/* If the error is one of too little data, adds the outages of the selection to it. `store` may be NULL. */
void explain_lack_of_data(struct store *store, const struct selection *selection, GError **error);
