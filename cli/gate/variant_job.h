/* `compare --variant` and `compare --suffix`: from the command line to one comparison for each variant. */
#pragma once

#include "analyzer/results/gate/variants.h"
#include "cli/gate/options.h"
#include "cli/gate/sides.h"

/* Each part borrows from those before it. */
struct variant_job {
	const struct gate_options *options;
	struct sides typed;  /* the sides as the user gave them, which own the stores */
	GPtrArray *pairings; /* of struct sides: a baseline and a variant, since either may narrow the other */
	struct variants variants;
};

/* On success there is at least one comparison. Clear the job even on failure. */
bool variant_job_run(struct variant_job *job, const struct invocation *invocation, const struct gate_options *options,
		     GError **error);
void variant_job_clear(struct variant_job *job);
