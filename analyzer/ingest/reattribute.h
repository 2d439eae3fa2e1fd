/* Applies the rules of attribution.h to what a database already holds, which other rules may have named. */
#pragma once

#include "analyzer/store/subjects.h"

void reattribute(struct store *store, enum subject_holder holder);
