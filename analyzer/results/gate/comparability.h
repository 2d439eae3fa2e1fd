/* Checks whether two sides can be compared, and what weakens the comparison. Each check adds to the pair's remarks. */
#pragma once

#include "analyzer/results/gate/pair.h"

/* Whether both sides have frames or measurements. */
bool check_presence(struct pair *pair);

/* Whether both sides ran under the same conditions. A condition that is not stated is remarked on, and allowed. */
bool check_conditions(struct pair *pair, bool allows_mismatch);

/* Looks for uneven iterations, and for frames that are on both sides. Needs the tests. */
void check_iterations(struct pair *pair);

/* If the sides' iterations differ by half in frames, puts a note before the comparison's others. Needs the tests. */
void lead_with_unlike_frames(const GPtrArray *pairs, struct remarks *remarks);

/* Adds each side's outages, and every caution that a report has for it. */
void check_evidence(struct side *const sides[ROLE_COUNT], struct pair *pair);
