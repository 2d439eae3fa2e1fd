/*
 * One side of a comparison: what it holds of each app, scenario and device, as a whole and by iteration.
 *
 * A fleet's graphicsstats have an entry for each phone, app and day, which together would take gigabytes. So a side
 * has those of only one device in memory, and reads another's when a member of that is asked for its figures.
 */
#pragma once

#include "analyzer/model/selector.h"
#include "analyzer/results/gate/observation.h"
#include "analyzer/results/gate/outages.h"

struct side_request {
	const char *name;
	struct store *store;
	const struct selection *selection;
	const struct run *run; /* the one run that the selection names, if the caller has it at hand; else NULL */
	unsigned varied;       /* the enum dimensions in which the sides are meant to differ, and so are not matched */
	enum source source;    /* SOURCE_COUNT for any */
	int64_t version_code;  /* UNKNOWN for any */
};

/* The labels to which both give a value, but not the same, as scenario=old and scenario=new do. */
unsigned varied_dimensions(const struct selector *a, const struct selector *b);

/* What a side has of one app, scenario and device from one source. */
struct member {
	struct app_key key;
	const char *device_model;
	int64_t frames;
	bool is_empty;     /* it has neither frames nor measurements */
	bool is_bystander; /* see app_is_bystander() */

	/* These are for member_whole() and member_iterations(). */
	struct side *side;
	struct observation *whole;
	GArray *iterations;
};

/* The graphicsstats that a side has in memory. */
struct open_device {
	struct report *wholes; /* NULL if the side's pooled report has them */
	struct report *days;
	GPtrArray *members; /* of struct member: those that borrow from the two */
};

struct side {
	char *name;
	int64_t version_code;
	char *left_out_runs;    /* runs that were selected but belong to the other side; may be NULL */
	bool has_left_out_days; /* of graphicsstats that lay beside labelled iterations */
	/* From each of its scenarios to the one that it is paired with; NULL if that is its namesake. */
	GHashTable *baseline_scenarios;

	struct report *pooled;       /* without entries if only graphicsstats was asked for */
	struct report *by_iteration; /* NULL in that case */
	GArray *outages;             /* of struct outage */
	GPtrArray *apps;             /* the entries of `pooled` that were asked for: one for each member, or none */
	GPtrArray *members;          /* of struct member, by key */
	GTree *members_by_key;

	GHashTable *captures_by_device; /* from a device's name to an array of struct id_range */
	struct open_device open;
};

/* Borrows the store and the selection. A side without data is an error. */
struct side *side_load(const struct side_request *request, GError **error);
void side_free(struct side *side);
DEFINE_AUTO_FREE(side, side_free)

/* Returns the struct app_key of each member. */
GPtrArray *side_keys(const struct side *side);

/* Whether the member of this index is from its app's best_source(). */
bool side_prefers_member(const struct side *side, guint index, int64_t min_frames);

static inline bool member_is_by_day(const struct member *member)
{
	return member->key.source == SOURCE_GRAPHICSSTATS;
}

/*
 * The member's figures: as a whole, and as an array of struct observation for its iterations or days. Each run's
 * iterations count apart. Those of graphicsstats last only until a member of another device of the side is asked.
 */
struct observation *member_whole(struct member *member);
GArray *member_iterations(struct member *member);

static inline struct observation *member_iteration(struct member *member, guint index)
{
	return &g_array_index(member_iterations(member), struct observation, index);
}

/* "iteration" or "day". */
const char *member_unit(const struct member *member);

/* Returns copies of the label's values in order, including those of tests that measured nothing. */
GPtrArray *side_label_values(const struct side *side, enum label label);

/* "a, b, c, d, e and 3 more" */
char *name_some(const GPtrArray *names);
