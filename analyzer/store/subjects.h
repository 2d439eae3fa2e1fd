/* The subject (process and window) of each stored track and summary, and the --package that its file was given. */
#pragma once

#include "analyzer/model/records.h"
#include "analyzer/store/caches.h"

enum subject_holder {
	HOLDER_TRACK,
	HOLDER_SUMMARY,
	HOLDER_COUNT
};

extern const struct cache_tables subject_cache_tables[HOLDER_COUNT];

struct stored_subject {
	int64_t id;
	int64_t file_id; /* for a track, that of its first file */
	enum source source;
	struct subject subject; /* without its window's id */
	const char *given_package;
};

/* Returns an array of struct stored_subject. Equal names have the same address. */
GArray *store_load_subjects(struct store *store, enum subject_holder holder, GStringChunk *strings);

void store_rename_subject(struct store *store, enum subject_holder holder, int64_t id, const char *package,
			  const char *process);
