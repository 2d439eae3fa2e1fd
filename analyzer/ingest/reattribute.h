/* Applies the rules of attribution.h again to the stored tracks or summaries, which older rules may have named. */
#pragma once

#include "analyzer/store/subjects.h"

void reattribute(struct store *store, enum subject_holder holder);
