/* One side of a comparison: what it holds of each app, scenario and device, as a whole and by iteration. */
#pragma once

#include "analyzer/model/selector.h"
#include "analyzer/results/gate/observation.h"
#include "analyzer/results/gate/outages.h"

struct side_request {
	const char *name;
	struct store *store;
	const struct selection *selection;
	unsigned varied;      /* the enum dimensions in which the sides are meant to differ, and so are not matched */
	enum source source;   /* SOURCE_COUNT for any */
	int64_t version_code; /* UNKNOWN for any */
};

/* The labels to which both give a value, but not the same, as scenario=old and scenario=new do. */
unsigned varied_dimensions(const struct selector *a, const struct selector *b);

struct member {
	struct observation whole;
	GArray *iterations; /* of struct observation. In graphicsstats they are days; each run's count apart */
};

struct side {
	char *name;
	char *left_out_runs;            /* runs that were selected but belong to the other side; may be NULL */
	bool has_left_out_days;         /* of graphicsstats that lay beside labelled iterations */
	GHashTable *baseline_scenarios; /* from each of its scenarios to the one that it is paired with; NULL for its
					   namesake */
	struct report *pooled;
	struct report *by_iteration;
	struct report *by_day; /* NULL without graphicsstats */
	GArray *outages;       /* of struct outage */
	GPtrArray *apps;       /* of the pooled report, those that were asked for */
	GPtrArray *members;    /* of struct member, one for each of `apps` */
};

/* Borrows the store and the selection. A side without data is an error. */
struct side *side_load(const struct side_request *request, GError **error);
void side_free(struct side *side);
DEFINE_AUTO_FREE(side, side_free)

static inline struct observation *member_iteration(const struct member *member, guint index)
{
	return &g_array_index(member->iterations, struct observation, index);
}

static inline bool member_is_by_day(const struct member *member)
{
	return member->whole.app->key.source == SOURCE_GRAPHICSSTATS;
}

/* "iteration" or "day". */
const char *member_unit(const struct member *member);

/* Returns copies of the label's values in order, including those of tests that measured nothing. */
GPtrArray *side_label_values(const struct side *side, enum label label);

/* "a, b, c, d, e and 3 more" */
char *name_some(const GPtrArray *names);
