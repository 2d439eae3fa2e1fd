/* The fuzz targets. Each has its first inputs in tests/fuzz/seeds/NAME. */
#pragma once

#include "importers/importer.h"

/* Exactly one of the last three is set. */
struct fuzz_target {
	const char *name;
	const struct line_parser *parser;
	const struct file_importer *importer;
	int64_t (*run)(struct span bytes);
};

extern const struct fuzz_target fuzz_targets[]; /* ends in one without a name */

const struct fuzz_target *fuzz_target_named(const char *name); /* or NULL */

/* Aborts if the code breaks a promise. Returns how much it recognised, which for a seed must be something. */
int64_t fuzz_target_run(const struct fuzz_target *target, struct span bytes);
