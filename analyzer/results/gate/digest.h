/* The cautions of many entries in a few lines: of each kind the first, and how many more entries have one. */
#pragma once

#include "analyzer/results/gate/outcome.h"

GArray *digest_new(void);

/* `cautions` holds the struct caution of one entry, which `whose` names. */
void digest_add(GArray *digest, const GArray *cautions, const char *whose);

/* Adds its lines to a list of struct caution. */
void remark_on_digest(GArray *list, const GArray *digest);
