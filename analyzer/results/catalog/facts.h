/*
 * Facts, such as a phone's model, by run, device and key. The recorder repeats them in every file, so to search them
 * all for each entry would be quadratic.
 */
#pragma once

#include "analyzer/store/files.h"

struct fact_index;

/* What the files of one run and device say under one key. */
struct device_fact {
	const char *value;   /* of the first file; NULL if none has the key */
	const char *other;   /* NULL unless the files disagree */
	GPtrArray *by_files; /* of struct fact */
};

/* Borrows the array of struct fact, in which equal names have one address. */
struct fact_index *fact_index_new(const GArray *facts);
void fact_index_free(struct fact_index *index);
DEFINE_AUTO_FREE(fact_index, fact_index_free)

/* Looks under the capture's run and device. It never returns NULL. */
const struct device_fact *device_fact(const struct fact_index *index, const struct capture *capture, const char *key);
