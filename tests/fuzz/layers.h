/* Targets for what lies around the parsers. Each returns as fuzz_target_run() does. */
#pragma once

#include "analyzer/base/span.h"

int64_t fuzz_text(struct span bytes);    /* encodings, terminal codes and log prefixes */
int64_t fuzz_archive(struct span bytes); /* a named file, unpacked to any depth */
int64_t fuzz_import(struct span bytes);  /* all parsers together, the replay and a database */
